package dev.proviso.simulation.monitor;

import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.type.ValueText;
import dev.proviso.simulation.trace.Doubles;

/** {@code AtMost(signal, limit)} and {@code AtLeast(signal, limit)}. */
final class Bound extends Monitor {
  private final String signal;
  private final boolean upper;

  /** Rounded as the trace's decimals are, so that a value written like the limit equals it. */
  private final double limit;

  private long count;

  Bound(Watch watch, Sym.Call call, boolean upper) {
    super(watch, call);
    this.upper = upper;
    limit = Doubles.nearest(number(1));
    signal = followValues(0, this::sample);
    watch.drawLimit(signal, limit);
  }

  private void sample(long time, double value, long place) {
    count++;
    if ((upper ? value > limit : value < limit) && !isBroken()) {
      refute(
          "%s is %s, %s the limit of %s"
              .formatted(
                  occurrence(signal, count, time),
                  Doubles.beside(value, limit),
                  upper ? "above" : "below",
                  ValueText.number(number(1))),
          time,
          place);
    }
  }
}
