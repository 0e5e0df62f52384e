package dev.proviso.aadl.property;

import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.syntax.ElementPath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.sosy_lab.common.rationals.Rational;

/** A checked property value. Only what depends on the instance is left to evaluate. */
public sealed interface ValueTerm {
  /** A value that is the same everywhere. */
  record Known(Value value) implements ValueTerm {}

  /** A value that cannot be known. */
  record Unknowable(String reason) implements ValueTerm {}

  /** A path to an element, which should be one of {@code kinds}. */
  record Reference(ElementPath path, ElementKinds kinds) implements ValueTerm {}

  /** The value of another property of the same element. */
  record OtherProperty(PropertyDefinition property, Location at) implements ValueTerm {}

  /** A value made of others, such as a list. {@code combine} may throw {@link Unresolved}. */
  record Composite(List<ValueTerm> parts, Function<List<Value>, Value> combine)
      implements ValueTerm {}

  /** The composite of these parts, worked out now if all are known. */
  static ValueTerm of(List<ValueTerm> parts, Function<List<Value>, Value> combine) {
    List<Value> values = new ArrayList<>(parts.size());
    for (ValueTerm part : parts) {
      if (!(part instanceof Known known)) {
        return new Composite(List.copyOf(parts), combine);
      }
      values.add(known.value());
    }
    return new Known(combine.apply(values));
  }

  static ValueTerm negated(ValueTerm number) {
    return of(
        List.of(number), operand -> new Value.Num(((Value.Num) operand.get(0)).value().negate()));
  }

  static ValueTerm list(List<ValueTerm> items) {
    return of(items, values -> new Value.Items(List.copyOf(values)));
  }

  /** A record, from its fields by lower-case name. */
  static ValueTerm record(Map<String, ValueTerm> fields) {
    List<String> names = List.copyOf(fields.keySet());
    return of(
        List.copyOf(fields.values()),
        values -> {
          Map<String, Value> byName = new LinkedHashMap<>();
          for (int i = 0; i < names.size(); i++) {
            byName.put(names.get(i), values.get(i));
          }
          return new Value.Fields(Collections.unmodifiableMap(byName));
        });
  }

  static ValueTerm range(ValueTerm lower, ValueTerm upper, Location at) {
    return of(
        List.of(lower, upper),
        bounds -> {
          Rational min = ((Value.Num) bounds.get(0)).value();
          Rational max = ((Value.Num) bounds.get(1)).value();
          if (min.compareTo(max) > 0) {
            throw new Unresolved(
                at, "this range is inverted: its lower bound is above its upper bound");
          }
          return new Value.Range(min, max);
        });
  }

  /** Whether its value depends on that of another property. */
  default boolean namesProperty() {
    if (this instanceof Composite composite) {
      for (ValueTerm part : composite.parts()) {
        if (part.namesProperty()) {
          return true;
        }
      }
    }
    return this instanceof OtherProperty;
  }

  /** Passes on each reference, and each name of a property, within this term. */
  default void forEachOpenPart(Consumer<ValueTerm> action) {
    if (this instanceof Composite composite) {
      composite.parts().forEach(part -> part.forEachOpenPart(action));
    } else if (this instanceof Reference || this instanceof OtherProperty) {
      action.accept(this);
    }
  }
}
