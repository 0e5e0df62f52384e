package dev.proviso.aadl.syntax;

import dev.proviso.aadl.model.PropertyType;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.rationals.Rational;

/** A property type as written. */
public sealed interface PropertyTypeExpr {
  /** A type that refers to nothing else. */
  record Plain(PropertyType type) implements PropertyTypeExpr {}

  /** The name of a declared type. */
  record Named(Ident name) implements PropertyTypeExpr {}

  /** {@code units (...)}. */
  record UnitList(List<UnitLiteral> units) implements PropertyTypeExpr {}

  /** A unit that is {@code factor} times {@code base}; the base unit has none. */
  record UnitLiteral(Ident name, @Nullable Ident base, Rational factor) {}

  /** {@code aadlinteger} or {@code aadlreal}. */
  record Numeric(
      boolean integer, PropertyExpr.@Nullable Interval bounds, @Nullable PropertyTypeExpr units)
      implements PropertyTypeExpr {}

  /** {@code range of}. */
  record RangeOf(PropertyTypeExpr of) implements PropertyTypeExpr {}

  /** {@code list of}. */
  record ListOf(PropertyTypeExpr of) implements PropertyTypeExpr {}

  /** {@code record (...)}. */
  record RecordOf(List<Field> fields) implements PropertyTypeExpr {}

  /** One field of a record type. */
  record Field(Ident name, PropertyTypeExpr type) {}
}
