package dev.proviso.logic.term;

import java.util.EnumSet;
import java.util.Set;

/** The functions of the language itself. */
public enum Builtin {
  SIZE,
  PARENT,
  PATH,
  NAME,
  CLASSIFIER,
  CHILDREN,
  FEATURES,
  MODES,
  INSIDE,
  KIND,
  SOURCE,
  DESTINATION,
  SOURCE_END,
  DESTINATION_END,
  STEPS,
  MISSING,
  /** {@code +} on strings. */
  CONCATENATE,
  /** {@code [a, b]}. */
  LIST,
  /** {@code list[i]}. */
  INDEX;

  /** Those that formulas call by name. */
  public static Set<Builtin> named() {
    return EnumSet.range(SIZE, MISSING);
  }
}
