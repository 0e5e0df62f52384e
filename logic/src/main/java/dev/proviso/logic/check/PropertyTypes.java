package dev.proviso.logic.check;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.PropertyType;
import dev.proviso.aadl.model.Units;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.logic.library.Domain;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import dev.proviso.logic.type.Dimension;
import dev.proviso.logic.type.ElementKind;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.yaml.Yaml;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.sosy_lab.common.rationals.Rational;

/** Gives properties their types in formulas, where domains may define units in terms of others. */
public final class PropertyTypes {
  /** One base unit of a units type is {@code scale} base units of {@code dimension}. */
  public record Measure(Dimension dimension, Rational scale) {}

  private final Vocabulary vocabulary;
  private final Map<String, Measure> measures = new HashMap<>();

  PropertyTypes(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  public Type of(Property property) {
    return property
        .type()
        .map(type -> typeOf(type, units -> measure(units).dimension()))
        .orElse(Type.NOTHING);
  }

  /** The type in the property's own units, for showing a value as the model has it. */
  public static Type declared(Property property) {
    return property.type().map(type -> typeOf(type, Dimension::of)).orElse(Type.NOTHING);
  }

  public Measure measure(Units units) {
    Measure known = measures.get(units.name());
    if (known != null) {
      return known;
    }
    // Entered first, so that a definition which leads back to these units ends.
    Measure measure = new Measure(Dimension.of(units), Rational.ONE);
    measures.put(units.name(), measure);
    for (Domain domain : vocabulary.domains()) {
      for (Yaml.Entry entry : domain.units()) {
        measure =
            entry.name().equalsIgnoreCase(units.name()) ? definitionOf(domain, entry) : measure;
      }
    }
    measures.put(units.name(), measure);
    return measure;
  }

  Measure definitionOf(Domain domain, Yaml.Entry entry) {
    if (vocabulary.catalog().units(entry.name()).isEmpty()) {
      throw entry.key().error("no units type " + entry.name() + " is declared");
    }
    Term size = vocabulary.scopeOf(domain).staticTerm(entry.value().formula());
    if (!(size.type() instanceof Type.Numeric number)) {
      throw notASize(size);
    }
    return new Measure(number.dimension(), product(size));
  }

  private static Rational product(Term term) {
    if (term instanceof Term.Constant constant
        && constant.value() instanceof Value.Num n
        && n.value().signum() > 0) {
      return n.value();
    } else if (Terms.is(term, Operator.MULTIPLY)) {
      return product(term.parts().get(0)).times(product(term.parts().get(1)));
    } else if (Terms.is(term, Operator.DIVIDE)) {
      return product(term.parts().get(0)).divides(product(term.parts().get(1)));
    }
    throw notASize(term);
  }

  private static BadInputException notASize(Term term) {
    return term.span()
        .error("expected a product or quotient of positive numbers, such as 1 m / 1 sec");
  }

  /** Turns a value of the model into one of the type that {@link #of} gives. */
  UnaryOperator<Value> converter(PropertyType type) {
    if (typeOf(type, Dimension::of).equals(typeOf(type, units -> measure(units).dimension()))) {
      return UnaryOperator.identity();
    }
    return value -> convert(value, type);
  }

  private Value convert(Value value, PropertyType type) {
    if (value instanceof Value.Num number && type instanceof PropertyType.NumberType of) {
      return new Value.Num(number.value().times(scale(of)));
    } else if (value instanceof Value.Range range && type instanceof PropertyType.RangeType of) {
      return new Value.Range(range.min().times(scale(of.of())), range.max().times(scale(of.of())));
    } else if (value instanceof Value.Items list && type instanceof PropertyType.ListType of) {
      return new Value.Items(list.items().stream().map(item -> convert(item, of.of())).toList());
    } else if (value instanceof Value.Fields record && type instanceof PropertyType.RecordType of) {
      var fields = new LinkedHashMap<>(record.fields());
      fields.replaceAll((name, field) -> convert(field, requireNonNull(of.fields().get(name))));
      return new Value.Fields(fields);
    }
    return value;
  }

  private Rational scale(PropertyType.NumberType type) {
    return type.units().map(units -> measure(units).scale()).orElse(Rational.ONE);
  }

  private static Type typeOf(PropertyType type, Function<Units, Dimension> dimensionOf) {
    if (type instanceof PropertyType.BooleanType) {
      return Type.BOOL;
    } else if (type instanceof PropertyType.NumberType number) {
      Dimension dimension = number.units().map(dimensionOf).orElse(Dimension.NONE);
      boolean wholeInBaseUnits =
          number
              .units()
              .map(
                  u ->
                      dimension.equals(Dimension.of(u))
                          && u.factors().values().stream().allMatch(Rational::isIntegral))
              .orElse(true);
      return new Type.Numeric(number.integer() && wholeInBaseUnits, dimension);
    } else if (type instanceof PropertyType.RangeType range) {
      return new Type.RangeOf((Type.Numeric) typeOf(range.of(), dimensionOf));
    } else if (type instanceof PropertyType.EnumType enumeration) {
      return new Type.Enumerated(enumeration.literals());
    } else if (type instanceof PropertyType.ListType list) {
      return new Type.ListOf(typeOf(list.of(), dimensionOf));
    } else if (type instanceof PropertyType.RecordType record) {
      var fields = new LinkedHashMap<String, Type>();
      record.fields().forEach((name, field) -> fields.put(name, typeOf(field, dimensionOf)));
      return new Type.RecordOf(fields);
    } else if (type instanceof PropertyType.ReferenceType reference) {
      return new Type.Elements(kinds(reference.kinds()));
    }
    return Type.TEXT;
  }

  private static Set<ElementKind> kinds(List<String> named) {
    var kinds = EnumSet.noneOf(ElementKind.class);
    for (String name : named) {
      Optional<ElementKind> kind =
          ElementKind.components().stream()
              .filter(k -> k.sortName().equals(name.replace(' ', '_')))
              .findFirst();
      kinds.addAll(kind.map(EnumSet::of).orElse(EnumSet.allOf(ElementKind.class)));
    }
    return kinds.isEmpty() ? EnumSet.allOf(ElementKind.class) : kinds;
  }
}
