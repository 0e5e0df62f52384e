package dev.proviso.bench;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.Value;
import dev.proviso.enforcer.Enforcer;
import dev.proviso.enforcer.NotProvedException;
import dev.proviso.enforcer.Ruling;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.enforcer.EnforcerDefinition;
import dev.proviso.logic.enforcer.Signal;
import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Situation;
import dev.proviso.logic.library.Library;
import dev.proviso.logic.syntax.Span;
import dev.proviso.logic.term.Term;
import dev.proviso.smt.Answer;
import dev.proviso.smt.Constraint;
import dev.proviso.smt.SmtSettings;
import dev.proviso.smt.SmtSolver;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.Inputs;
import dev.proviso.verifier.Workspace;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.sosy_lab.common.rationals.Rational;

/** The time of one decision of the sample drone's fence, beside a Z3 call for each. */
final class Enforcing {
  private static final Path DRONE = Path.of("sample-aadl", "drone");
  private static final int DECISIONS = 100_000;
  private static final int SOLVER_DECISIONS = 3_000;

  /** Numbers have the 16 or 17 digits of a printed double, as a controller's would. */
  private record Command(Map<String, BigDecimal> state, Map<String, BigDecimal> action) {
    String json() {
      return "{\"state\":{\"x\":%s,\"y\":%s},\"action\":{\"vx\":%s,\"vy\":%s}}\n"
          .formatted(state.get("x"), state.get("y"), action.get("vx"), action.get("vy"));
    }
  }

  private interface Decider {
    boolean passes(int command) throws IOException;
  }

  private final List<Command> commands = new ArrayList<>();
  private final Map<Integer, Boolean> firstAnswers = new HashMap<>();
  private final Table table = new Table("How", "Decisions", "Median", "99%", "99.9%", "Longest");

  private Enforcing(Random random) {
    for (int i = 0; i < DECISIONS; i++) {
      commands.add(
          new Command(
              Map.of("x", between(2, 38, random), "y", between(2, 58, random)),
              Map.of("vx", between(-5, 5, random), "vy", between(-5, 5, random))));
    }
  }

  static Table measure(Lab lab) throws IOException, InterruptedException {
    var bench = new Enforcing(lab.random("enforcing"));
    Workspace workspace = Workspace.open(Inputs.of(DRONE));
    bench.inProcess(workspace);
    bench.throughPipes();
    bench.withSolver(workspace);
    return bench.table;
  }

  private void inProcess(Workspace workspace) throws IOException {
    try {
      Enforcer fence = Enforcer.prove(workspace, CheckOptions.defaults(), Enforcer.Choice.ALL);
      time(
          "`Enforcer.decide`",
          DECISIONS,
          i ->
              fence.decide(commands.get(i).state(), commands.get(i).action()).kind()
                  == Ruling.Kind.PASSED);
    } catch (NotProvedException e) {
      throw new IOException(e);
    }
  }

  private void throughPipes() throws IOException, InterruptedException {
    List<String> lines = commands.stream().map(Command::json).toList();
    Process process =
        new ProcessBuilder("./proviso", "enforce", DRONE.toString(), "--deadline", "10s")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try (BufferedReader answers = process.inputReader(StandardCharsets.UTF_8);
        Writer requests = process.outputWriter(StandardCharsets.UTF_8)) {
      time(
          "`proviso enforce`, there and back through pipes",
          DECISIONS,
          i -> {
            requests.append(lines.get(i)).flush();
            return requireNonNull(answers.readLine(), "enforce ended").contains("\"passed\"");
          });
    }
    process.waitFor();
  }

  /** At its cheapest: one context that stays open, and a push and a pop for each question. */
  private void withSolver(Workspace workspace) throws IOException {
    EnforcerDefinition fence =
        Contract.of(Library.builtInContract("geo-fence"), workspace.vocabulary())
            .enforcers()
            .get(0);
    Evaluator evaluator = Evaluator.withoutFolding(Situation.of(workspace.model()), true);
    Span span = fence.allowed().span();
    Value thread = evaluator.members(fence.element().sort()).keySet().iterator().next();
    Term element = new Term.Constant(span, fence.element().type(), thread);
    try (var solver = new SmtSolver(new SmtSettings(Duration.ofSeconds(10), 1L << 30, null))) {
      time(
          "One Z3 call for each decision",
          SOLVER_DECISIONS,
          i -> {
            var values = new HashMap<>(commands.get(i).state());
            values.putAll(commands.get(i).action());
            Term allowed = fence.allowed().on(element, signal -> constant(span, signal, values));
            var question =
                new Constraint(
                    "allowed", evaluator.evaluate(allowed, Env.EMPTY), Constraint.Demand.TRUE);
            return solver.solve("decision", List.of(question)) instanceof Answer.Satisfiable;
          });
    }
  }

  private static Term constant(Span span, Signal signal, Map<String, BigDecimal> values) {
    Rational number = Rational.ofBigDecimal(requireNonNull(values.get(signal.name())));
    return new Term.Constant(
        span, signal.sort().type(), new Value.Num(number.times(signal.scale())));
  }

  /** A first pass warms up. All ways must give the same answers. */
  private void time(String how, int count, Decider decider) throws IOException {
    long[] nanos = new long[count];
    for (int pass = 0; pass < 2; pass++) {
      for (int i = 0; i < count; i++) {
        long start = System.nanoTime();
        boolean passes = decider.passes(i);
        nanos[i] = System.nanoTime() - start;
        if (firstAnswers.computeIfAbsent(i, first -> passes) != passes) {
          throw new IOException(how + " gives another answer to " + commands.get(i).json());
        }
      }
    }
    Arrays.sort(nanos);
    table.row(
        how,
        Table.format("%,d", count),
        share(nanos, 0.5),
        share(nanos, 0.99),
        share(nanos, 0.999),
        share(nanos, 1));
  }

  private static String share(long[] sorted, double part) {
    return Table.format("%,.1f µs", sorted[(int) Math.ceil(part * sorted.length) - 1] / 1e3);
  }

  private static BigDecimal between(double low, double high, Random random) {
    return BigDecimal.valueOf(random.nextDouble(low, high));
  }
}
