package dev.proviso.logic.term;

import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.type.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Questions about terms. */
public final class Terms {
  private Terms() {}

  /** The term and all that it rests on: its parts, and the functions and sorts that it uses. */
  public static List<Term> reach(Collection<Term> terms) {
    Set<Term> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    var found = new ArrayList<Term>();
    var pending = new ArrayDeque<>(terms);
    while (!pending.isEmpty()) {
      Term term = pending.remove();
      if (seen.add(term)) {
        found.add(term);
        pending.addAll(term.parts());
        sorts(term).forEach(sort -> pending.addAll(conditions(sort)));
        if (term instanceof Term.DefinedCall call) {
          pending.add(call.function().body());
        }
      }
    }
    return found;
  }

  /** The conditions that select the members of a sort. */
  public static List<Term> conditions(Sort sort) {
    var conditions = new ArrayList<Term>();
    for (Sort s = sort; s instanceof Sort.Selected selected; s = selected.variable().sort()) {
      conditions.add(selected.condition());
    }
    return conditions;
  }

  private static List<Sort> sorts(Term term) {
    List<Binder> binders = List.of();
    if (term instanceof Term.InSort test) {
      return List.of(test.sort());
    } else if (term instanceof Term.Quantified quantified) {
      binders = quantified.variables();
    } else if (term instanceof Term.DefinedCall call) {
      binders = call.function().parameters();
    } else if (term instanceof Term.RuntimeCall call) {
      binders = call.function().parameters();
    }
    return binders.stream().map(Binder::sort).toList();
  }

  /** The properties that the terms read. */
  public static Set<Access> reads(Collection<Term> terms) {
    var reads = new LinkedHashSet<Access>();
    for (Term term : reach(terms)) {
      if (term instanceof Term.Read read && read.target().type() instanceof Type.Elements of) {
        reads.addAll(Access.withDefaults(of.kinds(), read.property()));
      }
    }
    return reads;
  }

  public static List<RuntimeFunction> runtimeFunctions(Term term) {
    return reach(List.of(term)).stream()
        .filter(Term.RuntimeCall.class::isInstance)
        .map(call -> ((Term.RuntimeCall) call).function())
        .distinct()
        .toList();
  }

  public static boolean speaksOfTrace(Term term) {
    return term.level() != Level.STATIC
        && runtimeFunctions(term).stream().anyMatch(f -> f.level() == Level.TRACE);
  }

  /** The variables that the term uses and does not bind. */
  public static Set<Binder> freeVariables(Term term) {
    var free = new HashSet<Binder>();
    if (term instanceof Term.Variable variable) {
      free.add(variable.binder());
    }
    term.parts().forEach(part -> free.addAll(freeVariables(part)));
    if (term instanceof Term.Quantified quantified) {
      quantified.variables().forEach(free::remove);
    }
    return free;
  }

  public static boolean is(Term term, Operator operator) {
    return term instanceof Term.Operation operation && operation.operator() == operator;
  }

  /** Terms whose conjunction is {@code term}. */
  public static List<Term> conjuncts(Term term) {
    return is(term, Operator.AND)
        ? term.parts().stream().flatMap(part -> conjuncts(part).stream()).toList()
        : List.of(term);
  }

  public static Term and(Term first, Term second) {
    return new Term.Operation(first.span(), Type.BOOL, Operator.AND, List.of(first, second));
  }

  /** The negation, pushed inward as far as that yields conjuncts or equalities. */
  public static Term not(Term term) {
    List<Term> parts = term.parts();
    if (is(term, Operator.NOT)) {
      return parts.get(0);
    } else if (is(term, Operator.IMPLIES)) {
      return and(parts.get(0), not(parts.get(1)));
    } else if (is(term, Operator.OR)) {
      return new Term.Operation(
          term.span(), Type.BOOL, Operator.AND, parts.stream().map(Terms::not).toList());
    } else if (is(term, Operator.UNEQUAL) || is(term, Operator.EQUAL)) {
      Operator opposite = is(term, Operator.EQUAL) ? Operator.UNEQUAL : Operator.EQUAL;
      return new Term.Operation(term.span(), Type.BOOL, opposite, parts);
    }
    return new Term.Operation(term.span(), Type.BOOL, Operator.NOT, List.of(term));
  }
}
