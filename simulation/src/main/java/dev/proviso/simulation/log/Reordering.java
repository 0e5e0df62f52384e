package dev.proviso.simulation.log;

import dev.proviso.simulation.trace.Channel;
import dev.proviso.simulation.trace.TraceListener;
import java.util.PriorityQueue;

/** Holds rows back until no earlier one can follow, so that a listener hears them in order. */
final class Reordering {
  private record Row(long time, double value, long place, Channel channel)
      implements Comparable<Row> {
    @Override
    public int compareTo(Row other) {
      return time == other.time ? Long.compare(place, other.place) : Long.compare(time, other.time);
    }
  }

  private final TraceListener listener;
  private final long slack;
  private final PriorityQueue<Row> held = new PriorityQueue<>();
  private long latest = Long.MIN_VALUE;

  /** No row is more than {@code slack} earlier than one before it. */
  Reordering(TraceListener listener, long slack) {
    this.listener = listener;
    this.slack = slack;
  }

  Channel delayed(Channel channel) {
    return slack == 0 || channel == Channel.IGNORED
        ? channel
        : (time, value, place) -> held.add(new Row(time, value, place, channel));
  }

  /** A row of this time was read. */
  void reach(long time) {
    if (time > latest) {
      release(time - slack);
      listener.advance(time - slack);
      latest = time;
    }
  }

  void end() {
    release(Long.MAX_VALUE);
    listener.end(latest == Long.MIN_VALUE ? 0 : latest);
  }

  private void release(long before) {
    while (!held.isEmpty() && held.peek().time < before) {
      Row row = held.remove();
      row.channel.occur(row.time, row.value, row.place);
    }
  }
}
