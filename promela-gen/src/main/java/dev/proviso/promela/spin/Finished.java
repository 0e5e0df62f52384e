package dev.proviso.promela.spin;

import java.util.Locale;

/**
 * A program that has ended.
 *
 * @param status its exit status; 128 plus the signal's number if a signal ended it
 * @param output its standard output and error, interleaved
 */
record Finished(Ending ending, int status, String output) {
  private static final int SIGNALLED = 128;
  private static final int SIGALRM = 14;
  private static final int QUOTE_LENGTH = 300;

  enum Ending {
    BY_ITSELF,
    TIMED_OUT,
    ABANDONED,
    TOO_MUCH_OUTPUT
  }

  boolean succeeded() {
    return ending == Ending.BY_ITSELF && status == 0;
  }

  /** A verifier ends itself with SIGALRM. */
  boolean timedOut() {
    return ending == Ending.TIMED_OUT
        || (ending == Ending.BY_ITSELF && status == SIGNALLED + SIGALRM);
  }

  /** What happened, to follow the program's name in a sentence. */
  String describe() {
    if (timedOut()) {
      return "did not finish in time";
    }
    if (ending == Ending.TOO_MUCH_OUTPUT) {
      return "printed more than " + (Children.OUTPUT_LIMIT >> 20) + " MB";
    }
    return switch (status - SIGNALLED) {
      case 2, 15 -> "was stopped by a signal";
      case 8 -> "divided by zero";
      case 9 -> "was killed, perhaps for want of memory";
      case 11 -> "crashed with a segmentation fault";
      default -> "ended with status " + status + quotation();
    };
  }

  /** The first line that speaks of an error, else the last. */
  private String quotation() {
    String quoted = "";
    for (String line : output.strip().lines().toList()) {
      quoted = line.strip();
      if (line.toLowerCase(Locale.ROOT).contains("error")) {
        break;
      }
    }
    return quoted.isEmpty()
        ? ""
        : ": " + quoted.substring(0, Math.min(quoted.length(), QUOTE_LENGTH));
  }
}
