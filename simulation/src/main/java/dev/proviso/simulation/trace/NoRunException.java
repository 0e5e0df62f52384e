package dev.proviso.simulation.trace;

/** A trace cannot start or go on, though the input is well formed: nothing follows from it. */
public final class NoRunException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public NoRunException(String reason) {
    super(reason);
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
