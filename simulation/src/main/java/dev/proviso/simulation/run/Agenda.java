package dev.proviso.simulation.run;

import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** The clock of a run, and what is due to happen. */
final class Agenda {
  /** The order of what happens at one instant. Processors dispatch after all of it. */
  enum Phase {
    COMPLETION,
    DELIVERY,
    DEADLINE,
    RELEASE
  }

  /** Something that is due. */
  static final class Entry implements Comparable<Entry> {
    private final long time;
    private final long order;
    private @Nullable Runnable action;

    private Entry(long time, long order, @Nullable Runnable action) {
      this.time = time;
      this.order = order;
      this.action = action;
    }

    void cancel() {
      action = null;
    }

    @Override
    public int compareTo(Entry other) {
      return time == other.time ? Long.compare(order, other.order) : Long.compare(time, other.time);
    }
  }

  /** Stands for an entry that will never be due. */
  static final Entry NEVER = new Entry(Long.MAX_VALUE, 0, null);

  private static final int PHASE_SHIFT = 56;

  private final PriorityQueue<Entry> entries = new PriorityQueue<>();
  private final long end;
  private long now;
  private long added;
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

  Entry at(long time, Phase phase, Runnable action) {
    if (time > end) {
      return NEVER;
    }
    var entry = new Entry(time, (long) phase.ordinal() << PHASE_SHIFT | added++, action);
    entries.add(entry);
    return entry;
  }

  /** Moves the clock to the next entry, if there is one. That may be at the same time. */
  boolean advance() {
    while (!entries.isEmpty() && entries.peek().action == null) {
      entries.remove();
    }
    now = entries.isEmpty() ? now : entries.peek().time;
    return !entries.isEmpty();
  }

  /** Does all that is due now. */
  void runInstant() {
    while (!entries.isEmpty() && entries.peek().time == now) {
      Runnable action = entries.remove().action;
      if (action != null) {
        action.run();
      }
    }
    dispatched = now;
  }
}
