package dev.proviso.enforcer;

import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.JsonStringEncoder;

/**
 * Sends exactly one answer to each line: the decider's if it comes in time, else the fallback. The
 * decider and a watching thread meet here, so that a decision in time needs no change of thread.
 */
final class Outbox {
  static final String MISSED_DEADLINE = "no decision was ready by the deadline";

  private static final long SHORTEST_NAP_NANOS = 50_000;

  private final Writer out;
  private final Ruling blindLate;
  private final long deadlineNanos;
  private final long silenceNanos;
  private final Map<Ruling.Kind, Long> counts = new EnumMap<>(Ruling.Kind.class);

  private long line;
  private @Nullable Object id;
  private @Nullable Ruling standby;
  private long due;
  private long lastSent;
  private boolean brokeSilence;
  private boolean closed;
  private @Nullable IOException failure;

  Outbox(Writer out, Enforcer enforcer, CommandStream.Timing timing) {
    this.out = out;
    this.blindLate = enforcer.blind(Ruling.Kind.LATE, MISSED_DEADLINE);
    this.deadlineNanos = timing.deadline().toNanos();
    this.silenceNanos = timing.watchdog().map(Duration::toNanos).orElse(Long.MAX_VALUE);
  }

  /** Starts a line's deadline. False if the watchdog has given up waiting for this line. */
  synchronized boolean open() {
    line++;
    id = null;
    standby = blindLate;
    due = System.nanoTime() + deadlineNanos;
    boolean awaited = !brokeSilence;
    brokeSilence = false;
    return awaited;
  }

  synchronized void identify(@Nullable Object lineId) {
    id = lineId;
  }

  /** A better answer than the blind one, should the deadline pass. */
  synchronized void prepare(Assessment assessment) {
    if (standby != null) {
      standby = assessment.fallback(Ruling.Kind.LATE, MISSED_DEADLINE);
    }
  }

  /** Drops the ruling if it is late. */
  synchronized void answer(Ruling ruling) throws IOException {
    if (standby != null) {
      send(System.nanoTime() - due > 0 ? standby : ruling);
    }
    if (failure != null) {
      throw failure;
    }
  }

  /** The work of the watching thread, until {@link #close}. */
  void watch() {
    for (long nap = look(); nap >= 0; nap = look()) {
      LockSupport.parkNanos(Math.max(nap, SHORTEST_NAP_NANOS));
    }
  }

  /** Sends what is overdue. Gives the time before anything more can be, or -1 at the end. */
  private synchronized long look() {
    if (closed || failure != null) {
      return -1;
    }
    long now = System.nanoTime();
    long nap = Math.min(deadlineNanos, silenceNanos);
    if (standby != null) {
      if (due - now > 0) {
        return Math.min(nap, due - now);
      }
      send(standby);
    } else if (line > 0) {
      long quiet = now - lastSent;
      if (quiet < silenceNanos) {
        return Math.min(nap, silenceNanos - quiet);
      }
      brokeSilence = true;
      send(blindLate.because(Ruling.Kind.LATE, "no line came in time"));
    }
    return nap;
  }

  synchronized Map<Ruling.Kind, Long> close() {
    closed = true;
    return new EnumMap<>(counts);
  }

  /** With no line open, this is the watchdog's own. */
  private void send(Ruling ruling) {
    var json = new StringBuilder(160).append("{\"line\":");
    json.append(standby == null ? "null" : Long.toString(line));
    if (standby != null && id != null) {
      append(json.append(",\"id\":"), id);
    }
    json.append(",\"decision\":\"").append(ruling.kind()).append("\",\"action\":");
    char separator = '{';
    for (Map.Entry<String, Object> entry : ruling.action().entrySet()) {
      append(json.append(separator), entry.getKey());
      append(json.append(':'), entry.getValue());
      separator = ',';
    }
    json.append("},\"proved\":").append(ruling.proved());
    if (!ruling.reason().isEmpty()) {
      append(json.append(",\"reason\":"), ruling.reason());
    }
    standby = null;
    counts.merge(ruling.kind(), 1L, Long::sum);
    try {
      out.append(json.append("}\n")).flush();
    } catch (IOException e) {
      failure = e;
    }
    lastSent = System.nanoTime();
  }

  private static void append(StringBuilder json, Object value) {
    if (value instanceof String text) {
      JsonStringEncoder.getInstance().quoteAsString(text, json.append('"'));
      json.append('"');
    } else {
      json.append(value);
    }
  }
}
