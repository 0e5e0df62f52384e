package dev.proviso.simulation.monitor;

import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.verdict.Outcome;
import dev.proviso.simulation.trace.Times;
import java.util.function.Supplier;
import org.sosy_lab.common.rationals.Rational;

/** {@code LongestDelay(a, b)}. A cause that still waits at the end counts with its wait so far. */
final class LongestDelay extends Pairs {
  private long longest = -1;
  private long longestPlace;
  private Supplier<String> note = () -> "";

  LongestDelay(Watch watch, Sym.Call call) {
    super(watch, call);
  }

  @Override
  void pair(long causeTime, long effectTime, long place) {
    long number = number();
    if (effectTime < causeTime) {
      refute(describe(causeTime, effectTime), effectTime, place);
    } else if (effectTime - causeTime > longest) {
      longest = effectTime - causeTime;
      longestPlace = place;
      note = () -> describe(number, causeTime, effectTime);
    }
  }

  @Override
  long patience() {
    return Long.MAX_VALUE;
  }

  @Override
  void overdue() {
    throw new IllegalStateException("patience has no end");
  }

  @Override
  void end(long time) {
    super.end(time);
    if (!causes.isEmpty() && time - causes.firstTime() > longest) {
      longest = time - causes.firstTime();
      longestPlace = causes.firstPlace();
      note = () -> firstCause() + " has waited " + Times.length(longest) + " when the trace ends";
    }
  }

  @Override
  Outcome conclusion() {
    return blur > 0
        ? new Outcome.Undecided("with a skew a delay has no one value; use Within")
        : measured(Rational.of(longest), note.get(), watch.locate(longestPlace));
  }
}
