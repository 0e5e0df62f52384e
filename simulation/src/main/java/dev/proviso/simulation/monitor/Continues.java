package dev.proviso.simulation.monitor;

import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.type.ValueText;
import dev.proviso.simulation.trace.Times;

/** {@code Continues(a, d)}, which sees what gaps cannot: that an event has stopped coming. */
final class Continues extends Monitor {
  private final String event;
  private long count;
  private long last;
  private long lastPlace;

  Continues(Watch watch, Sym.Call call) {
    super(watch, call);
    event =
        follow(
            0,
            (time, value, place) -> {
              count++;
              last = time;
              lastPlace = place;
            });
  }

  @Override
  void end(long time) {
    if (count == 0) {
      return;
    }
    long most = Times.floor(number(1));
    long silence = time - last;
    long blur = 2 * watch.skew();
    String summary =
        "the trace goes on for %s after the last %s"
            .formatted(Times.length(silence), occurrence(event, count, last));
    if (Math.max(0, silence - blur) > most) {
      refute(
          summary + "; the limit is " + ValueText.time(number(1)),
          Times.plus(last, Math.max(0, most)),
          lastPlace);
    } else if (silence + blur > most) {
      doubt(summary, lastPlace);
    }
  }
}
