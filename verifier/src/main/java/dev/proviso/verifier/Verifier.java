package dev.proviso.verifier;

import dev.proviso.aadl.model.Model;
import dev.proviso.logic.check.Vocabulary;
import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.eval.Situation;
import dev.proviso.logic.eval.Unwritten;
import dev.proviso.logic.library.ContractSource;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.verdict.Verdict;
import dev.proviso.verifier.decide.Decision;
import dev.proviso.verifier.decide.Engines;
import dev.proviso.verifier.decide.Promises;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks contracts and formulas against models. It serves one thread at a time. */
public final class Verifier implements AutoCloseable {
  private final CheckOptions options;
  private final Engines engines;

  /** The contracts and formulas that it is given must come from this vocabulary. */
  public Verifier(Vocabulary vocabulary, CheckOptions options) {
    this.options = options;
    this.engines = new Engines(vocabulary, options);
  }

  /**
   * The selected contracts as one pipeline or, if there are none, a survey of the built-in ones.
   */
  public CheckResult check(Workspace workspace) {
    List<ContractSource> selected = workspace.selection();
    if (!selected.isEmpty()) {
      return check(workspace.model(), workspace.plan(selected));
    }
    Survey survey = Survey.of(workspace, options.trace().isPresent());
    var plan = new Plan(survey.contracts(), List.of());
    readTrace(workspace.model(), formulas(plan.order()));
    var results = new ArrayList<ClauseResult>();
    plan.order().forEach(contract -> results.addAll(inOrder(workspace.model(), List.of(contract))));
    return new CheckResult(workspace.model(), plan, results, true, survey.leftOut());
  }

  /** Outputs that the model lacks are free, within what their writers guarantee. */
  public CheckResult check(Model model, Plan plan) {
    engines.readTrace(formulas(plan.order()), situation(model), Unwritten.of(plan.order()));
    return new CheckResult(model, plan, inOrder(model, plan.order()));
  }

  /** Decides a formula on the model as it stands: nothing is unwritten. */
  public Verdict decide(Model model, Term formula) {
    return decide(model, formula, "formula");
  }

  /** Decides one clause on the model as it stands. */
  public ClauseResult decide(Model model, Contract contract, Clause clause) {
    return new ClauseResult(
        contract, clause, decide(model, clause.formula(), label(contract, clause)));
  }

  /**
   * Call this before deciding, one by one, several formulas that speak of a trace: it is then read
   * only once.
   */
  public void readTrace(Model model, List<Term> formulas) {
    engines.readTrace(formulas, situation(model), Unwritten.NONE);
  }

  private Verdict decide(Model model, Term formula, String label) {
    readTrace(model, List.of(formula));
    return new Decision(engines, label, formula, situation(model))
        .against(new Promises(), Optional.empty());
  }

  private List<ClauseResult> inOrder(Model model, List<Contract> contracts) {
    Situation asItStands = situation(model);
    var results = new ArrayList<ClauseResult>();
    var promises = new Promises();
    var unwritten = new ArrayList<Unwritten.Output>();
    for (Contract contract : contracts) {
      for (Clause.Kind kind : Clause.Kind.values()) {
        boolean guarantees = kind == Clause.Kind.GUARANTEE;
        // An analysis's own assumptions read its outputs as they stand.
        if (guarantees) {
          unwritten.addAll(Unwritten.outputsOf(contract));
        }
        Situation situation = asItStands.with(new Unwritten(List.copyOf(unwritten)));
        for (Clause clause : contract.clauses(kind)) {
          var decision =
              new Decision(engines, label(contract, clause), clause.formula(), situation);
          Verdict verdict =
              decision.against(
                  promises, guarantees ? Optional.of(contract.name()) : Optional.empty());
          promises.note(contract, clause, verdict);
          results.add(new ClauseResult(contract, clause, verdict));
        }
      }
    }
    return results;
  }

  private Situation situation(Model model) {
    return new Situation(
        model, Unwritten.NONE, Modes.pick(model, options.modes()), options.tools().timeout());
  }

  private static List<Term> formulas(List<Contract> contracts) {
    return contracts.stream()
        .flatMap(contract -> contract.clauses().stream())
        .map(Clause::formula)
        .toList();
  }

  private static String label(Contract contract, Clause clause) {
    return contract.name() + "/" + clause.name();
  }

  @Override
  public void close() {
    engines.close();
  }
}
