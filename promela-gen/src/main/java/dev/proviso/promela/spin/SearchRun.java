package dev.proviso.promela.spin;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** One search, from its first attempt to its result. */
final class SearchRun {
  private final Workshop shop;
  private final Runner runner;
  private final Program program;
  private final Search search;
  private final Runnable whileCompiling;
  private final Duration timeLimit;
  private final Set<String> findings = new LinkedHashSet<>();
  private Limits limits;
  private long spentNanos;
  private String log = "";

  SearchRun(Workshop shop, Runner runner, Program program, Search search, Runnable whileCompiling) {
    this.whileCompiling = whileCompiling;
    this.shop = shop;
    this.runner = runner;
    this.program = program;
    this.search = search;
    this.limits = Limits.first(search, shop.settings().memoryBytes());
    Duration timeout = shop.settings().timeout();
    Duration budget = Objects.requireNonNullElse(search.budget(), timeout);
    this.timeLimit = budget.compareTo(timeout) < 0 ? budget : timeout;
  }

  SearchResult result() throws InterruptedException {
    try {
      return shop.settings().cache() == null ? fresh() : cached();
    } catch (SearchFailure failure) {
      return new SearchResult(failure.outcome(), List.copyOf(findings));
    }
  }

  private SearchResult cached() throws SearchFailure, InterruptedException {
    String claim = Objects.requireNonNullElse(search.claim(), "");
    String key = Digest.of(ResultCodec.VERSION, program.digest(), claim, search.parameters());
    // Kept files show a search that took place, so they cannot come from the cache.
    if (shop.settings().keep() == null) {
      Optional<SearchResult> known = shop.cache().get(key).flatMap(ResultCodec::decode);
      if (known.isPresent()) {
        return known.get();
      }
    }
    SearchResult result = fresh();
    ResultCodec.encode(result).ifPresent(bytes -> shop.cache().put(key, bytes));
    return result;
  }

  private SearchResult fresh() throws SearchFailure, InterruptedException {
    Path folder = shop.scratch().folder();
    try {
      Outcome outcome;
      try {
        shop.scratch().write(folder.resolve(Search.PARAMETER_FILE), search.parameters());
        outcome = search(folder);
      } catch (SearchFailure failure) {
        outcome = failure.outcome();
      }
      Path keep = shop.settings().keep();
      if (keep != null) {
        new KeptFiles(search, program.spinOptions(), limits, outcome, log).saveIn(keep);
      }
      return new SearchResult(outcome, List.copyOf(findings));
    } finally {
      Scratch.remove(folder);
    }
  }

  /** Starts again whenever a limit can be raised or a faster executable has come. */
  private Outcome search(Path folder) throws SearchFailure, InterruptedException {
    boolean remote = shop.settings().executor() == SpinSettings.Executor.SLURM;
    while (true) {
      limits = limits.withVector(program.vectorBytes(limits.vectorBytes()));
      Verifier verifier = program.verifier(search.claim() != null, limits.vectorBytes());
      if (!remote && verifier.prepare(search.expectedStates())) {
        whileCompiling.run();
      }
      Verifier.Build build = verifier.best(remote ? Long.MAX_VALUE : search.expectedStates());
      Finished finished = attempt(verifier, build, folder);
      PanOutput output = new PanOutput(finished.output());
      findings.addAll(output.findings());
      log = finished.output();
      if (finished.ending() != Finished.Ending.ABANDONED && !raiseLimits(finished, output)) {
        return judge(output, build.executable(), folder);
      }
    }
  }

  private Finished attempt(Verifier verifier, Verifier.Build build, Path folder)
      throws SearchFailure, InterruptedException {
    Duration left = timeLimit.minusNanos(spentNanos);
    if (left.toMillis() <= 0) {
      throw outOfTime();
    }
    Scratch.remove(folder.resolve(Trail.FILE));
    Stopwatch watch = new Stopwatch(verifier, build.improvable(), left);
    List<String> command = command(build.executable(), left, limits.searchOptions(search.claim()));
    Finished finished = runner.run(command, folder, left, watch);
    spentNanos += watch.elapsedNanos;
    return finished;
  }

  private List<String> command(Path executable, Duration limit, List<String> options) {
    List<String> command = new ArrayList<>();
    command.add(executable.toString());
    command.add(Integer.toString(limits.megabytes()));
    command.add(Long.toString(Math.max(1, limit.toMillis())));
    command.addAll(options);
    return command;
  }

  /** Says whether to try again, and throws if the attempt ended in a way that has no remedy. */
  private boolean raiseLimits(Finished finished, PanOutput output) throws SearchFailure {
    if (finished.timedOut()) {
      throw outOfTime();
    }
    OptionalLong vector = output.neededVector();
    if (vector.isPresent()) {
      limits =
          limits
              .wider(vector.getAsLong())
              .orElseThrow(() -> SearchFailure.failed("one state of the model needs over 1 MB"));
      return true;
    }
    if (!finished.succeeded()) {
      throw SearchFailure.failed("the verifier " + finished.describe());
    }
    if (output.outOfMemory()) {
      throw outOfMemory();
    }
    if (output.error().equals(Optional.of("depth limit reached"))) {
      limits = limits.deeper().orElseThrow(this::outOfMemory);
      return true;
    }
    return false;
  }

  private Outcome judge(PanOutput output, Path executable, Path folder)
      throws SearchFailure, InterruptedException {
    String claim = search.claim();
    if (output.exhausted(claim)) {
      return new Outcome.Exhausted(output.states());
    }
    String error = output.error().orElse("");
    Optional<Outcome.Fault> fault = faultIn(error);
    boolean claimBroken =
        error.equals("acceptance cycle") || error.equals("end state in claim reached");
    if (!output.searchedFor(claim) || !(claimBroken || fault.isPresent())) {
      throw SearchFailure.failed(
          "the verifier did not finish the search that it was given"
              + output.complaint().map(line -> " (" + line + ")").orElse(""));
    }
    if (!output.wroteTrail()) {
      throw Trail.unusable();
    }
    Trail trail = Trail.read(folder);
    PanOutput replay = replay(executable, folder);
    claimBroken |=
        claim != null && trail.endsInClaim() && fault.equals(Optional.of(Outcome.Fault.ASSERTION));
    if (!claimBroken) {
      return new Outcome.ModelFault(fault.orElseThrow(), error, replay.steps());
    }
    if (!replay.replayedDepth().equals(OptionalLong.of(trail.lastDepth()))) {
      throw SearchFailure.failed(
          "the counterexample could not be replayed; does the model's C code keep state of its own?");
    }
    return new Outcome.Counterexample(replay.steps(), replay.cycleStart());
  }

  private static Optional<Outcome.Fault> faultIn(String error) {
    if (error.startsWith("assertion violated - invalid array index")) {
      return Optional.of(Outcome.Fault.INDEX_OUT_OF_RANGE);
    }
    if (error.startsWith("assertion violated")) {
      return Optional.of(Outcome.Fault.ASSERTION);
    }
    if (error.startsWith("block") && error.contains("d_step")) {
      return Optional.of(Outcome.Fault.BLOCKED);
    }
    return error.equals("invalid end state")
        ? Optional.of(Outcome.Fault.DEADLOCK)
        : Optional.empty();
  }

  /** A replay follows one run, so it is cheap enough to do here whatever the executor. */
  private PanOutput replay(Path executable, Path folder)
      throws SearchFailure, InterruptedException {
    Duration limit = shop.settings().timeout();
    List<String> command = command(executable, limit, Limits.replayOptions(search.claim()));
    Finished finished = Children.run(command, folder, limit.plus(LocalRunner.GRACE));
    if (!finished.succeeded()) {
      throw SearchFailure.failed("the replay of the counterexample " + finished.describe());
    }
    return new PanOutput(finished.output());
  }

  private SearchFailure outOfTime() {
    boolean raisable = timeLimit.equals(shop.settings().timeout());
    return new SearchFailure(
        Outcome.Cause.TIME_LIMIT,
        "the search reached its time limit of "
            + Limits.describe(timeLimit)
            + (raisable ? "; raise --timeout" : ""));
  }

  private SearchFailure outOfMemory() {
    return new SearchFailure(
        Outcome.Cause.MEMORY_LIMIT,
        "the search reached its memory limit of " + limits.megabytes() + " MB; raise --memory");
  }

  /**
   * Times an attempt from the runner's first question, so that a wait for a free place is not
   * counted, and gives the attempt up once a restart with the faster executable pays.
   */
  private static final class Stopwatch implements BooleanSupplier {
    /** A search this short is mostly start-up, which no optimiser speeds up. */
    private static final long START_NANOS = 100_000_000;

    private final Verifier verifier;
    private final boolean improvable;
    private final long leftNanos;
    private OptionalLong lastAsked = OptionalLong.empty();
    long elapsedNanos;

    Stopwatch(Verifier verifier, boolean improvable, Duration left) {
      this.verifier = verifier;
      this.improvable = improvable;
      this.leftNanos = TimeUnit.NANOSECONDS.convert(left);
    }

    @Override
    public boolean getAsBoolean() {
      long now = System.nanoTime();
      long step = now - lastAsked.orElse(now);
      lastAsked = OptionalLong.of(now);
      elapsedNanos += step;
      return improvable
          && verifier.outgrown(elapsedNanos > START_NANOS ? step : 0)
          && elapsedNanos < leftNanos / 3;
    }
  }
}
