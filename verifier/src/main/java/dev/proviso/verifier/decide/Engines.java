package dev.proviso.verifier.decide;

import dev.proviso.aadl.model.Model;
import dev.proviso.logic.check.Vocabulary;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Situation;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.eval.Unwritten;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import dev.proviso.logic.verdict.Outcome;
import dev.proviso.promela.PromelaChecker;
import dev.proviso.promela.spin.Spin;
import dev.proviso.promela.spin.SpinSettings;
import dev.proviso.smt.SmtSettings;
import dev.proviso.smt.SmtSolver;
import dev.proviso.verifier.CheckOptions;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The solver, the model checker and the trace monitor, each started only when a clause needs it.
 */
public final class Engines implements AutoCloseable {
  private final Vocabulary vocabulary;
  private final CheckOptions options;
  private final Map<Sym.Call, Outcome> traceOutcomes = new HashMap<>();
  private @Nullable SmtSolver solver;
  private @Nullable Spin spin;
  private @Nullable PromelaChecker runs;
  private @Nullable Model tracedModel;

  public Engines(Vocabulary vocabulary, CheckOptions options) {
    this.vocabulary = vocabulary;
    this.options = options;
  }

  Vocabulary vocabulary() {
    return vocabulary;
  }

  CheckOptions options() {
    return options;
  }

  public SmtSolver solver() {
    if (solver == null) {
      SpinSettings tools = options.tools();
      solver = new SmtSolver(new SmtSettings(tools.timeout(), tools.memoryBytes(), tools.keep()));
    }
    return solver;
  }

  public PromelaChecker runs() {
    if (runs == null) {
      spin = new Spin(options.plain() ? options.tools().withCache(null) : options.tools());
      runs =
          new PromelaChecker(
              vocabulary,
              spin,
              new PromelaChecker.Options(options.plain(), options.allowC(), options.progress()));
    }
    return runs;
  }

  /**
   * Asks the monitor, in one pass, about the trace calls of the formulas that it has not answered
   * for this model.
   *
   * @param awaited outputs that a simulation must wait for
   */
  public void readTrace(List<Term> formulas, Situation situation, Unwritten awaited) {
    if (options.trace().isEmpty()) {
      return;
    } else if (!situation.model().equals(tracedModel)) {
      traceOutcomes.clear();
      tracedModel = situation.model();
    }
    var calls = new LinkedHashSet<Sym.Call>();
    for (Term formula : formulas.stream().filter(Terms::speaksOfTrace).toList()) {
      Evaluator evaluator =
          options.plain() ? Evaluator.withoutFolding(situation, false) : new Evaluator(situation);
      Cases.of(formula, evaluator, Integer.MAX_VALUE)
          .open()
          .forEach(open -> calls.addAll(Syms.find(open.claim(), Sym.Call.class)));
    }
    List<Sym.Call> asked = calls.stream().filter(call -> !traceOutcomes.containsKey(call)).toList();
    if (!asked.isEmpty()) {
      List<Outcome> outcomes =
          options.trace().get().check(asked, vocabulary, situation.with(awaited));
      for (int i = 0; i < asked.size(); i++) {
        traceOutcomes.put(asked.get(i), outcomes.get(i));
      }
    }
  }

  Outcome onTrace(Sym.Call call) {
    String otherwise =
        options.trace().isPresent()
            ? " was not asked when the trace was read"
            : " needs a trace; give one with --trace, or use --simulate";
    return traceOutcomes.getOrDefault(
        call, new Outcome.Undecided(call.function().name() + otherwise));
  }

  @Override
  public void close() {
    if (solver != null) {
      solver.close();
    }
    if (spin != null) {
      spin.close();
    }
  }
}
