package dev.proviso.analyses;

import dev.proviso.aadl.model.Decimals;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.PropertyType;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.model.ValueSyntax;
import dev.proviso.aadl.property.ElementKinds;
import dev.proviso.aadl.source.Names;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.sosy_lab.common.rationals.Rational;

/** Checks that a value has a property's type, and that AADL text can state it exactly. */
public final class ValueFit {
  private static final Pattern CLASSIFIER =
      Pattern.compile("(?:[A-Za-z]\\w*+::)++[A-Za-z]\\w*+(?:\\.[A-Za-z]\\w*+)?");
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cs}&&[^\\n\\r\\t]]");

  /** Lists of references can be long, and many lists can name the same elements. */
  private final IdentityHashMap<PropertyType, Map<Element, Boolean>> referable =
      new IdentityHashMap<>();

  ValueFit() {}

  /** What is wrong with it, if anything. */
  Optional<String> fault(Value value, PropertyType type) {
    if (value instanceof Value.Num number && type instanceof PropertyType.NumberType numbers) {
      return fault(number.value(), numbers);
    } else if (value instanceof Value.Range range
        && type instanceof PropertyType.RangeType ranges) {
      return fault(range.min(), ranges.of())
          .or(() -> fault(range.max(), ranges.of()))
          .or(() -> unless(range.min().compareTo(range.max()) <= 0, "its min is above its max"));
    } else if (value instanceof Value.Items list && type instanceof PropertyType.ListType lists) {
      return list.items().stream().flatMap(item -> fault(item, lists.of()).stream()).findFirst();
    } else if (value instanceof Value.Fields record && type instanceof PropertyType.RecordType of) {
      return fault(record, of);
    } else if (value instanceof Value.Literal literal && type instanceof PropertyType.EnumType of) {
      return unless(
          of.literals().stream().map(Names::key).anyMatch(literal.name()::equals),
          literal.name() + " is not " + expected(type));
    } else if (value instanceof Value.Ref ref && type instanceof PropertyType.ReferenceType of) {
      return mayRefer(of, ref.element())
          ? Optional.empty()
          : Optional.of("it may not refer to " + ref.element().path());
    } else if (value instanceof Value.Text text && type instanceof PropertyType.ClassifierType) {
      return unless(CLASSIFIER.matcher(text.value()).matches(), "it must be " + expected(type));
    } else if (value instanceof Value.Text text && type instanceof PropertyType.StringType) {
      return unless(!CONTROL.matcher(text.value()).find(), "it has a control character");
    }
    return unless(
        value instanceof Value.Bool && type instanceof PropertyType.BooleanType,
        "it must be " + expected(type));
  }

  private Optional<String> fault(Value.Fields record, PropertyType.RecordType type) {
    for (Map.Entry<String, Value> field : record.fields().entrySet()) {
      PropertyType declared = type.fields().get(field.getKey());
      Optional<String> fault =
          declared == null
              ? Optional.of("it has no field " + field.getKey())
              : fault(field.getValue(), declared);
      if (fault.isPresent()) {
        return fault;
      }
    }
    return unless(!record.fields().isEmpty(), "a record needs at least one field");
  }

  private static Optional<String> fault(Rational number, PropertyType.NumberType type) {
    BigDecimal decimal = Decimals.of(number);
    String shown = decimal.toPlainString();
    if (type.integer() && !number.isIntegral()) {
      return Optional.of(shown + " is not " + expected(type));
    } else if (!Decimals.exact(decimal).equals(number)) {
      return Optional.of(number + " has no exact decimal form");
    }
    return type.bounds()
        .filter(bounds -> number.compareTo(bounds.min()) < 0 || number.compareTo(bounds.max()) > 0)
        .map(
            bounds ->
                shown + " is outside " + ValueSyntax.of(bounds, new PropertyType.RangeType(type)));
  }

  private boolean mayRefer(PropertyType.ReferenceType type, Element element) {
    return referable
        .computeIfAbsent(type, key -> new HashMap<>())
        .computeIfAbsent(
            element,
            key -> key.parent().isPresent() && new ElementKinds(type.kinds()).includes(key));
  }

  private static Optional<String> unless(boolean fine, String fault) {
    return fine ? Optional.empty() : Optional.of(fault);
  }

  /** The values of a type, in words that suit both Java and JSON. */
  public static String expected(PropertyType type) {
    if (type instanceof PropertyType.NumberType number) {
      return (number.integer() ? "a whole number" : "a number")
          + number
              .units()
              .map(units -> " of " + units.factors().keySet().iterator().next())
              .orElse("");
    } else if (type instanceof PropertyType.EnumType choice) {
      return "one of " + String.join(", ", choice.literals());
    } else if (type instanceof PropertyType.RangeType) {
      return "a range, with a min and a max";
    } else if (type instanceof PropertyType.ListType) {
      return "a list";
    } else if (type instanceof PropertyType.RecordType record) {
      return "a record with fields among " + String.join(", ", record.fields().keySet());
    } else if (type instanceof PropertyType.ReferenceType) {
      return "the path of an element";
    } else if (type instanceof PropertyType.ClassifierType) {
      return "the qualified name of a classifier";
    }
    return type instanceof PropertyType.StringType ? "a string" : "true or false";
  }
}
