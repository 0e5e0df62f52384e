package dev.proviso.bench;

import org.jspecify.annotations.Nullable;

/**
 * The cost of one command.
 *
 * @param problem why the figures do not count, or null
 */
record Measurement(int status, double seconds, long peakBytes, @Nullable String problem) {

  String time() {
    return problem != null ? problem : Table.format("%.2f s", seconds);
  }

  String memory() {
    return problem != null || peakBytes == 0 ? "" : Table.format("%,d MB", peakBytes >> 20);
  }

  /** A figure that is derived from the time, if that counts. */
  String derived(String pattern, double value) {
    return problem != null ? "" : Table.format(pattern, value);
  }

  String verdict() {
    return switch (status) {
      case 0 -> "holds";
      case 1 -> "violated";
      default -> "";
    };
  }
}
