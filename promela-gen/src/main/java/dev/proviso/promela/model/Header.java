package dev.proviso.promela.model;

import java.util.Arrays;

/** The first numbers of a search's data. Those that name a part give its position. */
public enum Header {
  /** Keeps position 0 free, so that it can end a run of the monitor. */
  UNUSED,
  MEMBERS,
  SCOPES,
  PARAMETERS,
  /** For each function: whether it is read, and a bit for each number that it is read with. */
  READS,
  /** For each number, the weight of the function with it, if the program asks for weights. */
  WEIGHTS,
  HINTS,
  HINT_COUNT,
  /** The code of the invariants. */
  ENTRY,
  /** The number of failed invariants at which the search stops. */
  STOP_AT,
  /** The number of automata; 0 in a search for invariants. */
  ROWS,
  /** For each automaton, the position of: its first state, how many members it names, and those. */
  ROW_TABLE,
  /** The code that prints a state in a replay. */
  RECORD,
  /** The jump that ends that code. */
  RECORD_END,
  /** The work that an observed state counts for. */
  WEIGHT,
  /** The work at which the search halts. */
  LIMIT,
  /** The work that remains once a run has become uncovered. */
  GRACE;

  public int position() {
    return Arrays.asList(values()).indexOf(this);
  }
}
