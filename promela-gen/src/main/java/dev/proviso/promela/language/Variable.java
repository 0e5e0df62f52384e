package dev.proviso.promela.language;

import dev.proviso.aadl.source.Location;
import org.jspecify.annotations.Nullable;

/**
 * A variable of a program, or a parameter that the model fills in.
 *
 * @param name as written
 * @param id tells variables of one name apart
 * @param size the number of elements of an array
 */
public record Variable(
    String name, int id, Width width, @Nullable Expr size, Role role, Location location) {

  /** The integer types of Promela. */
  public enum Width {
    BOOL,
    BYTE,
    SHORT,
    INT
  }

  /** Where a variable comes from, and how long its value lasts. */
  public enum Role {
    GLOBAL,
    /** Declared {@code hidden}: it is 0 again after each {@code observe} and {@code checkpoint}. */
    HIDDEN,
    LOCAL,
    PARAMETER,
    /** A parameter with one value for each scope. */
    SCOPE_PARAMETER
  }

  public boolean isParameter() {
    return role == Role.PARAMETER || role == Role.SCOPE_PARAMETER;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Variable variable && variable.id == id;
  }

  @Override
  public int hashCode() {
    return id;
  }
}
