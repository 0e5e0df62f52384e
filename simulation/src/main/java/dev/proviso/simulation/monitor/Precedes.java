package dev.proviso.simulation.monitor;

import dev.proviso.logic.eval.Sym;

/** {@code Precedes(a, b)}. */
final class Precedes extends Pairs {
  Precedes(Watch watch, Sym.Call call) {
    super(watch, call);
  }

  @Override
  void pair(long causeTime, long effectTime, long place) {
    long delay = effectTime - causeTime;
    if (delay + blur <= 0) {
      refute(describe(causeTime, effectTime), effectTime, place);
    } else if (delay - blur <= 0 && !isDoubted()) {
      doubt(describe(causeTime, effectTime), place);
    }
  }

  @Override
  long patience() {
    return blur;
  }

  @Override
  void overdue() {
    forgetCause();
  }
}
