package dev.proviso.aadl.source;

/** Where reading AADL stops with a refusal. Each is far above what real models need. */
public final class AadlLimits {
  /** Levels of brackets, components, feature groups, extensions, or names defined by names. */
  public static final int NESTING = 100;

  /** The characters of a number, and its exponent. */
  public static final int DIGITS = 400;

  public static final int COMPONENTS = 1_000_000;

  /** Components, features, connections and flows together. */
  public static final int ELEMENTS = 5_000_000;

  /** The combinations of modes on which one value may depend. */
  public static final int MODE_COMBINATIONS = 10_000;

  /** Reading stops after this many errors. */
  public static final int ERRORS = 100;

  private AadlLimits() {}
}
