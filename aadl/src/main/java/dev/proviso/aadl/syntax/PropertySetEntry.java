package dev.proviso.aadl.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A declaration in a property set.
 *
 * @param value a constant's value or a property's default
 * @param owners what a property applies to, as lower-case words: {@code event data port}
 */
public record PropertySetEntry(
    Ident name,
    Kind kind,
    PropertyTypeExpr type,
    @Nullable PropertyExpr value,
    boolean inherit,
    List<String> owners) {
  /** What a property set can declare. */
  public enum Kind {
    TYPE,
    CONSTANT,
    PROPERTY
  }
}
