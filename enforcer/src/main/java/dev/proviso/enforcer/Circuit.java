package dev.proviso.enforcer;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.syntax.Operator;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A folded formula, made ready to be computed many times, from any thread. Logic is three-valued as
 * in the proof: a result is a {@link Fraction}, a {@link Boolean}, another {@link Value}, or null
 * where there is none.
 */
final class Circuit {
  private interface Gate {
    /** {@code computed} holds the results of shared parts. */
    @Nullable Object on(Fraction[] inputs, Object[] computed);
  }

  private static final Object NO_VALUE = new Object();

  private final Gate output;
  private final int sharedParts;

  /**
   * An input is a number, or the position of a selector's choice. The formula binds no variable.
   */
  Circuit(Sym formula, List<FreeVariable> inputs) {
    var wiring = new Wiring(formula, inputs);
    output = wiring.gate(formula);
    sharedParts = wiring.sharedParts;
  }

  /**
   * The formula's value.
   *
   * @throws ArithmeticException if a number grows too large to compute with
   */
  @Nullable Object value(Fraction[] inputs) {
    return output.on(inputs, new Object[sharedParts]);
  }

  boolean isTrue(Fraction[] inputs) {
    return value(inputs) instanceof Boolean truth && truth;
  }

  private static final class Wiring {
    private final List<FreeVariable> variables;
    private final IdentityHashMap<Sym, Integer> uses = new IdentityHashMap<>();
    private final IdentityHashMap<Sym, Gate> gates = new IdentityHashMap<>();
    private int sharedParts;

    Wiring(Sym formula, List<FreeVariable> variables) {
      this.variables = variables;
      Syms.find(formula, Sym.class)
          .forEach(sym -> Syms.parts(sym).forEach(part -> uses.merge(part, 1, Integer::sum)));
    }

    Gate gate(Sym sym) {
      Gate gate = gates.get(sym);
      if (gate == null) {
        boolean shared = uses.getOrDefault(sym, 0) > 1 && !Syms.parts(sym).isEmpty();
        gate = shared ? once(wire(sym), sharedParts++) : wire(sym);
        gates.put(sym, gate);
      }
      return gate;
    }

    private Gate wire(Sym sym) {
      if (sym instanceof Sym.Known known) {
        Object constant = constant(known.value());
        return (inputs, computed) -> constant;
      } else if (sym instanceof FreeVariable variable) {
        int position = variables.indexOf(variable);
        return (inputs, computed) -> inputs[position];
      } else if (sym instanceof Sym.Choice choice) {
        int position = variables.indexOf(choice.selector());
        Gate[] options = gates(choice.options());
        return (inputs, computed) -> options[inputs[position].position()].on(inputs, computed);
      } else if (sym instanceof Sym.Op op) {
        return operation(op.operator(), gates(op.operands()));
      }
      return (inputs, computed) -> null;
    }

    private Gate[] gates(List<Sym> parts) {
      return parts.stream().map(this::gate).toArray(Gate[]::new);
    }
  }

  private static Object constant(Value value) {
    if (value instanceof Value.Num number) {
      return Fraction.of(number.value());
    }
    return value instanceof Value.Bool truth ? Boolean.valueOf(truth.value()) : value;
  }

  private static Gate once(Gate gate, int place) {
    return (inputs, computed) -> {
      if (computed[place] == null) {
        computed[place] = Objects.requireNonNullElse(gate.on(inputs, computed), NO_VALUE);
      }
      return computed[place] == NO_VALUE ? null : computed[place];
    };
  }

  private static Gate operation(Operator operator, Gate[] parts) {
    Gate a = parts[0];
    Gate b = parts[parts.length - 1];
    return switch (operator) {
      case AND, OR -> junction(operator == Operator.OR, parts);
      case NOT -> (in, done) -> a.on(in, done) instanceof Boolean truth ? !truth : null;
      case IF ->
          (in, done) ->
              a.on(in, done) instanceof Boolean truth ? parts[truth ? 1 : 2].on(in, done) : null;
      case DEFINED -> (in, done) -> a.on(in, done) != null;
      case IFF, EQUAL -> (in, done) -> equal(a.on(in, done), b.on(in, done));
      case LESS -> comparison(a, b, order -> order < 0);
      case AT_MOST -> comparison(a, b, order -> order <= 0);
      case NEGATE -> (in, done) -> a.on(in, done) instanceof Fraction x ? x.negate() : null;
      case FLOOR -> (in, done) -> a.on(in, done) instanceof Fraction x ? x.floor() : null;
      case ADD -> sum(parts);
      case MULTIPLY -> binary(a, b, Fraction::times);
      case DIVIDE -> binary(a, b, (x, y) -> y.signum() == 0 ? null : x.over(y));
      case REMAINDER ->
          binary(
              a, b, (x, y) -> y.signum() == 0 ? null : x.plus(x.over(y).floor().times(y).negate()));
      default -> throw new IllegalArgumentException(operator + " is not left by folding");
    };
  }

  private static Gate junction(boolean decisive, Gate[] parts) {
    return (inputs, computed) -> {
      Boolean result = !decisive;
      for (Gate part : parts) {
        if (!(part.on(inputs, computed) instanceof Boolean truth)) {
          result = null;
        } else if (truth == decisive) {
          return truth;
        }
      }
      return result;
    };
  }

  /** In halves, so that a long sum stays shallow. */
  private static Gate sum(Gate[] terms) {
    int half = terms.length / 2;
    return half == 0
        ? terms[0]
        : binary(
            sum(Arrays.copyOf(terms, half)),
            sum(Arrays.copyOfRange(terms, half, terms.length)),
            Fraction::plus);
  }

  private static @Nullable Boolean equal(@Nullable Object a, @Nullable Object b) {
    if (a == null || b == null) {
      return null;
    }
    return (a instanceof Fraction x && b instanceof Fraction y) ? x.compare(y) == 0 : a.equals(b);
  }

  private static Gate comparison(Gate a, Gate b, IntPredicate test) {
    return binary(a, b, (x, y) -> test.test(x.compare(y)));
  }

  private interface Operation {
    @Nullable Object of(Fraction x, Fraction y);
  }

  private static Gate binary(Gate a, Gate b, Operation operation) {
    return (inputs, computed) ->
        a.on(inputs, computed) instanceof Fraction x && b.on(inputs, computed) instanceof Fraction y
            ? operation.of(x, y)
            : null;
  }
}
