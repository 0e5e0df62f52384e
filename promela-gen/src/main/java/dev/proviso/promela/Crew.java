package dev.proviso.promela;

import static java.util.Objects.requireNonNull;

import dev.proviso.logic.verdict.RunChecker;
import dev.proviso.promela.ltl.UnservedException;
import dev.proviso.promela.scope.Scope;
import dev.proviso.promela.scope.Stage;
import dev.proviso.promela.search.Executable;
import dev.proviso.promela.search.Interest;
import dev.proviso.promela.search.Prober;
import dev.proviso.promela.spin.Spin;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the attempts of one batch of claims side by side, and counts their violations. */
final class Crew implements AutoCloseable {
  /** Up to this many wanted violations are examples; more are a list that should be complete. */
  private static final int FEW = 100;

  /** The attempts between two looks at the count of violations. */
  private static final int ROUND = 512;

  private static final int PLAIN_ROUND = 4;

  private static final String ACTIVITY = "searching runs";

  private final String label;
  private final Spin spin;
  private final PromelaChecker.Options options;
  private final int wanted;
  private final int claims;
  private final OptionalLong deadline;
  private final ExecutorService pool;
  private final Map<List<Scope>, Stage> stages = new ConcurrentHashMap<>();
  private @Nullable DomainPrograms domain;
  private Interest interest = new Interest();
  private int violations;
  private int finished;

  Crew(Spin spin, PromelaChecker.Options options, RunChecker.Effort effort, int claims) {
    this.label = effort.label();
    this.spin = spin;
    this.options = options;
    this.wanted = effort.violationsWanted();
    this.claims = claims;
    this.deadline =
        effort.budget().stream().mapToLong(time -> System.nanoTime() + time.toNanos()).findFirst();
    // One more than Spin runs at once, so that the next search is ready when a core is free.
    this.pool = Executors.newFixedThreadPool(spin.settings().jobs() + 1);
  }

  /** Turns to claims of this domain that read these functions. */
  void serve(DomainPrograms domain, Interest interest) {
    this.domain = domain;
    this.interest = interest;
  }

  Attempt.Effort effort() {
    return new Attempt.Effort(wanted - violations, wanted <= FEW);
  }

  /** Whether a violation is known, and no complete list is wanted. */
  boolean isContent() {
    return violations > 0 && wanted <= FEW;
  }

  /** A question with a budget is a side question, asked in the hope of a quick violation. */
  boolean expectsViolation() {
    return deadline.isPresent();
  }

  void finished(int more) {
    finished += more;
    options.progress().update(ACTIVITY, finished, claims + 1L);
  }

  /** Results are counted in order, so where the work stops does not depend on timing. */
  void run(Collection<Attempt> attempts, BiConsumer<Attempt, Prober> work) {
    List<Attempt> all = List.copyOf(attempts);
    int round = options.plain() && wanted <= FEW ? PLAIN_ROUND : ROUND;
    var conditions = new Prober.Conditions(label, spin, interest, options.plain(), deadline);
    options.progress().update(ACTIVITY, finished, claims + 1L);
    for (int from = 0; from < all.size() && violations < wanted; from += round) {
      List<Attempt> some = all.subList(from, Math.min(from + round, all.size()));
      List<Future<?>> futures = new ArrayList<>();
      some.forEach(attempt -> futures.add(pool.submit(() -> start(attempt, conditions, work))));
      futures.forEach(Crew::await);
      violations += some.stream().mapToInt(attempt -> attempt.violations).sum();
    }
  }

  private void start(
      Attempt attempt, Prober.Conditions conditions, BiConsumer<Attempt, Prober> work) {
    DomainPrograms programs = requireNonNull(domain);
    try {
      Stage stage =
          stages.computeIfAbsent(
              attempt.scopes, key -> new Stage(programs.semantics(), programs.literals(), key));
      // A refuting program follows a coarse one, for a counterexample or to rule out vacuity.
      Supplier<Optional<Executable>> sequel =
          () ->
              attempt.kind().refutes()
                  ? Optional.empty()
                  : programs.firstRefuter(attempt.scopes).map(programs::executable);
      work.accept(attempt, new Prober(conditions, attempt.executable, stage, sequel));
    } catch (UnservedException unserved) {
      attempt.setback = unserved.reason();
      attempt.hopeless = true;
    }
  }

  private static void await(Future<?> future) {
    try {
      future.get();
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted", interrupted);
    } catch (ExecutionException failure) {
      if (failure.getCause() instanceof RuntimeException cause) {
        throw cause;
      }
      throw failure.getCause() instanceof Error error ? error : new AssertionError(failure);
    }
  }

  @Override
  public void close() {
    pool.shutdownNow();
    options.progress().update(ACTIVITY, claims + 1L, claims + 1L);
  }
}
