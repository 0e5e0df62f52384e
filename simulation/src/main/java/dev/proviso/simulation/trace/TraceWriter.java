package dev.proviso.simulation.trace;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import tools.jackson.core.io.NumberOutput;

/** Writes a trace as the CSV that {@code --trace} reads. */
public final class TraceWriter implements TraceListener {
  /** The event of the last row, which says how long the run was. No AADL element has this name. */
  public static final String END = "end";

  private static final int BATCH = 1 << 14;

  /** More than a value and a line end take. */
  private static final int VALUE_ROOM = 32;

  private final Writer out;
  private final StringBuilder stamp = new StringBuilder("0");
  private char[] rows = new char[BATCH];
  private int filled;
  private long stamped;

  private TraceWriter(Writer out) {
    this.out = out;
  }

  public static void write(Writer out, Trace trace) throws IOException {
    out.write("time,event,value\n");
    try {
      trace.play(new TraceWriter(out));
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** Names are AADL paths and identifiers, so none needs quotes. */
  @Override
  public Channel channel(String name) {
    char[] field = ("," + name + ",").toCharArray();
    return (time, value, place) -> {
      if (time != stamped) {
        stamped = time;
        stamp.setLength(0);
        Times.appendSeconds(stamp, time);
      }
      makeRoom(stamp.length() + field.length + VALUE_ROOM);
      stamp.getChars(0, stamp.length(), rows, filled);
      filled += stamp.length();
      System.arraycopy(field, 0, rows, filled, field.length);
      filled += field.length;
      if (!Double.isNaN(value)) {
        // Several times as fast as Java 17's own, and as exact.
        String number = NumberOutput.toString(value, true);
        number.getChars(0, number.length(), rows, filled);
        filled += number.length();
      }
      rows[filled++] = '\n';
    };
  }

  @Override
  public void end(long time) {
    channel(END).occur(time, Double.NaN, 0);
    flush();
  }

  private void makeRoom(int length) {
    if (filled + length > rows.length) {
      flush();
      rows = length > rows.length ? new char[length] : rows;
    }
  }

  private void flush() {
    try {
      out.write(rows, 0, filled);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
    filled = 0;
  }
}
