package dev.proviso.aadl.property;

import dev.proviso.aadl.model.PropertyType;
import dev.proviso.aadl.model.Units;
import dev.proviso.aadl.source.Names;

/** Describes and compares property types. */
final class TypeWords {
  private TypeWords() {}

  /** What a value of this type looks like, for a message. */
  static String describe(PropertyType type) {
    if (type instanceof PropertyType.NumberType number) {
      return (number.integer() ? "an integer" : "a number")
          + number.units().map(units -> " with a unit (" + list(units) + ")").orElse("");
    }
    if (type instanceof PropertyType.EnumType enumeration) {
      return "one of " + String.join(", ", enumeration.literals());
    }
    if (type instanceof PropertyType.RangeType) {
      return "a range, low .. high";
    }
    if (type instanceof PropertyType.ListType) {
      return "a list";
    }
    if (type instanceof PropertyType.RecordType) {
      return "a record, [field => value;]";
    }
    if (type instanceof PropertyType.ReferenceType) {
      return "reference (path)";
    }
    if (type instanceof PropertyType.ClassifierType) {
      return "classifier (name)";
    }
    return type instanceof PropertyType.BooleanType ? "true or false" : "a string";
  }

  static String list(Units units) {
    return String.join(", ", units.factors().keySet());
  }

  /** Whether every value of {@code given} means the same as a value of {@code wanted}. */
  static boolean fits(PropertyType given, PropertyType wanted) {
    if (given instanceof PropertyType.NumberType a && wanted instanceof PropertyType.NumberType b) {
      return (a.integer() || !b.integer()) && baseUnit(a).equals(baseUnit(b));
    }
    if (given instanceof PropertyType.RangeType a && wanted instanceof PropertyType.RangeType b) {
      return fits(a.of(), b.of());
    }
    if (given instanceof PropertyType.ListType a && wanted instanceof PropertyType.ListType b) {
      return fits(a.of(), b.of());
    }
    if (given instanceof PropertyType.EnumType a && wanted instanceof PropertyType.EnumType b) {
      return a.literals().stream()
          .allMatch(literal -> b.literals().stream().anyMatch(literal::equalsIgnoreCase));
    }
    return given instanceof PropertyType.ReferenceType
        ? wanted instanceof PropertyType.ReferenceType
        : given.equals(wanted);
  }

  private static String baseUnit(PropertyType.NumberType type) {
    return type.units()
        .map(units -> Names.key(units.factors().entrySet().iterator().next().toString()))
        .orElse("");
  }
}
