package dev.proviso.promela.ltl;

/** A formula is beyond what a program, or the monitor, can evaluate. */
public final class UnservedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UnservedException(String reason) {
    super(reason, null, false, false);
  }

  public String reason() {
    return String.valueOf(getMessage());
  }
}
