package dev.proviso.analyses;

import java.time.Duration;

/** The time that an analysis may take, counted from when this is made. */
public final class TimeLimit {
  private static final int STEPS_BETWEEN_READINGS = 1 << 10;

  private final Duration length;
  private final long start = System.nanoTime();
  private int steps;

  public TimeLimit(Duration length) {
    this.length = length;
  }

  public Duration length() {
    return length;
  }

  public boolean isReached() {
    return Duration.ofNanos(System.nanoTime() - start).compareTo(length) > 0;
  }

  /** Gives up once the time is over. */
  public void check() {
    if (isReached()) {
      throw new GiveUp("it reached the time limit; raise --timeout");
    }
  }

  /** As {@link #check}, but cheap enough for an inner loop. */
  public void step() {
    if (++steps % STEPS_BETWEEN_READINGS == 0) {
      check();
    }
  }
}
