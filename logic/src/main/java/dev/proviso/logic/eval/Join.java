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
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    /** key(x) notin probe. */
    OUTSIDE,
    /** probe in key(x). */
    CONTAINS
  }

  /** A join, the value of its probe, and about how many members it lets through. */
  private record Probed(Join join, Value probe, int size) {}

  private final Binder variable;
  private final Term key;
  private final Term probe;
  private final Relation relation;
  private final Map<Value, List<Value>> byKey = new LinkedHashMap<>();
  private final Map<Value, Value> keyOf = new HashMap<>();

  /** Members whose key is missing or open. They can never be ruled out. */
  private final List<Value> undecided = new ArrayList<>();

  private boolean indexed;

  private Join(Binder variable, Term key, Term probe, Relation relation) {
    this.variable = variable;
    this.key = key;
    this.probe = probe;
    this.relation = relation;
  }

  /** The joins among conditions that must all be true. {@code later} are not bound yet. */
  static List<Join> among(List<Term> conditions, Binder variable, List<Binder> later) {
    var joins = new ArrayList<Join>();
    for (Term condition : conditions) {
      Term test = Terms.is(condition, Operator.NOT) ? condition.parts().get(0) : condition;
      for (int side = 0; side < 2; side++) {
        Relation relation = relation(condition, side);
        if (relation == null || condition.level() != Level.STATIC) {
          continue;
        }
        Term key = test.parts().get(side);
        Term probe = test.parts().get(1 - side);
        Set<Binder> probed = Terms.freeVariables(probe);
        boolean ties =
            !probed.isEmpty() && !probed.contains(variable) && Collections.disjoint(probed, later);
        boolean prunes = relation != Relation.UNEQUAL || !(key instanceof Term.Variable);
        if (ties && prunes && Terms.freeVariables(key).equals(Set.of(variable))) {
          joins.add(new Join(variable, key, probe, relation));
        }
      }
    }
    return joins;
  }

  private static @Nullable Relation relation(Term condition, int keySide) {
    if (Terms.is(condition, Operator.IN)) {
      return keySide == 0 ? Relation.AMONG : Relation.CONTAINS;
    } else if (Terms.is(condition, Operator.NOT)) {
      return keySide == 0 && Terms.is(condition.parts().get(0), Operator.IN)
          ? Relation.OUTSIDE
          : null;
    } else if (Terms.is(condition, Operator.EQUAL)) {
      return Relation.EQUAL;
    }
    return Terms.is(condition, Operator.UNEQUAL) ? Relation.UNEQUAL : null;
  }

  /** Those of {@code members} for which no join's condition is known to be false. */
  static Collection<Value> candidates(
      List<Join> joins, Collection<Value> members, Evaluator evaluator, Env env) {
    var usable = new ArrayList<Probed>(joins.size());
    for (Join join : joins) {
      if (evaluator.evaluate(join.probe, env) instanceof Sym.Known known) {
        join.index(members, evaluator);
        usable.add(new Probed(join, known.value(), join.estimate(known.value())));
      }
    }
    if (usable.isEmpty()) {
      return members;
    }
    usable.sort(Comparator.comparingInt(Probed::size));
    List<Value> candidates = usable.get(0).join().matches(usable.get(0).probe(), evaluator);
    for (Probed other : usable.subList(1, usable.size())) {
      candidates.removeIf(
          member -> {
            Value key = other.join().keyOf.get(member);
            return key != null && !other.join().relates(key, other.probe(), evaluator);
          });
    }
    return candidates;
  }

  private int estimate(Value probed) {
    int matching =
        switch (relation) {
          case EQUAL, UNEQUAL, CONTAINS -> byKey.getOrDefault(probed, List.of()).size();
          case AMONG, OUTSIDE -> ((Value.Items) probed).items().size();
        };
    boolean negated = relation == Relation.UNEQUAL || relation == Relation.OUTSIDE;
    return undecided.size() + (negated ? keyOf.size() - matching : matching);
  }

  private List<Value> matches(Value probed, Evaluator evaluator) {
    var matches = new ArrayList<Value>();
    if (relation == Relation.UNEQUAL || relation == Relation.OUTSIDE) {
      byKey.forEach(
          (each, members) -> {
            if (relates(each, probed, evaluator)) {
              matches.addAll(members);
            }
          });
    } else {
      Collection<Value> keys = relation == Relation.AMONG ? distinct(probed) : List.of(probed);
      keys.forEach(each -> matches.addAll(byKey.getOrDefault(each, List.of())));
    }
    matches.addAll(undecided);
    return matches;
  }

  private boolean relates(Value keyed, Value probed, Evaluator evaluator) {
    return switch (relation) {
      case EQUAL -> keyed.equals(probed);
      case UNEQUAL -> !keyed.equals(probed);
      case AMONG -> evaluator.compounds().contains((Value.Items) probed, keyed);
      case OUTSIDE -> !evaluator.compounds().contains((Value.Items) probed, keyed);
      case CONTAINS -> evaluator.compounds().contains((Value.Items) keyed, probed);
    };
  }

  private void index(Collection<Value> members, Evaluator evaluator) {
    if (indexed) {
      return;
    }
    for (Value member : members) {
      if (evaluator.evaluate(key, Env.EMPTY.with(variable, member)) instanceof Sym.Known known) {
        keyOf.put(member, known.value());
        Collection<Value> keys =
            relation == Relation.CONTAINS ? distinct(known.value()) : List.of(known.value());
        keys.forEach(each -> byKey.computeIfAbsent(each, absent -> new ArrayList<>()).add(member));
      } else {
        undecided.add(member);
      }
    }
    indexed = true;
  }

  private static Set<Value> distinct(Value list) {
    return new LinkedHashSet<>(((Value.Items) list).items());
  }
}
