package dev.proviso.simulation.monitor;

import dev.proviso.logic.eval.Sym;
import dev.proviso.simulation.trace.Times;

/**
 * Matches the k-th occurrence of one event, the cause, with the k-th of another, the effect.
 *
 * <p>A skew moves the two stamps of a pair apart or together by up to twice its size. The pairs can
 * be judged one by one: the earliest true times that suit each pair never go back from one pair to
 * the next, so they also suit all pairs together.
 */
abstract class Pairs extends Monitor {
  final String cause;
  final String effect;

  /** How far the true time between the two of a pair may be from that between their stamps. */
  final long blur;

  /** Those that wait for their partner. One of the two is always empty. */
  final Backlog causes = new Backlog();

  private final Backlog effects = new Backlog();
  private long matched;
  private long forgotten;
  private long alarm = Long.MAX_VALUE;

  Pairs(Watch watch, Sym.Call call) {
    super(watch, call);
    cause = follow(0, (time, value, place) -> onCause(time, place));
    effect = follow(1, (time, value, place) -> onEffect(time, place));
    blur = cause.equalsIgnoreCase(effect) ? 0 : 2 * watch.skew();
  }

  /** Judges the pair of this {@link #number}; {@code place} is that of the effect. */
  abstract void pair(long causeTime, long effectTime, long place);

  /** How long a cause waits before {@link #overdue} is called. */
  abstract long patience();

  /** The first waiting cause has run out of patience. */
  abstract void overdue();

  /** The first waiting effect has no cause that could have come before it. */
  private void uncaused() {
    String first = occurrence(effect, number(), effects.firstTime());
    refute(
        "%s has no %s #%d before it".formatted(first, cause, number()),
        effects.firstTime(),
        effects.firstPlace());
  }

  /** The number of the pair that is being judged, or of the first cause or effect that waits. */
  final long number() {
    return matched + forgotten + 1;
  }

  /** Drops the first waiting cause, which any later effect suits. */
  final void forgetCause() {
    causes.removeFirst();
    forgotten++;
  }

  final String firstCause() {
    return occurrence(cause, number(), causes.firstTime());
  }

  final String describe(long causeTime, long effectTime) {
    return describe(number(), causeTime, effectTime);
  }

  final String describe(long number, long causeTime, long effectTime) {
    long delay = effectTime - causeTime;
    return "%s comes %s %s"
        .formatted(
            occurrence(effect, number, effectTime),
            delay == 0
                ? "at the same time as"
                : Times.length(Math.abs(delay)) + (delay < 0 ? " before" : " after"),
            occurrence(cause, number, causeTime));
  }

  final void wake(long now) {
    alarm = alarm < now ? Long.MAX_VALUE : alarm;
    while (!isBroken() && due() < now) {
      if (causes.isEmpty()) {
        uncaused();
      } else {
        overdue();
      }
    }
    setAlarm();
  }

  @Override
  void end(long time) {
    if (!effects.isEmpty()) {
      uncaused();
    }
  }

  private void onCause(long time, long place) {
    if (isBroken()) {
      return;
    } else if (effects.isEmpty()) {
      causes.add(time, place);
      setAlarm();
      return;
    }
    pair(time, effects.firstTime(), effects.firstPlace());
    effects.removeFirst();
    matched++;
  }

  private void onEffect(long time, long place) {
    if (isBroken()) {
      return;
    } else if (forgotten > 0) {
      forgotten--;
    } else if (causes.isEmpty()) {
      effects.add(time, place);
      setAlarm();
      return;
    } else {
      pair(causes.firstTime(), time, place);
      causes.removeFirst();
    }
    matched++;
  }

  private long due() {
    if (!effects.isEmpty()) {
      return Times.plus(effects.firstTime(), blur);
    }
    return causes.isEmpty() ? Long.MAX_VALUE : Times.plus(causes.firstTime(), patience());
  }

  private void setAlarm() {
    if (!isBroken() && due() < alarm) {
      alarm = due();
      watch.wakeAfter(alarm, this);
    }
  }
}
