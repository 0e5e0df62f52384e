package dev.proviso.logic.eval;

/** A formula needs more time or memory to expand than it may take. */
public final class EvaluationLimitException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public EvaluationLimitException(String reason) {
    super(reason);
  }
}
