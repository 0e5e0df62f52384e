package dev.proviso.simulation.setup;

import dev.proviso.aadl.model.Value;
import dev.proviso.simulation.trace.Times;
import org.sosy_lab.common.rationals.Rational;

/** A range of times, in whole picoseconds. */
public record TimeRange(long least, long most) {
  public static final TimeRange NONE = new TimeRange(0, 0);

  /** Rounded inward. A range with no whole picosecond in it is rounded down, so it adds no miss. */
  static TimeRange of(Rational least, Rational most) {
    long upper = ModelReader.bounded(most);
    return new TimeRange(Math.max(0, Math.min(upper, Times.ceiling(least))), upper);
  }

  static TimeRange of(Value range) {
    return of(((Value.Range) range).min(), ((Value.Range) range).max());
  }
}
