package dev.proviso.simulation.trace;

import tools.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;

/** Writes a trace as the CSV that {@code --trace} reads. */
public final class TraceWriter implements TraceListener {
  /** The event of the last row, which says how long the run was. No AADL element has this name. */
  public static final String END = "end";

  private static final int BATCH = 1 << 14;

  private final Writer out;
  private final StringBuilder rows = new StringBuilder("time,event,value\n");
  private final StringBuilder stamp = new StringBuilder("0");
  private long stamped;

  private TraceWriter(Writer out) {
    this.out = out;
  }

  public static void write(Writer out, Trace trace) throws IOException {
    try {
      trace.play(new TraceWriter(out));
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** Names are AADL paths and identifiers, so none needs quotes. */
  @Override
  public Channel channel(String name) {
    String field = "," + name + ",";
    return (time, value, place) -> {
      if (time != stamped) {
        stamped = time;
        stamp.setLength(0);
        Times.appendSeconds(stamp, time);
      }
      rows.append(stamp).append(field);
      if (!Double.isNaN(value)) {
        // Several times as fast as the JDK 17 way, and as exact.
 rows.append(NumberOutput.toString(value, true));
      }
      if (rows.append('\n').length() > BATCH) {
        flush();
      }
    };
  }

  @Override
  public void end(long time) {
    channel(END).occur(time, Double.NaN, 0);
    flush();
  }

  private void flush() {
    try {
      out.append(rows);
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
    rows.setLength(0);
  }
}
