package dev.proviso.simulation.explore;

import dev.proviso.simulation.trace.Doubles;
import dev.proviso.verifier.Status;
import java.util.List;
import java.util.Optional;
import org.sosy_lab.common.rationals.Rational;

/**
 * One point of a design space, and how it fared.
 *
 * @param values of the axes, as the project file spells them
 * @param reason why its contracts do not hold; empty if they do
 * @param scores of the objectives; all are there if the status is passed
 */
public record Design(
    List<String> values, Status status, String reason, List<Optional<Score>> scores) {

  /** The value of an objective: a plain number, or a time in seconds. */
  public record Score(Rational value, boolean isTime) {
    public double number() {
      return Doubles.nearest(value);
    }

    /** To a few digits, for people. */
    public String brief() {
      if (!isTime) {
        return Doubles.brief(number());
      }
      return Math.abs(number()) < 1
          ? Doubles.brief(number() * 1000) + " ms"
          : Doubles.brief(number()) + " sec";
    }
  }

  /** Holds, violated or unknown. */
  public String verdict() {
    return switch (status) {
      case PASSED -> "holds";
      case FAILED -> "violated";
      case UNDECIDED -> "unknown";
    };
  }
}
