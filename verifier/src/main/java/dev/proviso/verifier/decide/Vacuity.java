package dev.proviso.verifier.decide;

import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.EvaluationLimitException;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Folding;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.syntax.Quantifier;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.verdict.RunChecker;
import dev.proviso.smt.Answer;
import dev.proviso.smt.Constraint;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Finds out whether a clause that holds says anything about the model. */
final class Vacuity {
  private static final int MAX_SOLVER_QUERIES = 200;

  /** Most premises are true for one of the first valuations. */
  private static final int FIRST_CASES = 200;

  private static final Duration SEARCH_BUDGET = Duration.ofSeconds(10);

  private final Engines engines;
  private final String label;
  private final Evaluator evaluator;
  private int queries;

  Vacuity(Engines engines, String label, Evaluator evaluator) {
    this.engines = engines;
    this.label = label;
    this.evaluator = evaluator;
  }

  /** Why the clause is vacuous. Empty if it is not, or if that could not be shown. */
  Optional<String> of(Term formula) {
    try {
      if (!hasValuation(formula, Env.EMPTY, Sym.TRUE)) {
        List<Binder> variables = Cases.leadingForall(formula).orElseThrow().variables();
        return Optional.of(
            variables.stream()
                .map(Binder::sort)
                .filter(
                    sort ->
                        sort.type() instanceof Type.Elements
                            && !(sort instanceof Sort.OfList)
                            && evaluator.members(sort).isEmpty())
                .findFirst()
                .map(sort -> "the model has no " + sort.name().replace('_', ' '))
                .orElse("nothing in the model meets its condition"));
      }
      return neverThePremise(formula)
          .filter(this::holds)
          .map(never -> "its premise is never true in any run");
    } catch (EvaluationLimitException tooLong) {
      return Optional.empty();
    }
  }

  private boolean hasValuation(Term formula, Env env, Sym condition) {
    Optional<Term.Quantified> forall = Cases.leadingForall(formula);
    if (forall.isEmpty()) {
      return isPossible(condition);
    }
    Term.Quantified all = forall.get();
    return !evaluator.forEach(
        all.variables(),
        all.guard(),
        env,
        v -> !hasValuation(all.body(), v.env(), Folding.and(condition, v.condition())));
  }

  private boolean isPossible(Sym condition) {
    if (!(condition instanceof Sym.Op || condition instanceof Sym.Bound)
        || ++queries > MAX_SOLVER_QUERIES) {
      return !condition.isFalse();
    }
    var possible = new Constraint(label, condition, Constraint.Demand.NOT_FALSE);
    return !(engines
            .solver()
            .solve(label + ": sat means that its guard can be true", List.of(possible))
        instanceof Answer.Unsatisfiable);
  }

  /** From {@code forall v : G(p => q)}, the clause {@code forall v : G !p}. */
  private static Optional<Term> neverThePremise(Term term) {
    if (term instanceof Term.Quantified all && all.quantifier() == Quantifier.FORALL) {
      return neverThePremise(all.body())
          .map(
              body ->
                  new Term.Quantified(
                      all.span(),
                      all.type(),
                      all.quantifier(),
                      all.variables(),
                      all.guard(),
                      body));
    } else if (term instanceof Term.AllRuns runs) {
      return neverThePremise(runs.formula()).map(Term.AllRuns::new);
    } else if (Terms.is(term, Operator.ALWAYS)) {
      return neverThePremise(term.parts().get(0))
          .map(
              inner -> new Term.Operation(term.span(), Type.BOOL, Operator.ALWAYS, List.of(inner)));
    }
    boolean implies =
        Terms.is(term, Operator.IMPLIES) && term.parts().get(0).level().dependsOnRun();
    return implies ? Optional.of(Terms.not(term.parts().get(0))) : Optional.empty();
  }

  private boolean holds(Term formula) {
    var observations =
        new Observations(
            engines, new RunChecker.Effort(label + ", vacuity", 1, Optional.of(SEARCH_BUDGET)));
    Cases cases = Cases.first(FIRST_CASES, formula, evaluator, 0);
    boolean partial = cases.open().size() == FIRST_CASES;
    cases = observations.settle(cases, evaluator);
    if (partial && cases.violated().isEmpty()) {
      cases = observations.settle(Cases.of(formula, evaluator, 0), evaluator);
    }
    return cases.violated().isEmpty()
        && cases.open().isEmpty()
        && cases.reasons().unknown().isEmpty()
        && cases.reasons().pending().isEmpty();
  }
}
