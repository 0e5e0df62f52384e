package dev.proviso.promela.model;

import java.util.Arrays;

/** The monitor's instructions, besides calls, whose codes are the functions' own. */
public enum Opcode {
  JUMP,
  PUSH,
  ADD,
  MULTIPLY,
  /** Divides by its operand, which is positive, rounding down. */
  DIVIDE,
  IS_NEGATIVE,
  IS_ZERO,
  /** Prints a value if it has changed. */
  SHOW,
  /** Reports an invariant; its second target is the invariant's first instruction. */
  FAIL,
  /** Offers a move of the automaton. */
  MOVE,
  /** The claim is false, however the run goes on. */
  BROKEN;

  public int code() {
    return -1 - Arrays.asList(values()).indexOf(this);
  }
}
