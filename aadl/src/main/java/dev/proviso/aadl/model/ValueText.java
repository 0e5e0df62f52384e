package dev.proviso.aadl.model;

/** Writes values as AADL source text. */
public final class ValueText {
  private ValueText() {}

  /** The value as it would stand after {@code =>} in the root's properties. */
  public static String of(Value value, PropertyType type) {
    throw new UnsupportedOperationException();
  }
}
