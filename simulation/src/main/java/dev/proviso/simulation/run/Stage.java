package dev.proviso.simulation.run;

import dev.proviso.simulation.trace.Channel;
import org.jspecify.annotations.Nullable;

/**
 * One task's part in an end-to-end flow. Samples are numbered as they enter the flow, and a newer
 * one stands for those that it overwrote, so the k-th completion answers the k-th start.
 */
final class Stage {
  private final @Nullable Channel starts;
  private final @Nullable Channel completions;
  private long arrived;
  private long taken;
  private long finished;

  /** Only the first stage has {@code starts}, and only the last has {@code completions}. */
  Stage(@Nullable Channel starts, @Nullable Channel completions) {
    this.starts = starts;
    this.completions = completions;
  }

  /** The newest sample that this stage has dealt with. */
  long finished() {
    return finished;
  }

  void arrive(long sample) {
    arrived = sample;
  }

  void release(long now) {
    if (starts != null) {
      arrived++;
      starts.occur(now, Double.NaN, 0);
    }
  }

  void take() {
    taken = arrived;
  }

  void finish(long now) {
    for (; completions != null && finished < taken; finished++) {
      completions.occur(now, Double.NaN, 0);
    }
    finished = taken;
  }
}
