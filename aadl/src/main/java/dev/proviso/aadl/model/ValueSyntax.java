package dev.proviso.aadl.model;

import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.StringJoiner;
import org.sosy_lab.common.rationals.Rational;

/** Writes values as AADL source text. */
public final class ValueSyntax {
  private ValueSyntax() {}

  /**
   * The value as it would stand after {@code =>} in the root's properties. A number takes the
   * largest unit that suits it. It is exact, unless it has no finite decimal form.
   */
  public static String of(Value value, PropertyType type) {
    if (value instanceof Value.Num number) {
      return number(number.value(), (PropertyType.NumberType) type);
    }
    if (value instanceof Value.Range range) {
      PropertyType.NumberType of = ((PropertyType.RangeType) type).of();
      return number(range.min(), of) + " .. " + number(range.max(), of);
    }
    if (value instanceof Value.Items list) {
      PropertyType of = ((PropertyType.ListType) type).of();
      return list.items().stream().map(item -> of(item, of)).collect(joining(", ", "(", ")"));
    }
    if (value instanceof Value.Fields record) {
      return fields(record, (PropertyType.RecordType) type);
    }
    if (value instanceof Value.Ref reference) {
      return "reference (" + reference.element().path() + ")";
    }
    if (value instanceof Value.Literal literal) {
      return ((PropertyType.EnumType) type)
          .literals().stream()
              .filter(literal.name()::equalsIgnoreCase)
              .findFirst()
              .orElse(literal.name());
    }
    if (value instanceof Value.Text text) {
      return type instanceof PropertyType.ClassifierType
          ? "classifier (" + text.value() + ")"
          : quoted(text.value());
    }
    return String.valueOf(((Value.Bool) value).value());
  }

  private static String fields(Value.Fields record, PropertyType.RecordType type) {
    var text = new StringJoiner(" ", "[", "]");
    type.fields()
        .forEach(
            (name, fieldType) -> {
              Value field = record.fields().get(name);
              if (field != null) {
                text.add(name + " => " + of(field, fieldType) + ";");
              }
            });
    return text.toString();
  }

  private static String quoted(String text) {
    String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"");
    return '"' + escaped.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t") + '"';
  }

  private static String number(Rational value, PropertyType.NumberType type) {
    String unit = "";
    Rational best = value;
    for (var candidate : type.units().map(Units::factors).orElse(Map.of()).entrySet()) {
      Rational scaled = value.divides(candidate.getValue());
      if (unit.isEmpty()
          || (suits(scaled, type.integer()) && scaled.abs().compareTo(best.abs()) < 0)) {
        unit = " " + candidate.getKey();
        best = scaled;
      }
    }
    String digits = Decimals.of(best).toPlainString();
    return (type.integer() || digits.contains(".") ? digits : digits + ".0") + unit;
  }

  private static boolean suits(Rational scaled, boolean integer) {
    return integer
        ? scaled.isIntegral()
        : scaled.abs().compareTo(Rational.ONE) >= 0 && scaled.times(Rational.of(1000)).isIntegral();
  }
}
