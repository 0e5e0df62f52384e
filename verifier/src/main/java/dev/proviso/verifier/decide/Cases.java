package dev.proviso.verifier.decide;

import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.EvaluationLimitException;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Folding;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.syntax.Quantifier;
import dev.proviso.logic.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The cases of a clause, sorted by what is known of them. Those that are true are dropped. */
final class Cases {
  private static final int MAX_OPEN = 5_000_000;

  private final List<Case> violated = new ArrayList<>();
  private final List<Case> open = new ArrayList<>();
  private final Reasons reasons;

  Cases(Reasons reasons) {
    this.reasons = reasons;
  }

  /** Stops once more than {@code wanted} cases are false. */
  static Cases of(Term formula, Evaluator evaluator, int wanted) {
    return first(Integer.MAX_VALUE, formula, evaluator, wanted);
  }

  /** Also stops at this many open cases, so the result can refute the formula but not prove it. */
  static Cases first(int mostOpen, Term formula, Evaluator evaluator, int wanted) {
    var cases = new Cases(new Reasons());
    try {
      Optional<Term.Quantified> forall = leadingForall(formula);
      if (forall.isEmpty()) {
        cases.add(new Case(Env.EMPTY, Sym.TRUE, evaluator.evaluate(formula, Env.EMPTY)));
        return cases;
      }
      evaluator.forEachDecisive(
          forall.get(),
          Env.EMPTY,
          valuation -> {
            Sym body = evaluator.evaluate(forall.get().body(), valuation.env());
            cases.add(
                new Case(
                    valuation.env(),
                    valuation.condition(),
                    Folding.implies(valuation.condition(), body)));
            if (cases.open.size() > MAX_OPEN) {
              throw new EvaluationLimitException(
                  "the clause has more than " + MAX_OPEN + " valuations for a solver");
            }
            return cases.violated.size() <= wanted && cases.open.size() < mostOpen;
          });
    } catch (EvaluationLimitException limit) {
      cases.open.clear();
      cases.reasons.add(String.valueOf(limit.getMessage()));
    }
    return cases;
  }

  static Optional<Term.Quantified> leadingForall(Term formula) {
    return formula instanceof Term.Quantified quantified
            && quantified.quantifier() == Quantifier.FORALL
        ? Optional.of(quantified)
        : Optional.empty();
  }

  void add(Case one) {
    if (one.claim() instanceof Sym.Missing missing) {
      reasons.add(missing);
    } else if (one.claim().isFalse()) {
      violated.add(one);
    } else if (!one.claim().isTrue()) {
      open.add(one);
    }
  }

  /** The same cases, with the open ones taken further. */
  Cases refine(UnaryOperator<Case> step) {
    var refined = new Cases(reasons);
    refined.violated.addAll(violated);
    open.forEach(one -> refined.add(step.apply(one)));
    return refined;
  }

  List<Case> violated() {
    return violated;
  }

  List<Case> open() {
    return open;
  }

  /** Why the remaining cases are neither true nor false. */
  Reasons reasons() {
    return reasons;
  }
}
