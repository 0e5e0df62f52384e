package dev.proviso.simulation.setup;

import dev.proviso.aadl.model.Component;
import org.sosy_lab.common.rationals.Rational;

/**
 * A thread, or a device, which has a processor to itself. Times are in picoseconds.
 *
 * @param period for a sporadic task the least gap; 0 for a device that only reacts
 * @param rank where ranks are fixed; the smaller wins
 * @param budget the time after which an untrusted job is paused or cut off
 * @param enforcer how long the enforcer then takes
 */
public record Task(
    Component component,
    Component processor,
    boolean sporadic,
    long period,
    long deadline,
    long offset,
    TimeRange demand,
    boolean byDeadline,
    Rational rank,
    Trust trust,
    long budget,
    TimeRange enforcer) {
  /** The deadline of a device. */
  public static final long NO_DEADLINE = -1;

  /** What happens when a job needs more than its worst-case time. */
  public enum Trust {
    /** It never does. */
    TRUSTED,
    /** It runs on. */
    UNCHECKED,
    /** It is paused until its next period. */
    RATIONED,
    /** An enforcer ends it. */
    ENFORCED
  }
}
