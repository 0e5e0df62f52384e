package dev.proviso.promela.spin;

import java.util.List;
import java.util.OptionalInt;

/** How a search ended. */
public sealed interface Outcome {

  /** Every reachable state was visited, and no error was found. Nothing else is a proof. */
  record Exhausted(long states) implements Outcome {}

  /**
   * A run that breaks the claim.
   *
   * @param steps the lines that the run printed after {@link Search#STEP_PREFIX}
   * @param cycleStart for a run that repeats for ever, the index of the first repeated step; it is
   *     {@code steps.size()} when the cycle prints nothing, as when the last state just stays
   */
  record Counterexample(List<String> steps, OptionalInt cycleStart) implements Outcome {
    public Counterexample {
      steps = List.copyOf(steps);
    }
  }

  /**
   * The model itself went wrong, whatever the claim says.
   *
   * @param detail Spin's words, such as the expression of the failed assertion
   * @param steps the lines that the run printed after {@link Search#STEP_PREFIX}
   */
  record ModelFault(Fault fault, String detail, List<String> steps) implements Outcome {
    public ModelFault {
      steps = List.copyOf(steps);
    }
  }

  /** The ways in which a model goes wrong. */
  enum Fault {
    ASSERTION,
    INDEX_OUT_OF_RANGE,
    /** A statement inside a {@code d_step} could not run. */
    BLOCKED,
    /** Only a search without a claim can find this. */
    DEADLOCK
  }

  /**
   * Spin refused the program.
   *
   * @param line counted from 1; 0 when Spin names none
   */
  record SyntaxError(int line, String message) implements Outcome {}

  /**
   * No answer.
   *
   * @param reason a clause for the user that says what happened and what to do about it
   */
  record Unknown(Cause cause, String reason) implements Outcome {}

  /** Why there is no answer. */
  enum Cause {
    TIME_LIMIT,
    MEMORY_LIMIT,
    TOOL_MISSING,
    TOOL_FAILED,
    CANCELLED
  }
}
