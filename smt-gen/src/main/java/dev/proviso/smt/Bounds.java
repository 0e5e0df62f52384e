package dev.proviso.smt;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.syntax.Operator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Rough bounds on residuals while only some variables have values. False is 0 and true is 1. */
final class Bounds {
  private record Interval(double low, double high) {
    static Interval exactly(double value) {
      return new Interval(value, value);
    }

    static Interval truth(boolean certain, boolean possible) {
      return new Interval(certain ? 1 : 0, possible ? 1 : 0);
    }

    boolean isTrue() {
      return low > 0.5;
    }

    boolean isFalse() {
      return high < 0.5;
    }
  }

  private static final Interval ANY =
      new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  private static final double ROUNDING = 1e-12;

  private final Map<FreeVariable, Integer> positions = new HashMap<>();
  private final Map<Value, Interval> constants = new HashMap<>();
  private long steps;

  void set(FreeVariable variable, int position) {
    positions.put(variable, position);
  }

  boolean mayBeTrue(Sym formula) {
    return !of(formula).isFalse();
  }

  long steps() {
    return steps;
  }

  private Interval of(Sym sym) {
    steps++;
    if (sym instanceof Sym.Op op) {
      return of(op.operator(), op.operands());
    } else if (sym instanceof Sym.Known known) {
      return known.value() instanceof Value.Bool bool
          ? Interval.truth(bool.value(), bool.value())
          : constant(known.value());
    } else if (sym instanceof Sym.Choice choice) {
      Integer position = positions.get(choice.selector());
      return position == null ? ANY : of(choice.options().get(position));
    }
    Integer position = sym instanceof FreeVariable variable ? positions.get(variable) : null;
    return position == null ? ANY : Interval.exactly(position);
  }

  /** Values that are not numbers are numbered, as only = compares them. */
  private Interval constant(Value value) {
    int next = constants.size();
    return constants.computeIfAbsent(
        value,
        key -> Interval.exactly(key instanceof Value.Num n ? n.value().doubleValue() : next));
  }

  private Interval of(Operator operator, List<Sym> operands) {
    Interval a = of(operands.get(0));
    if (operator == Operator.IF) {
      return a.isTrue() || a.isFalse()
          ? of(operands.get(a.isTrue() ? 1 : 2))
          : hull(of(operands.get(1)), of(operands.get(2)));
    } else if (operands.size() == 1) {
      return switch (operator) {
        case NOT -> Interval.truth(a.isFalse(), !a.isTrue());
        case NEGATE -> new Interval(-a.high(), -a.low());
        case ADD -> a;
        default -> ANY;
      };
    }
    for (int i = 1; i < operands.size(); i++) {
      a = combine(operator, a, of(operands.get(i)));
    }
    return a;
  }

  private static Interval combine(Operator operator, Interval a, Interval b) {
    return switch (operator) {
      case AND -> Interval.truth(a.isTrue() && b.isTrue(), !a.isFalse() && !b.isFalse());
      case OR -> Interval.truth(a.isTrue() || b.isTrue(), !a.isFalse() || !b.isFalse());
      case ADD -> new Interval(a.low() + b.low(), a.high() + b.high());
      case LESS -> Interval.truth(below(a.high(), b.low()), below(a.low(), b.high()));
      case AT_MOST -> Interval.truth(!below(b.low(), a.high()), !below(b.high(), a.low()));
      case EQUAL, IFF ->
          Interval.truth(
              !below(a.low(), b.high()) && !below(b.low(), a.high()),
              !below(a.high(), b.low()) && !below(b.high(), a.low()));
      case MULTIPLY ->
          b.low() == b.high() ? scaled(a, b.low()) : a.low() == a.high() ? scaled(b, a.low()) : ANY;
      case DIVIDE -> b.low() == b.high() && b.low() != 0 ? scaled(a, 1 / b.low()) : ANY;
      default -> ANY;
    };
  }

  private static boolean below(double a, double b) {
    return a < b && (Double.isInfinite(b - a) || b - a > ROUNDING * Math.abs(b));
  }

  private static Interval scaled(Interval a, double factor) {
    return factor == 0
        ? Interval.exactly(0)
        : hull(Interval.exactly(a.low() * factor), Interval.exactly(a.high() * factor));
  }

  private static Interval hull(Interval a, Interval b) {
    return new Interval(Math.min(a.low(), b.low()), Math.max(a.high(), b.high()));
  }
}
