package dev.proviso.analyses.realtime;

import dev.proviso.aadl.model.Element;
import java.util.Optional;
import org.sosy_lab.common.rationals.Rational;

/**
 * What the scheduling domain says about a thread on a processor. Times are in picoseconds.
 *
 * @param worst its worst-case demand, with an enforcer's time
 * @param rank under fixed priorities, the smaller one outranks the larger
 * @param offset the time of its first release; empty if it is sporadic
 * @param rationed it is untrusted and has a budget but no enforcer, so a job may never end
 */
public record Timing(
    Element thread,
    Rational period,
    Rational deadline,
    Rational best,
    Rational worst,
    Rational rank,
    Optional<Rational> offset,
    boolean rationed) {

  /** The same thread at a fraction of the speed, with its deadline as its rank. */
  Timing deadlineMonotonicAt(Rational speed) {
    return new Timing(
        thread,
        period,
        deadline,
        best.divides(speed),
        worst.divides(speed),
        deadline,
        offset,
        rationed);
  }
}
