package dev.proviso.simulation.log;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;
import dev.proviso.simulation.trace.Channel;
import dev.proviso.simulation.trace.Times;
import dev.proviso.simulation.trace.Trace;
import dev.proviso.simulation.trace.TraceListener;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** Logs, merged by time into one trace as they are read. */
public final class RecordedTrace implements Trace {
  private static final int LINE_BITS = 44;
  private static final int MAX_CACHED_NAMES = 100_000;

  private final List<Log> logs;
  private final long slack;
  private long originSeconds;

  /**
   * Each stamp may be off by {@code skew} picoseconds, so rows may be out of order by twice that.
   */
  public RecordedTrace(List<Log> logs, long skew) {
    this.logs = logs;
    this.slack = 2 * skew;
  }

  @Override
  public Optional<Location> locate(long place) {
    long line = Math.min(Integer.MAX_VALUE, place & ((1L << LINE_BITS) - 1));
    return Optional.of(new Location(logs.get((int) (place >> LINE_BITS)).name(), (int) line, 1));
  }

  @Override
  public String describe() {
    return logs.stream().map(Log::name).collect(joining(", ", "the run recorded in ", ""));
  }

  @Override
  public long originSeconds() {
    return originSeconds;
  }

  @Override
  public void play(TraceListener listener) {
    var opened = new ArrayList<Rows>();
    try {
      logs.forEach(log -> opened.add(new Rows(log)));
      merge(opened, listener);
    } finally {
      opened.forEach(Rows::close);
    }
  }

  private void merge(List<Rows> opened, TraceListener listener) {
    var inOrder = new Reordering(listener, slack);
    var targets = new Targets(listener, inOrder);
    var cursors = new ArrayList<Cursor>();
    for (int i = 0; i < opened.size(); i++) {
      if (opened.get(i).next()) {
        cursors.add(new Cursor(opened.get(i), i, targets));
      }
    }
    if (!cursors.isEmpty() && cursors.stream().allMatch(Cursor::isOfNoUse)) {
      throw new BadInputException(
          new Location(logs.get(0).name(), opened.get(0).header().line(), 1),
          "no column is named event, or after a signal that a clause uses");
    }
    originSeconds = cursors.stream().mapToLong(c -> c.rows.seconds()).min().orElse(0);
    cursors.forEach(Cursor::readTime);
    var waiting = new PriorityQueue<Cursor>(Comparator.comparingLong(cursor -> cursor.time));
    waiting.addAll(cursors);
    for (Cursor cursor = waiting.poll(); cursor != null; ) {
      cursor.playRow(inOrder);
      if (!cursor.rows.next()) {
        cursor = waiting.poll();
      } else if (cursor.readTime() > (waiting.isEmpty() ? Long.MAX_VALUE : waiting.peek().time)) {
        waiting.add(cursor);
        cursor = waiting.poll();
      }
    }
    inOrder.end();
  }

  /** Where the rows of one name go. */
  private record Target(Channel channel, boolean needsValues, boolean isGarbled) {}

  private static final class Targets {
    private final Map<String, Target> bySpelling = new HashMap<>();
    private final TraceListener listener;
    private final Reordering inOrder;

    Targets(TraceListener listener, Reordering inOrder) {
      this.listener = listener;
      this.inOrder = inOrder;
    }

    Target of(String name) {
      Target target = bySpelling.get(name);
      if (target == null) {
        target =
            new Target(
                inOrder.delayed(listener.channel(name)),
                listener.needsValues(name),
                CharMatcher.javaIsoControl().matchesAnyOf(name));
        // A log whose rows each have a name of their own must not fill the memory.
        if (bySpelling.size() < MAX_CACHED_NAMES) {
          bySpelling.put(name, target);
        }
      }
      return target;
    }
  }

  private final class Cursor {
    private final Rows rows;
    private final long file;
    private final Targets targets;
    private final int[] signalColumns;
    private long time;
    private long latest = Long.MIN_VALUE;

    Cursor(Rows rows, int file, Targets targets) {
      this.rows = rows;
      this.file = (long) file << LINE_BITS;
      this.targets = targets;
      Header header = rows.header();
      signalColumns =
          IntStream.range(0, header.names().size())
              .filter(i -> header.isSignal(i) && targets.of(header.names().get(i)).needsValues())
              .toArray();
    }

    boolean isOfNoUse() {
      return rows.header().event() < 0 && signalColumns.length == 0;
    }

    long readTime() {
      long seconds = rows.seconds() - originSeconds;
      if (seconds >= Times.MAX / Times.SECOND) {
        throw rows.error(
            "the time is more than the limit of "
                + Times.MAX_DAYS
                + " days after the start of the trace; times are in seconds, unless the column is named as in time (ms)");
      }
      time = Math.max(seconds, -Times.MAX / Times.SECOND) * Times.SECOND + rows.picoseconds();
      if (Times.plus(time, slack) < latest) {
        throw rows.error(
            "the time goes back from %s to %s; sort the rows by time, or if they come from several clocks give %s"
                .formatted(
                    Times.stamp(originSeconds, latest),
                    Times.stamp(rows.seconds(), rows.picoseconds()),
                    slack == 0 ? "--skew" : "a larger --skew"));
      }
      latest = Math.max(latest, time);
      return time;
    }

    void playRow(Reordering inOrder) {
      Header header = rows.header();
      long place = file | rows.line();
      inOrder.reach(time);
      String event = rows.field(header.event());
      if (!event.isEmpty()) {
        Target target = targets.of(event);
        if (target.isGarbled()) {
          throw rows.error(
              "the event "
                  + Header.shown(event)
                  + " has control characters, such as colour codes; remove them");
        }
        double value = target.needsValues() ? rows.value(header.value()) : Double.NaN;
        target.channel().occur(time, value, place);
      } else if (header.event() >= 0 && !rows.field(header.value()).isEmpty()) {
        throw rows.error("the row has a value, but no event to name its signal");
      }
      for (int column : signalColumns) {
        double value = rows.value(column);
        if (!Double.isNaN(value)) {
          targets.of(header.names().get(column)).channel().occur(time, value, place);
        }
      }
    }
  }
}
