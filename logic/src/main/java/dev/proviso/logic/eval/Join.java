package dev.proviso.logic.eval;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Narrows the values of one variable by a condition that ties it to values already known, such as
 * {@code f(x) = f(y)}, so that a guard does not visit every pair.
 */
final class Join {
  private enum Relation {
    /** key(x) = probe. */
    EQUAL,
    /** key(x) != probe. */
    UNEQUAL,
    /** key(x) in probe. */
    AMONG,
    /** probe in key(x). */
    CONTAINS
  }

  private final Binder variable;
  private final Term key;
  private final Term probe;
  private final Relation relation;
  private final Map<Value, List<Value>> byKey = new LinkedHashMap<>();

  /** Members whose key is missing or open. They can never be ruled out. */
  private final List<Value> undecided = new ArrayList<>();

  private boolean indexed;

  private Join(Binder variable, Term key, Term probe, Relation relation) {
    this.variable = variable;
    this.key = key;
    this.probe = probe;
    this.relation = relation;
  }

  /** The best join among conditions that must all be true. {@code later} are not bound yet. */
  static Optional<Join> among(List<Term> conditions, Binder variable, List<Binder> later) {
    var joins = new ArrayList<Join>();
    for (Term condition : conditions) {
      for (int side = 0; side < 2; side++) {
        Relation relation = relation(condition, side);
        if (relation == null || condition.level() != Level.STATIC) {
          continue;
        }
        Term key = condition.parts().get(side);
        Term probe = condition.parts().get(1 - side);
        Set<Binder> probed = Terms.freeVariables(probe);
        boolean ties =
            !probed.isEmpty() && !probed.contains(variable) && Collections.disjoint(probed, later);
        boolean prunes = relation != Relation.UNEQUAL || !(key instanceof Term.Variable);
        if (ties && prunes && Terms.freeVariables(key).equals(Set.of(variable))) {
          joins.add(new Join(variable, key, probe, relation));
        }
      }
    }
    return joins.stream().min(Comparator.comparing(join -> join.relation == Relation.UNEQUAL));
  }

  private static @Nullable Relation relation(Term condition, int keySide) {
    if (Terms.is(condition, Operator.IN)) {
      return keySide == 0 ? Relation.AMONG : Relation.CONTAINS;
    } else if (Terms.is(condition, Operator.EQUAL)) {
      return Relation.EQUAL;
    }
    return Terms.is(condition, Operator.UNEQUAL) ? Relation.UNEQUAL : null;
  }

  /** Those of {@code members} for which the condition is not known to be false. */
  Collection<Value> candidates(Collection<Value> members, Evaluator evaluator, Env env) {
    if (!(evaluator.evaluate(probe, env) instanceof Sym.Known known)) {
      return members;
    }
    index(members, evaluator);
    Stream<Value> keys =
        switch (relation) {
          case EQUAL, CONTAINS -> Stream.of(known.value());
          case AMONG -> ((Value.Items) known.value()).items().stream().distinct();
          case UNEQUAL -> byKey.keySet().stream().filter(other -> !other.equals(known.value()));
        };
    var candidates = new ArrayList<Value>();
    keys.forEachOrdered(each -> candidates.addAll(byKey.getOrDefault(each, List.of())));
    candidates.addAll(undecided);
    return candidates;
  }

  private void index(Collection<Value> members, Evaluator evaluator) {
    if (indexed) {
      return;
    }
    for (Value member : members) {
      if (evaluator.evaluate(key, Env.EMPTY.with(variable, member)) instanceof Sym.Known known) {
        Collection<Value> keys =
            relation == Relation.CONTAINS
                ? new LinkedHashSet<>(((Value.Items) known.value()).items())
                : List.of(known.value());
        keys.forEach(each -> byKey.computeIfAbsent(each, absent -> new ArrayList<>()).add(member));
      } else {
        undecided.add(member);
      }
    }
    indexed = true;
  }
}
