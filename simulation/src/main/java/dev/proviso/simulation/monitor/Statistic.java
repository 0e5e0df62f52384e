package dev.proviso.simulation.monitor;

import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.verdict.Outcome;
import dev.proviso.simulation.trace.Doubles;
import java.util.Optional;

/** A number that sums up a signal. Each value lasts until the next, or the end of the trace. */
final class Statistic extends Monitor {
  /** Which number. */
  enum Kind {
    HIGHEST,
    LOWEST,
    LAST,
    MEAN,
    RMS
  }

  private final Kind kind;
  private final String signal;
  private double held = Double.NaN;
  private long first;
  private long since;
  private double area;
  private double picked;
  private long pickedTime;
  private long pickedPlace;

  Statistic(Watch watch, Sym.Call call, Kind kind) {
    super(watch, call);
    this.kind = kind;
    signal = followValues(0, this::sample);
  }

  @Override
  void end(long time) {
    holdUntil(time);
  }

  @Override
  Outcome conclusion() {
    String name = call().function().name() + "(\"" + signal + "\")";
    if (watch.skew() > 0 && kind != Kind.HIGHEST && kind != Kind.LOWEST) {
      return new Outcome.Undecided("with a skew " + name + " has no one value");
    } else if (kind != Kind.MEAN && kind != Kind.RMS) {
      return measured(
          Doubles.exact(picked),
          name + " is " + Doubles.brief(picked) + ", at " + watch.stamp(pickedTime),
          watch.locate(pickedPlace));
    }
    double mean = area / (double) (since - first);
    double value = kind == Kind.RMS ? Math.sqrt(mean) : mean;
    return Double.isFinite(value)
        ? measured(Doubles.exact(value), name + " is " + Doubles.brief(value), Optional.empty())
        : new Outcome.Undecided(
            name + (since == first ? " needs a signal that lasts some time" : " is too large"));
  }

  private void sample(long time, double value, long place) {
    boolean starts = Double.isNaN(held);
    first = starts ? time : first;
    holdUntil(time);
    held = value;
    if (starts || kind == Kind.LAST || (kind == Kind.LOWEST ? value < picked : value > picked)) {
      picked = value;
      pickedTime = time;
      pickedPlace = place;
    }
  }

  private void holdUntil(long time) {
    if (!Double.isNaN(held)) {
      area += (kind == Kind.RMS ? held * held : held) * (double) (time - since);
    }
    since = time;
  }
}
