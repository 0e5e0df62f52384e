package dev.proviso.simulation.monitor;

import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.type.ValueText;
import dev.proviso.simulation.trace.Times;
import org.sosy_lab.common.rationals.Rational;

/**
 * {@code Periodic(a, T, j)} and {@code Sporadic(a, T)}.
 *
 * <p>Neighbouring gaps share a stamp, so under a skew each gap may be possible by itself and the
 * sequence still impossible. The monitor therefore carries along the range of true times that the
 * last occurrence can have if all gaps so far are to be in bounds.
 */
final class Gaps extends Monitor {
  private final String event;
  private final String rule;

  /** Whole picoseconds inside the bounds, for "always", and around them, for "never". */
  private final long least;

  private final long most;
  private final long leastPossible;
  private final long mostPossible;
  private final boolean impossible;
  private long count;
  private long last;
  private long earliest;
  private long latest;

  Gaps(Watch watch, Sym.Call call) {
    super(watch, call);
    boolean periodic = call.arguments().size() == 3;
    Rational period = number(1);
    Rational low = periodic ? period.minus(number(2)) : period;
    Rational high = periodic ? period.plus(number(2)) : Rational.of(Long.MAX_VALUE);
    rule =
        periodic
            ? ValueText.time(period) + " ± " + ValueText.time(number(2))
            : "at least " + ValueText.time(period);
    least = Math.max(0, Times.ceiling(low));
    most = Times.floor(high);
    leastPossible = watch.skew() == 0 ? least : Math.max(0, Times.floor(low));
    mostPossible = watch.skew() == 0 ? most : Times.ceiling(high);
    impossible = high.signum() < 0 || low.compareTo(high) > 0;
    event = follow(0, (time, value, place) -> occur(time, place));
  }

  private void occur(long time, long place) {
    if (isBroken()) {
      return;
    }
    long skew = watch.skew();
    boolean first = ++count == 1;
    earliest = first ? time - skew : Math.max(time - skew, Times.plus(earliest, leastPossible));
    latest = first ? time + skew : Math.min(time + skew, Times.plus(latest, mostPossible));
    long gap = time - last;
    if (!first && (impossible || earliest > latest)) {
      boolean alone = impossible || gap + 2 * skew < least || gap - 2 * skew > most;
      String why =
          alone
              ? ""
              : ", and no skew of " + Times.length(skew) + " suits this gap and those before it";
      refute(describe(time) + "; it must be " + rule + why, time, place);
    } else if (!first
        && !isDoubted()
        && (Math.max(0, gap - 2 * skew) < least || gap + 2 * skew > most)) {
      doubt(describe(time), place);
    }
    last = time;
  }

  private String describe(long time) {
    return "the gap from %s to #%d at %s is %s"
        .formatted(
            occurrence(event, count - 1, last),
            count,
            watch.stamp(time),
            Times.length(time - last));
  }
}
