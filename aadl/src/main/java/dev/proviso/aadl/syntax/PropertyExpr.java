package dev.proviso.aadl.syntax;

import dev.proviso.aadl.source.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.rationals.Rational;

/** A property value as written. */
public sealed interface PropertyExpr {
  Location at();

  /** A number; {@code real} if it was written with a point. */
  record Numeral(Rational value, boolean real, @Nullable Ident unit, Location at)
      implements PropertyExpr {}

  /** A string, without its quotes and escapes. */
  record Quoted(String value, Location at) implements PropertyExpr {}

  /** True or false. */
  record Truth(boolean value, Location at) implements PropertyExpr {}

  /** An enumeration literal, a constant or a property. */
  record Named(Ident name, Location at) implements PropertyExpr {}

  /** Unary minus. */
  record Negated(PropertyExpr operand, Location at) implements PropertyExpr {}

  /** {@code not}, {@code and} or {@code or}. */
  record Logical(Connective connective, List<PropertyExpr> operands, Location at)
      implements PropertyExpr {}

  /** The operators on truth values. */
  enum Connective {
    NOT,
    AND,
    OR
  }

  /** A range. Its {@code delta} is not kept. */
  record Interval(PropertyExpr min, PropertyExpr max, Location at) implements PropertyExpr {}

  /** A list. */
  record Listed(List<PropertyExpr> items, Location at) implements PropertyExpr {}

  /** A record. */
  record Bracketed(List<FieldValue> fields, Location at) implements PropertyExpr {}

  /** One field of a record. */
  record FieldValue(Ident name, PropertyExpr value) {}

  /** {@code reference (path)}. */
  record Reference(ElementPath path, Location at) implements PropertyExpr {}

  /** {@code classifier (name)}. */
  record ClassifierName(Ident name, Location at) implements PropertyExpr {}

  /** {@code compute (function)}. */
  record Computed(Ident function, Location at) implements PropertyExpr {}
}
