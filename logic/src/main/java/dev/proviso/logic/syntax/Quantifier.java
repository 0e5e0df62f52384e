package dev.proviso.logic.syntax;

/** The ways to combine a body over all valuations. */
public enum Quantifier {
  FORALL,
  EXISTS,
  SUM,
  MIN,
  MAX,
  COUNT;

  public boolean isAggregate() {
    return this != FORALL && this != EXISTS;
  }
}
