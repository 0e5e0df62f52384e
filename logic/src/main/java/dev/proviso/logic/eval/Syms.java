package dev.proviso.logic.eval;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.syntax.Operator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sosy_lab.common.rationals.Rational;

/** Walks over residuals. Shared parts are visited once. */
public final class Syms {
  private Syms() {}

  /** The residuals directly inside. The formula of {@link Sym.AllRuns} is not one of them. */
  public static List<Sym> parts(Sym sym) {
    if (sym instanceof Sym.Op op) {
      return op.operands();
    } else if (sym instanceof Sym.Bound bound) {
      return List.of(bound.body());
    } else if (sym instanceof Sym.Choice choice) {
      return Stream.concat(Stream.of(choice.selector()), choice.options().stream()).toList();
    } else if (sym instanceof Sym.Parts parts) {
      return List.copyOf(parts.fields().values());
    }
    return sym instanceof Sym.Members members ? List.of(members.otherwise()) : List.of();
  }

  /** The parts of one class, at any depth. */
  public static <T extends Sym> List<T> find(Sym sym, Class<T> kind) {
    if (sym instanceof Sym.Known || sym instanceof Sym.AllRuns) {
      return kind.isInstance(sym) ? List.of(kind.cast(sym)) : List.of();
    }
    var found = new ArrayList<T>();
    collect(sym, kind, Collections.newSetFromMap(new IdentityHashMap<>()), found);
    return found;
  }

  private static <T> void collect(Sym sym, Class<T> kind, Set<Sym> seen, List<T> found) {
    if (!(sym instanceof Sym.Known) && seen.add(sym)) {
      if (kind.isInstance(sym)) {
        found.add(kind.cast(sym));
      }
      parts(sym).forEach(part -> collect(part, kind, seen, found));
    }
  }

  /** The distinct variables that no quantifier inside binds. */
  public static Set<FreeVariable> freeVariables(Sym sym) {
    var free = new LinkedHashSet<>(find(sym, FreeVariable.class));
    find(sym, Sym.Bound.class).forEach(bound -> bound.variables().forEach(free::remove));
    return free;
  }

  /** Stands in for a residual that had to be a known value and is not. */
  public static Sym.Missing whyOpen(Sym sym) {
    for (FreeVariable variable : find(sym, FreeVariable.class)) {
      if (variable.origin() instanceof FreeVariable.Output output) {
        return Unwritten.pending(output);
      }
    }
    return find(sym, Sym.Missing.class).stream()
        .filter(
            missing -> missing.cause() != Sym.Missing.Cause.ABSENT || sym instanceof Sym.Missing)
        .findFirst()
        .orElse(
            Sym.Missing.undecided(
                "an index or an argument depends on a quantified number or on a run"));
  }

  /** A formula that is the same in every state, without its temporal operators. */
  public static Sym withoutTime(Sym sym) {
    if (sym instanceof Sym.Bound bound) {
      return Folding.bound(bound.universal(), bound.variables(), withoutTime(bound.body()));
    }
    if (!(sym instanceof Sym.Op op)
        || find(op, Sym.Op.class).stream().noneMatch(o -> o.operator().isTemporal())) {
      return sym;
    }
    List<Sym> operands = op.operands().stream().map(Syms::withoutTime).toList();
    if (op.operator() == Operator.WEAK_UNTIL) {
      return Folding.apply(Operator.OR, operands);
    }
    return op.operator().isTemporal()
        ? operands.get(operands.size() - 1)
        : Folding.apply(op.operator(), operands);
  }

  /** Puts values in for variables, and folds. */
  public static Sym assign(Sym sym, Map<FreeVariable, Value> values) {
    return replace(
        sym,
        leaf ->
            leaf instanceof FreeVariable v && values.containsKey(v)
                ? new Sym.Known(values.get(v))
                : leaf);
  }

  /** Replaces the leaves (variables, calls, searches, missing values), and folds. */
  public static Sym replace(Sym sym, UnaryOperator<Sym> leaves) {
    return parts(sym).isEmpty() ? leaves.apply(sym) : replace(sym, leaves, new IdentityHashMap<>());
  }

  private static Sym replace(Sym sym, UnaryOperator<Sym> leaves, Map<Sym, Sym> done) {
    Sym result = sym instanceof Sym.Known ? sym : done.get(sym);
    if (result != null) {
      return result;
    }
    if (sym instanceof Sym.Op op) {
      result =
          replaceOperands(
              op, op.operands().stream().map(part -> replace(part, leaves, done)).toList());
    } else if (sym instanceof Sym.Bound bound) {
      result =
          Folding.bound(bound.universal(), bound.variables(), replace(bound.body(), leaves, done));
    } else if (sym instanceof Sym.Choice choice) {
      result =
          leaves.apply(choice.selector()) instanceof Sym.Known chosen
              ? replace(
                  choice.options().get(choice.selector().choices().indexOf(chosen.value())),
                  leaves,
                  done)
              : Folding.choice(
                  choice.selector(),
                  choice.options().stream().map(o -> replace(o, leaves, done)).toList());
    } else {
      result = leaves.apply(sym);
    }
    done.put(sym, result);
    return result;
  }

  /**
   * An equality of two selectors compares positions, so one that got a value becomes its position.
   */
  private static Sym replaceOperands(Sym.Op op, List<Sym> operands) {
    if (!(op.operands().get(0) instanceof FreeVariable first)
        || first.choices().isEmpty()
        || operands.equals(op.operands())) {
      return Folding.apply(op.operator(), operands);
    }
    var positions = new ArrayList<Sym>();
    for (int i = 0; i < operands.size(); i++) {
      FreeVariable selector = (FreeVariable) op.operands().get(i);
      List<Sym> all =
          IntStream.range(0, selector.choices().size())
              .<Sym>mapToObj(k -> Sym.of(Rational.of(k)))
              .toList();
      positions.add(
          operands.get(i) instanceof Sym.Known known
              ? all.get(selector.choices().indexOf(known.value()))
              : Folding.choice(selector, all));
    }
    return Folding.apply(op.operator(), positions);
  }
}
