package dev.proviso.logic.eval;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists the valuations of some variables that a guard does not rule out. */
final class ValuationSearch {
  /** One variable, with the conjuncts of the guard that can be decided once it is bound. */
  private record Stage(Binder variable, List<Term> conjuncts, List<Join> joins) {}

  private final Evaluator evaluator;
  private final List<Stage> stages = new ArrayList<>();

  /** Valuations for which one of {@code relevant} is false may be left out. */
  ValuationSearch(Evaluator evaluator, List<Binder> variables, Term guard, List<Term> relevant) {
    this.evaluator = evaluator;
    var remaining = new ArrayList<>(Terms.conjuncts(guard));
    List<Term> conditions = Stream.concat(remaining.stream(), relevant.stream()).toList();
    for (int i = 0; i < variables.size(); i++) {
      List<Binder> later = variables.subList(i + 1, variables.size());
      Predicate<Term> ready =
          conjunct -> Collections.disjoint(Terms.freeVariables(conjunct), later);
      List<Join> joins =
          evaluator.joins() ? Join.among(conditions, variables.get(i), later) : List.of();
      stages.add(new Stage(variables.get(i), remaining.stream().filter(ready).toList(), joins));
      remaining.removeIf(ready);
    }
  }

  /** Stops, and returns false, when the visitor returns false. */
  boolean forEach(Env env, Predicate<Valuation> visitor) {
    return visit(0, env, Sym.TRUE, visitor);
  }

  private boolean visit(int index, Env env, Sym condition, Predicate<Valuation> visitor) {
    if (index == stages.size()) {
      return visitor.test(new Valuation(env, condition));
    }
    Stage stage = stages.get(index);
    Sort sort = stage.variable().sort();
    if (sort instanceof Sort.Infinite) {
      return bind(
          index, env, evaluator.valueOf(FreeVariable.of(stage.variable())), condition, visitor);
    } else if (sort instanceof Sort.OfList range) {
      return items(index, env, evaluator.folded().evaluate(range.list(), env), condition, visitor);
    }
    Map<Value, Sym> members = evaluator.extents().of(sort);
    Collection<Value> candidates =
        Join.candidates(stage.joins(), members.keySet(), evaluator.folded(), env);
    for (Value member : candidates) {
      if (!bind(
          index,
          env,
          new Sym.Known(member),
          Folding.and(condition, requireNonNull(members.get(member))),
          visitor)) {
        return false;
      }
    }
    return true;
  }

  private boolean items(int index, Env env, Sym list, Sym condition, Predicate<Valuation> visitor) {
    if (list instanceof Sym.Known known) {
      for (Value item : ((Value.Items) known.value()).items()) {
        Sym exists =
            item instanceof Value.Ref ref ? evaluator.extents().exists(ref.element()) : Sym.TRUE;
        if (!bind(index, env, new Sym.Known(item), Folding.and(condition, exists), visitor)) {
          return false;
        }
      }
      return true;
    } else if (list instanceof Sym.Choice choice) {
      int size = choice.options().size();
      for (int i = 0; i < size; i++) {
        int position = i;
        Sym chosen =
            Folding.choice(
                choice.selector(),
                IntStream.range(0, size).<Sym>mapToObj(k -> Sym.of(k == position)).toList());
        if (!items(index, env, choice.options().get(i), Folding.and(condition, chosen), visitor)) {
          return false;
        }
      }
      return true;
    }
    // One valuation that may or may not count stands for the items. They are unknown, not absent.
    Sym.Missing why = Syms.whyOpen(list);
    Sym item =
        why.cause() == Sym.Missing.Cause.ABSENT
            ? new Sym.Missing(Sym.Missing.Cause.UNDECIDED, why.problem(), why.element())
            : why;
    return bind(index, env, item, Folding.and(condition, why), visitor);
  }

  private boolean bind(
      int index, Env outer, Sym value, Sym condition, Predicate<Valuation> visitor) {
    evaluator.step();
    Stage stage = stages.get(index);
    Env env = outer.with(stage.variable(), value);
    Sym counts = condition;
    for (Term conjunct : stage.conjuncts()) {
      if (counts.isFalse()) {
        break;
      }
      counts = Folding.and(counts, evaluator.evaluate(conjunct, env));
    }
    return counts.isFalse() || visit(index + 1, env, counts, visitor);
  }
}
