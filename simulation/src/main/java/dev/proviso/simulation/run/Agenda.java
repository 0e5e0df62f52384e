package dev.proviso.simulation.run;

import java.util.Arrays;

/** The clock of a run, and what is due to happen. */
final class Agenda {
  /** The order of what happens at one instant. Processors dispatch after all of it. */
  enum Phase {
    COMPLETION,
    DELIVERY,
    DEADLINE,
    RELEASE
  }

  private final Timers[] phases =
      Arrays.stream(Phase.values()).map(phase -> new Timers()).toArray(Timers[]::new);
  private final long end;
  private long now;
  private long dispatched = -1;

  Agenda(long end) {
    this.end = end;
  }

  long now() {
    return now;
  }

  /** The releases of an instant happen together, so none can join them once they are over. */
  long earliestRelease() {
    return dispatched == now ? now + 1 : now;
  }

  // The ordinal is the phase's place in the order.
  @SuppressWarnings("EnumOrdinal")
  Timers.Timer at(long time, Phase phase, Runnable action) {
    return phases[phase.ordinal()].add(time, action);
  }

  /** Moves the clock to what is due next, if the run lasts that long. That may be the same time. */
  boolean advance() {
    long next = Long.MAX_VALUE;
    for (Timers phase : phases) {
      next = Math.min(next, phase.firstTime());
    }
    now = Math.min(next, end);
    return next <= end;
  }

  /** Does all that is due now, which may add to an earlier phase. */
  void runInstant() {
    int phase = 0;
    while (phase < phases.length) {
      if (phases[phase].firstTime() == now) {
        phases[phase].runFirst();
        phase = 0;
      } else {
        phase++;
      }
    }
    dispatched = now;
  }
}
