package dev.proviso.cli;

import dev.proviso.logic.verdict.Progress;
import dev.proviso.report.Printable;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Shows work that has gone on for a second, on one line of a terminal. */
final class ProgressBar implements Progress {
  private static final long PATIENCE_MILLIS = 1000;
  private static final long REDRAW_MILLIS = 200;
  private static final int CELLS = 20;
  private static final String ERASE = "\r\033[K";

  private record Work(String activity, long done, long total) {}

  private final PrintStream screen;
  private final LongSupplier millis;
  private @Nullable Work work;
  private long since;
  private boolean drawn;
  private boolean ticking;

  ProgressBar(PrintStream screen, LongSupplier millis) {
    this.screen = screen;
    this.millis = millis;
  }

  @Override
  public synchronized void update(String activity, long done, long total) {
    if (done >= total) {
      erase();
      return;
    }
    if (!ticking) {
      since = millis.getAsLong();
      startTicking();
    }
    work = new Work(activity, done, total);
  }

  /** One search may take minutes and report nothing, so the clock redraws the line. */
  private void startTicking() {
    ticking = true;
    Thread ticker =
        new Thread(
            () -> {
              try {
                while (true) {
                  Thread.sleep(REDRAW_MILLIS);
                  draw();
                }
              } catch (InterruptedException stopped) {
                erase();
              }
            },
            "proviso-progress");
    ticker.setDaemon(true);
    ticker.start();
  }

  synchronized void draw() {
    long elapsed = millis.getAsLong() - since;
    if (work == null || elapsed < PATIENCE_MILLIS) {
      return;
    }
    int full = (int) (CELLS * (double) Math.max(0, work.done()) / Math.max(1, work.total()));
    String line =
        String.format(
            Locale.ROOT,
            "[%s%s] %,d/%,d  %d s  %s",
            "#".repeat(full),
            "-".repeat(CELLS - full),
            work.done(),
            work.total(),
            elapsed / 1000,
            Printable.of(work.activity()).replaceAll("\\s", " "));
    // A line that wrapped could not be erased, so the terminal is told to cut it instead.
    screen.print(ERASE + "\033[?7l" + line + "\033[?7h");
    screen.flush();
    drawn = true;
  }

  /** Clears the line, until the next update. */
  synchronized void erase() {
    work = null;
    if (drawn) {
      screen.print(ERASE);
      screen.flush();
      drawn = false;
    }
  }

  /** A stream that may share the terminal: it clears the bar before it writes. */
  OutputStream before(OutputStream stream) {
    return new FilterOutputStream(stream) {
      @Override
      public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        erase();
        stream.write(bytes, offset, length);
      }
    };
  }
}
