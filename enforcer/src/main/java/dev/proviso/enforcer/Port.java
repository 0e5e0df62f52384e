package dev.proviso.enforcer;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.enforcer.Signal;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.type.ValueText;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts one signal's values between a caller's form and a circuit's. */
final class Port {
  private static final int MAX_DIGITS = 100;

  /** Above that of any double. */
  private static final int MAX_EXPONENT = 400;

  private final Signal signal;
  private final Fraction scale;
  private final List<Value> choices;

  Port(Signal signal) {
    this.signal = signal;
    this.scale = Fraction.of(signal.scale());
    this.choices = choicesOf(signal);
  }

  /** Empty for a number. */
  static List<Value> choicesOf(Signal signal) {
    return signal.sort() instanceof Sort.Finite finite ? finite.values() : List.of();
  }

  String name() {
    return signal.name();
  }

  /** The value in its one form: a decimal, a truth value, or a literal as it is declared. */
  Object check(@Nullable Object given) throws MalformedException {
    if (given == null) {
      throw problem("has no value");
    } else if (choices.isEmpty()) {
      return number(given);
    }
    int position = position(given);
    if (position < 0) {
      throw problem(
          "must be " + choices.stream().map(c -> shown(c).toString()).collect(joining(" or ")));
    }
    return shown(choices.get(position));
  }

  /** For a value that {@link #check} or {@link #output} gave. */
  Fraction input(Object checked) {
    return checked instanceof BigDecimal number
        ? Fraction.of(number).times(scale)
        : Fraction.of(position(checked));
  }

  /** A circuit's result in the caller's form; null if the signal cannot have it. */
  @Nullable Object output(@Nullable Object result, RoundingMode rounding) {
    if (result instanceof Fraction number) {
      return isInt()
          ? number.decimal(rounding).setScale(0, rounding)
          : number.over(scale).decimal(rounding);
    }
    return result instanceof Value literal && choices.contains(literal)
        ? shown(literal)
        : result instanceof Boolean ? result : null;
  }

  private BigDecimal number(Object given) throws MalformedException {
    BigDecimal number;
    if (given instanceof Double || given instanceof Float) {
      double binary = ((Number) given).doubleValue();
      if (!Double.isFinite(binary)) {
        throw problem("is not a finite number");
      }
      number = new BigDecimal(binary);
    } else if (given instanceof BigDecimal decimal) {
      // A subclass could show one value to the check and another to the actuator.
      number = withinLimits(new BigDecimal(decimal.unscaledValue(), decimal.scale()));
    } else if (given instanceof BigInteger whole) {
      number = withinLimits(new BigDecimal(whole));
    } else if (given instanceof Long
        || given instanceof Integer
        || given instanceof Short
        || given instanceof Byte) {
      number = BigDecimal.valueOf(((Number) given).longValue());
    } else {
      throw problem("is not a number");
    }
    if (isInt() && !Fraction.of(number).isWhole()) {
      throw problem("is not a whole number");
    }
    return isInt() ? number.setScale(0, RoundingMode.UNNECESSARY) : number;
  }

  private BigDecimal withinLimits(BigDecimal number) throws MalformedException {
    if (number.unscaledValue().bitLength() > 4 * MAX_DIGITS || number.precision() > MAX_DIGITS) {
      throw problem("has more than " + MAX_DIGITS + " digits");
    } else if (Math.abs(number.precision() - 1L - number.scale()) > MAX_EXPONENT) {
      throw problem("has an exponent beyond " + MAX_EXPONENT);
    }
    return number;
  }

  private boolean isInt() {
    return signal.sort().type().equals(Type.INT);
  }

  private int position(Object given) {
    if (given instanceof Boolean truth) {
      return choices.indexOf(new Value.Bool(truth));
    }
    return given instanceof String name ? choices.indexOf(new Value.Literal(Names.key(name))) : -1;
  }

  private Object shown(Value choice) {
    return choice instanceof Value.Bool truth
        ? Boolean.valueOf(truth.value())
        : ValueText.of(choice, signal.sort().type());
  }

  private MalformedException problem(String what) {
    return new MalformedException(signal.name() + " " + what);
  }
}
