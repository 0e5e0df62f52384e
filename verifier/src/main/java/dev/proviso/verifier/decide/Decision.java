package dev.proviso.verifier.decide;

import com.google.common.base.Suppliers;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Folding;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Situation;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import dev.proviso.logic.verdict.RunChecker;
import dev.proviso.logic.verdict.Verdict;
import dev.proviso.logic.verdict.Witness;
import dev.proviso.smt.Answer;
import dev.proviso.smt.Constraint;
import dev.proviso.smt.Constraint.Demand;
import dev.proviso.verifier.CheckOptions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.sosy_lab.common.rationals.Rational;

/** Decides one clause. This is the only place that makes a {@link Verdict.Holds}. */
public final class Decision {
  private static final int FIRST_FEW = 3;
  private static final int MAX_WITNESSES = 100_000;
  private static final int ONE_BY_ONE = 16;

  /** Where many cases fail, some of the first do, and a small query finds them sooner. */
  private static final int FIRST_CASES = 256;

  private final Engines engines;
  private final String label;
  private final Term formula;
  private final Evaluator evaluator;
  private final int wanted;
  private final Observations observations;
  private final Supplier<Grounds> grounds;
  private final List<Witness> witnesses = new ArrayList<>();

  public Decision(Engines engines, String label, Term formula, Situation situation) {
    CheckOptions options = engines.options();
    this.engines = engines;
    this.label = label;
    this.formula = formula;
    // Kept files must show the reasoning behind each verdict, which folding would leave no trace
    // of.
    boolean literal =
        options.plain() || (options.tools().keep() != null && formula.level() == Level.STATIC);
    this.evaluator =
        literal ? Evaluator.withoutFolding(situation, !options.plain()) : new Evaluator(situation);
    this.grounds = Suppliers.memoize(() -> new Grounds(formula, situation, engines.vocabulary()));
    this.wanted = options.allWitnesses() ? MAX_WITNESSES : FIRST_FEW;
    this.observations =
        new Observations(engines, new RunChecker.Effort(label, wanted, Optional.empty()));
  }

  /**
   * The verdict, given what the analyses that have not run will guarantee.
   *
   * @param guarantor the analysis whose guarantee this is; it joins the promises if it can be met
   */
  public Verdict against(Promises promises, Optional<String> guarantor) {
    Cases cases = Cases.of(formula, evaluator, wanted);
    if (!evaluator.writersAwaited().isEmpty() && !evaluator.folds()) {
      // Only folding tells which cases rest on outputs. Those go to the solver in any case.
      cases = Cases.of(formula, evaluator.folded(), wanted);
    }
    if (formula.level() != Level.STATIC) {
      cases =
          observations.settle(
              engines.options().plain() ? cases.refine(this::guardBySolver) : cases,
              evaluator.folded());
    }
    Reasons reasons = cases.reasons();
    cases.violated().forEach(broken -> refute(broken, Map.of()));
    Map<Boolean, List<Case>> byOutputs =
        cases.open().stream().collect(Collectors.partitioningBy(Case::restsOnOutputs));
    List<Case> closed = byOutputs.getOrDefault(false, List.of());
    int few = Math.min(closed.size(), FIRST_CASES);
    solve(closed.subList(0, few), reasons);
    solve(closed.subList(few, closed.size()), reasons);
    if (!witnesses.isEmpty()) {
      boolean complete =
          witnesses.size() <= wanted
              && reasons.unknown().isEmpty()
              && reasons.pending().isEmpty()
              && byOutputs.getOrDefault(true, List.of()).isEmpty();
      String rest =
          engines.options().allWitnesses()
              ? reasons.unknown().map(why -> "other valuations are undecided: " + why).orElse("")
              : "";
      return new Verdict.Violated(witnesses.stream().limit(wanted).toList(), complete, rest);
    }
    List<Case> open = byOutputs.getOrDefault(true, List.of());
    Optional<String> own = guarantor.filter(evaluator.writersAwaited()::contains);
    var outputs =
        new OpenOutputs(engines.solver(), label, promises, evaluator.writersAwaited(), reasons);
    OpenOutputs.Finding finding =
        formula.level() == Level.ALL_RUNS
            ? outputs.awaitAll(open)
            : own.isPresent() ? outputs.promise(own.get(), open) : outputs.follow(open);
    if (finding instanceof OpenOutputs.Impossible impossible) {
      return new Verdict.Violated(
          List.of(
              new Witness(
                  List.of(),
                  Map.of(),
                  List.of(),
                  Optional.empty(),
                  Suppliers.memoize(() -> grounds.get().ofClause()))),
          true,
          impossible.reason());
    } else if (reasons.unknown().isPresent()) {
      return new Verdict.Unknown(reasons.unknown().get());
    } else if (reasons.pending().isPresent()) {
      return new Verdict.Deferred(
          reasons.pending().get(),
          finding instanceof OpenOutputs.Breakable b
              ? Optional.of(witness(b.broken(), b.values()))
              : Optional.empty());
    } else if (finding instanceof OpenOutputs.Follows follows) {
      Optional<String> vacuity = new Vacuity(engines, label, evaluator.folded()).of(formula);
      return new Verdict.Holds(Terms.speaksOfTrace(formula), vacuity, follows.guarantees());
    }
    return new Verdict.Unknown("the clause could not be decided");
  }

  /** The plain method has Z3 find the valuations, before Spin sees any. */
  private Case guardBySolver(Case open) {
    if (open.condition().isTrue()
        || !Syms.find(open.condition(), Sym.AllRuns.class).isEmpty()
        || !Syms.find(open.condition(), Sym.Call.class).isEmpty()) {
      return open;
    } else if (ask(open.condition(), Demand.NOT_FALSE, "guard") instanceof Answer.Unsatisfiable) {
      return open.with(Sym.TRUE);
    }
    Term body = Cases.leadingForall(formula).orElseThrow().body();
    return ask(open.condition(), Demand.NOT_TRUE, "guard") instanceof Answer.Unsatisfiable
        ? open.with(evaluator.evaluate(body, open.env()))
        : open;
  }

  /** Asks about many cases at once, and halves them only where some are not true. */
  private void solve(List<Case> cases, Reasons reasons) {
    if (cases.isEmpty() || witnesses.size() > wanted) {
      return;
    }
    Sym all = Folding.apply(Operator.AND, cases.stream().map(Case::claim).toList());
    if (cases.size() > ONE_BY_ONE
        && cases.stream().noneMatch(Case::mayBeFalse)
        && ask(cases.get(0).claim(), Demand.NOT_TRUE, "unsat means that it holds")
            instanceof Answer.Satisfiable) {
      reasons.addGapsOf(all);
      return;
    }
    Answer answer = ask(all, Demand.NOT_TRUE, "unsat means that it holds");
    if (answer instanceof Answer.Unsatisfiable) {
      return;
    } else if (answer instanceof Answer.Unknown unknown
        && (cases.size() == 1 || unknown.limitReached())) {
      reasons.add(unknown.reason());
    } else if (cases.size() > ONE_BY_ONE
        && ask(all, Demand.FALSE, "sat means that it is violated")
            instanceof Answer.Unsatisfiable) {
      // None is false, so halving would only find out which of them lack values.
      reasons.addGapsOf(all);
    } else if (cases.size() > 1) {
      solve(cases.subList(0, cases.size() / 2), reasons);
      solve(cases.subList(cases.size() / 2, cases.size()), reasons);
    } else if (ask(all, Demand.FALSE, "sat means that it is violated")
        instanceof Answer.Satisfiable broken) {
      refute(cases.get(0), broken.values());
    } else {
      reasons.addGapsOf(all);
    }
  }

  private Answer ask(Sym claim, Demand demand, String meaning) {
    return engines
        .solver()
        .solve(label + ": " + meaning, List.of(new Constraint(label, claim, demand)));
  }

  private void refute(Case broken, Map<FreeVariable, Value> values) {
    if (witnesses.size() <= wanted) {
      witnesses.add(witness(broken, values));
    }
  }

  private Witness witness(Case broken, Map<FreeVariable, Value> found) {
    var values = new HashMap<>(found);
    for (Binder variable :
        Cases.leadingForall(formula).map(Term.Quantified::variables).orElse(List.of())) {
      // A number that the case does not depend on may have any value.
      if (broken.env().get(variable) instanceof FreeVariable number
          && !Syms.freeVariables(broken.claim()).contains(number)) {
        values.put(number, new Value.Num(Rational.ZERO));
      }
    }
    Evaluator there =
        values.isEmpty() ? evaluator.folded() : new Evaluator(evaluator.situation().with(values));
    return new Explanation(there, engines.vocabulary())
        .witness(
            formula,
            broken.env(),
            observations.counterexample(broken, values),
            Suppliers.memoize(() -> grounds.get().of(broken)));
  }
}
