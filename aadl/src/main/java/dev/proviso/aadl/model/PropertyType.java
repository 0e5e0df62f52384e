package dev.proviso.aadl.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The type of a property, with named types resolved. */
public sealed interface PropertyType {
  /** {@code aadlboolean}. */
  record BooleanType() implements PropertyType {}

  /** {@code aadlstring}. */
  record StringType() implements PropertyType {}

  /** {@code aadlinteger} or {@code aadlreal}, with its bounds in base units. */
  record NumberType(boolean integer, Optional<Units> units, Optional<Value.Range> bounds)
      implements PropertyType {}

  /** {@code range of}. */
  record RangeType(NumberType of) implements PropertyType {}

  /** {@code enumeration}, or a units type used as one. The literals are as declared. */
  record EnumType(List<String> literals) implements PropertyType {}

  /** {@code list of}. */
  record ListType(PropertyType of) implements PropertyType {}

  /** {@code record}, with its fields in order, by lower-case name. */
  record RecordType(Map<String, PropertyType> fields) implements PropertyType {}

  /** {@code reference}, with the kinds it names, in lower case; none means any. */
  record ReferenceType(List<String> kinds) implements PropertyType {}

  /** {@code classifier}. Its values are qualified names, as {@link Value.Text}. */
  record ClassifierType() implements PropertyType {}
}
