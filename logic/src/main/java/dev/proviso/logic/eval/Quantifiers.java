package dev.proviso.logic.eval;

import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.syntax.Quantifier;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.sosy_lab.common.rationals.Rational;

/** Expands quantifiers and aggregates over the valuations of their variables. */
final class Quantifiers {
  private static final int MAX_OPEN_PARTS = 5_000_000;

  /** The best value so far, and whether there is any. */
  private record Best(Sym present, Sym value) {}

  private final Evaluator evaluator;
  private final IdentityHashMap<Term, ValuationSearch> decisive = new IdentityHashMap<>();
  private final IdentityHashMap<Term, ValuationSearch> all = new IdentityHashMap<>();
  private int openParts;

  Quantifiers(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  ValuationSearch all(List<Binder> variables, Term guard) {
    return all.computeIfAbsent(
        guard, key -> new ValuationSearch(evaluator, variables, guard, List.of()));
  }

  /** Leaves out valuations that cannot refute a {@code forall} or prove an {@code exists}. */
  ValuationSearch decisive(Term.Quantified term) {
    if (term.quantifier().isAggregate() || term.body().level() != Level.STATIC) {
      return all(term.variables(), term.guard());
    }
    return decisive.computeIfAbsent(
        term,
        key -> {
          Term decides =
              term.quantifier() == Quantifier.FORALL ? Terms.not(term.body()) : term.body();
          return new ValuationSearch(
              evaluator, term.variables(), term.guard(), Terms.conjuncts(decides));
        });
  }

  Sym expand(Term.Quantified term, Env env) {
    return term.quantifier().isAggregate() ? aggregate(term, env) : junction(term, env);
  }

  private Sym junction(Term.Quantified term, Env env) {
    boolean universal = term.quantifier() == Quantifier.FORALL;
    boolean mayStop = !term.body().level().dependsOnRun() && !term.guard().level().dependsOnRun();
    var parts = new ArrayList<Sym>();
    decisive(term)
        .forEach(
            env,
            valuation -> {
              Sym body = evaluator.evaluate(term.body(), valuation.env());
              Sym part =
                  universal
                      ? Folding.implies(valuation.condition(), body)
                      : Folding.and(valuation.condition(), body);
              boolean neutral = universal ? part.isTrue() : part.isFalse();
              if (!neutral) {
                parts.add(counted(part));
              }
              return neutral || !mayStop || !(part instanceof Sym.Known);
            });
    List<FreeVariable> numbers =
        term.variables().stream()
            .filter(v -> v.sort() instanceof Sort.Infinite)
            .map(FreeVariable::of)
            .toList();
    return Folding.bound(
        universal, numbers, Folding.apply(universal ? Operator.AND : Operator.OR, parts));
  }

  private Sym aggregate(Term.Quantified term, Env env) {
    var parts = new ArrayList<Best>();
    decisive(term)
        .forEach(
            env,
            v ->
                parts.add(
                    new Best(counted(v.condition()), evaluator.evaluate(term.body(), v.env()))));
    Sym zero = Sym.of(Rational.ZERO);
    if (term.quantifier() == Quantifier.SUM || term.quantifier() == Quantifier.COUNT) {
      return parts.isEmpty()
          ? zero
          : evaluator.apply(
              Operator.ADD,
              parts.stream()
                  .map(part -> Folding.conditional(part.present(), part.value(), zero))
                  .toList());
    }
    Best best =
        parts.isEmpty()
            ? new Best(Sym.FALSE, zero)
            : best(parts, term.quantifier() == Quantifier.MIN);
    return Folding.conditional(
        best.present(),
        best.value(),
        Sym.Missing.absent(term.span().text() + " ranges over nothing", null));
  }

  /** In halves, so that the result stays shallow. */
  private Best best(List<Best> parts, boolean least) {
    if (parts.size() == 1) {
      return parts.get(0);
    }
    Best a = best(parts.subList(0, parts.size() / 2), least);
    Best b = best(parts.subList(parts.size() / 2, parts.size()), least);
    Sym aWins =
        evaluator.apply(
            Operator.AT_MOST,
            least ? List.of(a.value(), b.value()) : List.of(b.value(), a.value()));
    Sym ofBoth = Folding.conditional(aWins, a.value(), b.value());
    return new Best(
        Folding.apply(Operator.OR, List.of(a.present(), b.present())),
        Folding.conditional(
            a.present(), Folding.conditional(b.present(), ofBoth, a.value()), b.value()));
  }

  private Sym counted(Sym part) {
    if (!(part instanceof Sym.Known || part instanceof Sym.Missing)
        && ++openParts > MAX_OPEN_PARTS) {
      throw new EvaluationLimitException(
          "the formula expands to more than " + MAX_OPEN_PARTS + " open parts");
    }
    return part;
  }
}
