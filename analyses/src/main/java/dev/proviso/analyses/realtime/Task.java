package dev.proviso.analyses.realtime;

/**
 * A thread on one processor, in whole ticks. The deadline is at most the period.
 *
 * @param rank under fixed priorities, the smaller one outranks the larger
 */
public record Task(long period, long deadline, long demand, long rank, long offset) {
  /** The offset of a task whose releases are only known to be at least a period apart. */
  public static final long ANY_TIME = -1;

  /** A sporadic task. */
  public Task(long period, long deadline, long demand, long rank) {
    this(period, deadline, demand, rank, ANY_TIME);
  }

  public boolean hasOffset() {
    return offset > 0;
  }

  public double load() {
    return (double) demand / period;
  }

  /** The most work that it releases in a window of this length, which is above 0. */
  long releasedWithin(long window) {
    return Math.multiplyExact((window - 1) / period + 1, demand);
  }

  /** The most work that is both released and due in a window of this length. */
  long dueWithin(long window) {
    return window < deadline ? 0 : Math.multiplyExact((window - deadline) / period + 1, demand);
  }
}
