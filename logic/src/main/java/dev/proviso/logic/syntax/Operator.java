package dev.proviso.logic.syntax;

/** The operators of formulas. */
public enum Operator {
  IFF("<=>"),
  IMPLIES("=>"),
  OR("||"),
  AND("&&"),
  UNTIL("U"),
  WEAK_UNTIL("W"),
  NOT("!"),
  ALWAYS("G"),
  EVENTUALLY("F"),
  NEXT("X"),
  EQUAL("="),
  UNEQUAL("!="),
  LESS("<"),
  AT_MOST("<="),
  GREATER(">"),
  AT_LEAST(">="),
  IN("in"),
  NOT_IN("notin"),
  ADD("+"),
  SUBTRACT("-"),
  MULTIPLY("*"),
  DIVIDE("/"),
  REMAINDER("%"),
  NEGATE("-"),
  /** Condition, then, else. */
  IF("if"),
  FLOOR("floor"),
  /** Whether its operand has a value. */
  DEFINED("defined");

  private final String symbol;

  Operator(String symbol) {
    this.symbol = symbol;
  }

  public String symbol() {
    return symbol;
  }

  public boolean isTemporal() {
    return switch (this) {
      case UNTIL, WEAK_UNTIL, ALWAYS, EVENTUALLY, NEXT -> true;
      default -> false;
    };
  }
}
