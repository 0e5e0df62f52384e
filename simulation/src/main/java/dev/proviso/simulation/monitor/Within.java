package dev.proviso.simulation.monitor;

import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.type.ValueText;
import dev.proviso.simulation.trace.Times;
import org.sosy_lab.common.rationals.Rational;

/** {@code Within(a, b, d)}. */
final class Within extends Pairs {
  private final Rational bound;
  private final long most;

  Within(Watch watch, Sym.Call call) {
    super(watch, call);
    bound = number(2);
    most = Times.floor(bound);
  }

  @Override
  void pair(long causeTime, long effectTime, long place) {
    long delay = effectTime - causeTime;
    if (most < 0 || delay + blur < 0 || delay - blur > most) {
      refute(describe(causeTime, effectTime) + (delay < 0 ? "" : limit()), effectTime, place);
    } else if ((delay - blur < 0 || delay + blur > most) && !isDoubted()) {
      doubt(describe(causeTime, effectTime), place);
    }
  }

  @Override
  long patience() {
    return Times.plus(Math.max(most, 0), blur);
  }

  @Override
  void overdue() {
    refute(unanswered(), Times.plus(causes.firstTime(), Math.max(most, 0)), causes.firstPlace());
  }

  @Override
  void end(long time) {
    super.end(time);
    if (causes.isEmpty()) {
      return;
    }
    // The trace cannot end before its own cause, however the clocks are off.
    long waited = time - causes.firstTime();
    if (Math.max(0, waited - blur) >= Times.ceiling(bound)) {
      overdue();
    } else if (waited + blur >= Times.ceiling(bound)) {
      doubt(
          "the trace ends %s after %s, with no %s #%d"
              .formatted(Times.length(waited), firstCause(), effect, number()),
          causes.firstPlace());
    }
  }

  private String unanswered() {
    return "%s #%d does not come within %s of %s"
        .formatted(effect, number(), ValueText.time(bound), firstCause());
  }

  private String limit() {
    return "; the limit is " + ValueText.time(bound);
  }
}
