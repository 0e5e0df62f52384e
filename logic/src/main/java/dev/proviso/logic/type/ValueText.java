package dev.proviso.logic.type;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Units;
import dev.proviso.aadl.model.Value;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sosy_lab.common.rationals.Rational;

/** Writes values for people: in a fitting unit, and with names as they were declared. */
public final class ValueText {
  private static final int LISTED_ITEMS = 8;
  private static final MathContext SHOWN_DIGITS = new MathContext(6);

  private ValueText() {}

  public static String of(Value value, Type type) {
    if (value instanceof Value.Bool bool) {
      return String.valueOf(bool.value());
    } else if (value instanceof Value.Num number) {
      return quantity(
          number.value(), type instanceof Type.Numeric n ? n.dimension() : Dimension.NONE);
    } else if (value instanceof Value.Text text) {
      return '"' + text.value() + '"';
    } else if (value instanceof Value.Literal literal) {
      List<String> declared = type instanceof Type.Enumerated e ? e.literals() : List.of();
      return declared.stream()
          .filter(literal.name()::equalsIgnoreCase)
          .findFirst()
          .orElse(literal.name());
    } else if (value instanceof Value.Ref reference) {
      return reference.element().path();
    } else if (value instanceof Value.Range range) {
      Dimension dimension = type instanceof Type.RangeOf r ? r.bound().dimension() : Dimension.NONE;
      return quantity(range.min(), dimension) + " .. " + quantity(range.max(), dimension);
    } else if (value instanceof Value.Items list) {
      Type item = type instanceof Type.ListOf l ? l.item() : Type.NOTHING;
      int more = list.items().size() - LISTED_ITEMS;
      return list.items().stream()
          .limit(LISTED_ITEMS)
          .map(each -> of(each, item))
          .collect(joining(", ", "(", more > 0 ? ", and " + more + " more)" : ")"));
    }
    Map<String, Type> fields = type instanceof Type.RecordOf r ? r.fields() : Map.of();
    return ((Value.Fields) value)
        .fields().entrySet().stream()
            .map(
                f ->
                    f.getKey()
                        + " => "
                        + of(f.getValue(), fields.getOrDefault(f.getKey(), Type.NOTHING)))
            .collect(joining("; ", "[", "]"));
  }

  /** A time that is given in picoseconds. */
  public static String time(Rational picoseconds) {
    var factors = new LinkedHashMap<String, Rational>();
    Rational factor = Rational.ONE;
    for (String unit : List.of("ps", "ns", "us", "ms", "sec")) {
      factors.put(unit, factor);
      factor = factor.times(Rational.of(1000));
    }
    return picoseconds.signum() == 0
        ? "0 ms"
        : quantity(picoseconds, Dimension.of(new Units("time", factors)));
  }

  /** A number that is given in the base units of its dimension. */
  public static String quantity(Rational value, Dimension dimension) {
    if (dimension.powers().isEmpty() || value.signum() == 0) {
      return number(value);
    }
    Optional<Units> simple = dimension.simple();
    if (simple.isPresent()) {
      Map.Entry<String, Rational> unit = fittingUnit(value.abs(), simple.get());
      return number(value.divides(unit.getValue())) + " " + unit.getKey();
    }
    var units = new StringBuilder();
    var divisors = new StringBuilder();
    Rational scaled = value;
    for (Map.Entry<Units, Integer> power : dimension.powers().entrySet()) {
      // Rates read better per second than per picosecond.
      Map<String, Rational> factors = power.getKey().factors();
      String unit = factors.containsKey("sec") ? "sec" : factors.keySet().iterator().next();
      Rational factor = requireNonNull(factors.get(unit));
      for (int i = 0; i < Math.abs(power.getValue()); i++) {
        scaled = power.getValue() > 0 ? scaled.divides(factor) : scaled.times(factor);
        (power.getValue() > 0 ? units.append(' ') : divisors.append('/')).append(unit);
      }
    }
    return number(scaled) + units + divisors;
  }

  /** The largest unit in which the size is at least 1 and reads as a short decimal, if any does. */
  private static Map.Entry<String, Rational> fittingUnit(Rational size, Units units) {
    List<Map.Entry<String, Rational>> fitting =
        units.factors().entrySet().stream()
            .filter(unit -> unit.getValue().signum() > 0 && unit.getValue().compareTo(size) <= 0)
            .sorted(Map.Entry.<String, Rational>comparingByValue().reversed())
            .toList();
    if (fitting.isEmpty()) {
      return units.factors().entrySet().iterator().next();
    }
    return fitting.stream()
        .limit(2)
        .filter(unit -> size.divides(unit.getValue()).times(Rational.of(1000)).isIntegral())
        .findFirst()
        .orElse(fitting.get(0));
  }

  /** The exact decimal, or a rounded one after a tilde. */
  public static String number(Rational value) {
    var numerator = new BigDecimal(value.getNum());
    var denominator = new BigDecimal(value.getDen());
    BigDecimal quotient = numerator.divide(denominator, MathContext.DECIMAL128);
    if (value.isIntegral() || quotient.multiply(denominator).compareTo(numerator) == 0) {
      return (value.isIntegral() ? numerator : quotient.stripTrailingZeros()).toPlainString();
    }
    return "~" + quotient.round(SHOWN_DIGITS).toPlainString();
  }
}
