package dev.proviso.enforcer;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Splits a stream into lines, keeping no more of each than a limit. */
final class Lines {
  static final int MAX_BYTES = 1 << 16;

  /** A line without its line feed. The text of one that is too long is empty. */
  record Line(String text, boolean tooLong) {}

  private final InputStream in;
  private final byte[] buffer = new byte[2 * MAX_BYTES];
  private int start;
  private int end;

  Lines(InputStream in) {
    this.in = in;
  }

  /** Null at the end of the stream. */
  @Nullable Line next() throws IOException {
    boolean tooLong = false;
    for (int at = start; ; at++) {
      if (at == end) {
        tooLong |= end - start > MAX_BYTES;
        at = tooLong ? 0 : end - start;
        if (!refill(at)) {
          return at == 0 && !tooLong ? null : take(at, at, tooLong);
        }
      }
      if (buffer[at] == '\n') {
        return take(at, at + 1, tooLong || at - start > MAX_BYTES);
      }
    }
  }

  /** Keeps that many bytes from the start of the line, and reads more after them. */
  private boolean refill(int kept) throws IOException {
    if (start > 0) {
      System.arraycopy(buffer, start, buffer, 0, kept);
    }
    int count = in.read(buffer, kept, buffer.length - kept);
    start = 0;
    end = kept + Math.max(count, 0);
    return count > 0;
  }

  private Line take(int lineEnd, int nextStart, boolean tooLong) {
    String text = tooLong ? "" : new String(buffer, start, lineEnd - start, StandardCharsets.UTF_8);
    start = nextStart;
    return new Line(text.startsWith("\uFEFF") ? text.substring(1) : text, tooLong);
  }
}
