package dev.proviso.logic.term;

import java.util.List;

/** What it takes to know the value of a term. A term has the highest level among its parts. */
public enum Level {
  /** The model alone. */
  STATIC,
  /** A recorded or simulated trace. */
  TRACE,
  /** A search of all runs, whose answer is the same in every state. */
  ALL_RUNS,
  /** One state of a run. */
  STATE,
  /** A run from one state on. */
  PATH;

  public boolean dependsOnRun() {
    return this == STATE || this == PATH;
  }

  public static Level of(List<Term> terms) {
    Level highest = STATIC;
    for (Term term : terms) {
      highest = term.level().compareTo(highest) > 0 ? term.level() : highest;
    }
    return highest;
  }
}
