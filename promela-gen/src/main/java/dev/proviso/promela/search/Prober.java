package dev.proviso.promela.search;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.logic.type.Type;
import dev.proviso.promela.ltl.Automaton;
import dev.proviso.promela.ltl.Formula;
import dev.proviso.promela.ltl.UnservedException;
import dev.proviso.promela.model.Header;
import dev.proviso.promela.model.ModelShape;
import dev.proviso.promela.model.Opcode;
import dev.proviso.promela.model.Site;
import dev.proviso.promela.model.SpinModel;
import dev.proviso.promela.scope.Stage;
import dev.proviso.promela.spin.Outcome;
import dev.proviso.promela.spin.Search;
import dev.proviso.promela.spin.SearchResult;
import dev.proviso.promela.spin.Spin;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts questions about one program on one stage to Spin. */
public final class Prober {
  /** Spin takes 64 kB of embedded C at most. */
  private static final int MOST_EMBEDDED = 40_000;

  /**
   * What all searches of a batch share.
   *
   * @param selfContained whether each model has its data written in
   * @param deadline by {@link System#nanoTime}
   */
  public record Conditions(
      String label, Spin spin, Interest interest, boolean selfContained, OptionalLong deadline) {}

  private final Conditions conditions;
  private final Executable executable;
  private final Stage stage;
  private final Supplier<Optional<Executable>> sequel;
  private boolean wide;

  /** {@code sequel} gives the program that is likely to run on this stage next. */
  public Prober(
      Conditions conditions,
      Executable executable,
      Stage stage,
      Supplier<Optional<Executable>> sequel) {
    this.sequel = sequel;
    this.conditions = conditions;
    this.executable = executable;
    this.stage = stage;
    this.wide = stage.isWide();
  }

  /**
   * Runs one search.
   *
   * @throws BadInputException if a user's program turns out to be faulty
   */
  public Report ask(Question question) {
    var report = new Report();
    var recording = new Recording(executable, stage, question.watched());
    Optional<long[]> weights =
        executable.weighed().isEmpty()
            ? Optional.of(new long[0])
            : Weights.of(executable.weighed().get(), question.rows(), stage);
    if (weights.isEmpty()) {
      return report;
    }
    String data = data(question, weights.get(), recording, report);
    Optional<ModelShape> shape = shape(executable);
    long left =
        conditions.deadline().isPresent()
            ? conditions.deadline().getAsLong() - System.nanoTime()
            : Long.MAX_VALUE;
    if (shape.isEmpty()) {
      return troubled(
          report,
          Outcome.Cause.MEMORY_LIMIT,
          "an array of " + subject() + " would be too large, or of negative size");
    } else if (left <= 0) {
      return troubled(report, Outcome.Cause.CANCELLED, "the time for this question is used up");
    } else if (!question.rows().isEmpty() && report.unserved.size() == question.rows().size()) {
      return report;
    }
    SpinModel model = executable.model(shape.get());
    boolean embed = conditions.selfContained() && data.length() < MOST_EMBEDDED;
    long members = stage.members().size();
    Search search =
        search(model, embed ? model.textWith(data) : model.text())
            .withParameters(embed ? "" : data)
            .withSequel(
                () ->
                    conditions.selfContained()
                        ? Optional.empty()
                        : sequel.get().flatMap(this::outline))
            .withExpectedStates(Math.min(40 * members * members, 500_000))
            .withBudget(left == Long.MAX_VALUE ? null : Duration.ofNanos(left));
    SearchResult result = conditions.spin().run(search);
    Site fault = readFindings(result.findings(), model, report);
    if (fault != null && fault.kind() == Site.Kind.OVERFLOW && !wide) {
      wide = true;
      return ask(question);
    }
    return fault != null ? faulty(fault) : conclude(result, recording, report);
  }

  private Optional<ModelShape> shape(Executable program) {
    return ModelShape.of(
        program.storage,
        stage.members().size(),
        stage.scopes().size(),
        name -> requireNonNull(stage.parameters().get(name))[0],
        wide);
  }

  private Search search(SpinModel model, String text) {
    return Search.ofClaim(
            conditions.label() + ", " + stage.name() + ", " + executable.program.name(),
            text,
            SpinModel.CLAIM)
        .withVectorBytes(model.stateBytes());
  }

  /** As much of a search with that program as decides its verifier. */
  private Optional<Search> outline(Executable program) {
    return shape(program).map(program::model).map(model -> search(model, model.text()));
  }

  private String data(Question question, long[] weights, Recording recording, Report report) {
    var data = new Data();
    var assembler = new Assembler(executable, stage, data);
    int members = stage.members().size();
    data.set(Header.MEMBERS, members);
    data.set(Header.SCOPES, stage.scopes().size());
    data.set(Header.STOP_AT, question.stopAt());
    data.set(
        Header.WEIGHT, members / 32 + (question.invariants() ? question.rows().size() / 2000 : 0));
    data.set(Header.LIMIT, question.limit());
    data.set(Header.GRACE, question.grace());
    data.set(Header.PARAMETERS, data.end());
    stage.parameters().values().forEach(data::add);
    data.set(Header.READS, conditions.interest().write(executable.semantics.functions(), data));
    data.set(Header.WEIGHTS, data.add(weights));
    data.set(Header.HINTS, data.end());
    data.set(Header.HINT_COUNT, question.hints().size());
    question.hints().forEach((index, value) -> data.add(index, value));
    int recordEnd = data.add(Opcode.JUMP.code(), 0);
    data.set(Header.RECORD_END, recordEnd);
    data.set(Header.RECORD, recording.write(assembler, recordEnd));
    if (question.invariants()) {
      data.set(Header.ENTRY, invariants(question.rows(), assembler, report));
    } else {
      automata(question.rows(), assembler, data, report);
    }
    return data.text();
  }

  private static int invariants(List<Formula> rows, Assembler assembler, Report report) {
    int next = 0;
    for (int row = rows.size() - 1; row >= 0; row--) {
      try {
        next = assembler.invariant(rows.get(row), row, next);
      } catch (UnservedException unserved) {
        report.unserved.put(row, unserved.reason());
      }
    }
    return next;
  }

  private void automata(List<Formula> rows, Assembler assembler, Data data, Report report) {
    var table = new long[rows.size()];
    for (int row = 0; row < table.length; row++) {
      try {
        long[] named = executable.followsClaim() ? named(rows.get(row)) : new long[0];
        table[row] =
            data.add(assembler.automaton(Automaton.of(rows.get(row).negated())), named.length);
        data.add(named);
      } catch (UnservedException unserved) {
        report.unserved.put(row, unserved.reason());
        table[row] = data.add(0, 0);
      }
    }
    data.set(Header.ROWS, table.length);
    data.set(Header.ROW_TABLE, data.add(table));
  }

  private long[] named(Formula formula) {
    var members = new TreeSet<Long>();
    formula.forEachCall(
        call ->
            call.arguments().stream()
                .filter(Value.Ref.class::isInstance)
                .forEach(
                    argument -> members.add(stage.number(argument, Type.NOTHING, "an argument"))));
    return members.stream().mapToLong(Long::longValue).filter(member -> member >= 0).toArray();
  }

  /** Files the findings, and gives the fault among them, if any. */
  private @Nullable Site readFindings(List<String> findings, SpinModel model, Report report) {
    for (String finding : findings) {
      String[] words = finding.split(" ", -1);
      int first = Integer.parseInt(words[1]);
      switch (words[0]) {
        case "failed" -> report.failed.add(first);
        case "halted" -> report.halted.add(first);
        case "began" -> report.lastBegun = first;
        case "uncovered" ->
            report.uncovered.putIfAbsent(
                first,
                uncovered(Long.parseLong(words[2]), model.sites().get(Integer.parseInt(words[3]))));
        case "fault" -> {
          return model.sites().get(first);
        }
        default -> report.observed = true;
      }
    }
    return null;
  }

  private Report.Uncovered uncovered(long member, Site site) {
    if (member < 0 || member >= stage.members().size()) {
      return new Report.Uncovered(
          stage.scopes(), "on " + stage.name() + ", " + site.text().replace("{}", "a member"));
    }
    return new Report.Uncovered(
        List.of(stage.homeOf((int) member)),
        site.text().replace("{}", stage.members().get((int) member).path()));
  }

  private Report conclude(SearchResult result, Recording recording, Report report) {
    Outcome outcome = result.outcome();
    if (outcome instanceof Outcome.Exhausted) {
      report.exhausted = true;
      if (!report.observed && !report.uncovered.isEmpty()) {
        // The program gave way before its first state, which says nothing about the runs.
        return troubled(
            new Report(),
            Outcome.Cause.MEMORY_LIMIT,
            report.uncovered.values().iterator().next().reason());
      } else if (!report.observed && report.halted.isEmpty()) {
        return faulty(
            new Site(
                Site.Kind.MISTAKE,
                executable.program.location(),
                "the semantics never observe a state"));
      }
    } else if (outcome instanceof Outcome.Counterexample run) {
      report.trail = recording.read(run.steps(), run.cycleStart());
    } else if (outcome instanceof Outcome.ModelFault stop
        && stop.fault() == Outcome.Fault.ASSERTION) {
      report.trail = recording.read(stop.steps(), OptionalInt.empty());
    } else if (outcome instanceof Outcome.Unknown unknown) {
      report.trouble = unknown;
    } else {
      String detail =
          outcome instanceof Outcome.SyntaxError error
              ? error.message()
              : ((Outcome.ModelFault) outcome).detail();
      troubled(
          report, Outcome.Cause.TOOL_FAILED, "Spin could not run " + subject() + ": " + detail);
    }
    return report;
  }

  private Report faulty(Site site) {
    String problem = site.text() + " (for " + stage.name() + ")";
    if (site.kind() == Site.Kind.MISTAKE && !executable.semantics.domain().isBuiltIn()) {
      throw new BadInputException(site.location(), problem);
    }
    return troubled(
        new Report(),
        Outcome.Cause.MEMORY_LIMIT,
        site.location() + ": " + (site.kind() == Site.Kind.OVERFLOW ? "overflow: " : "") + problem);
  }

  private String subject() {
    return "the program '" + executable.program.name() + "' for " + stage.name();
  }

  private static Report troubled(Report report, Outcome.Cause cause, String reason) {
    report.trouble = new Outcome.Unknown(cause, reason);
    return report;
  }
}
