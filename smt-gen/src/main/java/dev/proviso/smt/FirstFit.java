package dev.proviso.smt;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.Folding;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.type.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Looks for values by giving each variable the first one that rules nothing out. That solves most
 * large assignment problems at once, where Z3 needs seconds or more. It proves nothing when it
 * fails, and what it finds is checked exactly.
 */
final class FirstFit {
  private static final int ALTERNATIVES_TRIED = 2;
  private static final long MAX_STEPS = 60_000_000;
  private static final List<Value> TRUTH_VALUES = List.of(Sym.FALSE.value(), Sym.TRUE.value());

  private FirstFit() {}

  static Optional<Map<FreeVariable, Value>> find(
      List<Constraint> constraints, Set<FreeVariable> variables) {
    if (variables.stream().anyMatch(variable -> optionsOf(variable).isEmpty())) {
      return Optional.empty();
    }
    var conjuncts = new ArrayList<Sym>();
    for (Constraint constraint : constraints) {
      boolean wanted =
          constraint.demand() == Constraint.Demand.TRUE
              || constraint.demand() == Constraint.Demand.NOT_FALSE;
      split(constraint.formula(), wanted, conjuncts);
    }
    // To break a conjunction, aim at one of its parts: bounds say little about a wide disjunction.
    Sym last = conjuncts.get(conjuncts.size() - 1);
    List<Sym> cases =
        isOp(last, Operator.NOT) && isOp(Syms.parts(last).get(0), Operator.AND)
            ? Syms.parts(Syms.parts(last).get(0))
            : List.of();
    if (cases.isEmpty()) {
      return assign(conjuncts, variables);
    }
    return cases.stream()
        .limit(ALTERNATIVES_TRIED)
        .map(
            target -> {
              var aimed = new ArrayList<Sym>();
              split(target, false, aimed);
              aimed.addAll(conjuncts.subList(0, conjuncts.size() - 1));
              return assign(aimed, variables);
            })
        .flatMap(Optional::stream)
        .findFirst();
  }

  private static void split(Sym formula, boolean wanted, List<Sym> conjuncts) {
    if (isOp(formula, Operator.NOT)) {
      split(Syms.parts(formula).get(0), !wanted, conjuncts);
    } else if (isOp(formula, wanted ? Operator.AND : Operator.OR)) {
      Syms.parts(formula).forEach(part -> split(part, wanted, conjuncts));
    } else {
      conjuncts.add(wanted ? formula : Folding.not(formula));
    }
  }

  private static Optional<Map<FreeVariable, Value>> assign(
      List<Sym> conjuncts, Set<FreeVariable> variables) {
    var uses = new LinkedHashMap<FreeVariable, List<Sym>>();
    for (Sym conjunct : conjuncts) {
      Syms.find(conjunct, FreeVariable.class)
          .forEach(v -> uses.computeIfAbsent(v, key -> new ArrayList<>()).add(conjunct));
    }
    variables.forEach(variable -> uses.putIfAbsent(variable, List.of()));
    var bounds = new Bounds();
    var values = new LinkedHashMap<FreeVariable, Value>();
    // Truth values go first, as they tend to switch the constraints on the selectors on and off.
    for (FreeVariable variable :
        uses.keySet().stream().sorted(Comparator.comparing(v -> !v.choices().isEmpty())).toList()) {
      List<Value> options = optionsOf(variable);
      for (int i = 0; i < options.size() && !values.containsKey(variable); i++) {
        bounds.set(variable, i);
        if (uses.getOrDefault(variable, List.of()).stream().allMatch(bounds::mayBeTrue)) {
          values.put(variable, options.get(i));
        }
      }
      if (!values.containsKey(variable) || bounds.steps() > MAX_STEPS) {
        return Optional.empty();
      }
    }
    return conjuncts.stream().allMatch(conjunct -> Syms.assign(conjunct, values).isTrue())
        ? Optional.of(values)
        : Optional.empty();
  }

  private static List<Value> optionsOf(FreeVariable variable) {
    return variable.type() == Type.BOOL ? TRUTH_VALUES : variable.choices();
  }

  private static boolean isOp(Sym sym, Operator operator) {
    return sym instanceof Sym.Op op && op.operator() == operator;
  }
}
