package dev.proviso.promela.spin;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** Ends a search early, with the outcome to report. */
final class SearchFailure extends Exception {
  static final String SEE_DOCTOR = "; run proviso doctor";

  private static final long serialVersionUID = 1;

  private final transient Outcome outcome;

  SearchFailure(Outcome outcome) {
    super(outcome instanceof Outcome.Unknown unknown ? unknown.reason() : "", null, false, false);
    this.outcome = outcome;
  }

  SearchFailure(Outcome.Cause cause, String reason) {
    this(new Outcome.Unknown(cause, reason));
  }

  static SearchFailure failed(String reason) {
    return new SearchFailure(Outcome.Cause.TOOL_FAILED, reason);
  }

  static SearchFailure cancelled() {
    return new SearchFailure(Outcome.Cause.CANCELLED, "the search was cancelled");
  }

  /** The failure to use a folder, with what the system said and what the user can do. */
  static SearchFailure ofFolder(Path folder, IOException problem, String advice) {
    String cause =
        problem instanceof FileSystemException named
            ? Objects.requireNonNullElse(
                named.getReason(),
                named instanceof NoSuchFileException ? "no such folder" : "not allowed")
            : problem.getMessage();
    return failed("cannot write in " + folder + " (" + cause + "); " + advice);
  }

  String reason() {
    return String.valueOf(getMessage());
  }

  Outcome outcome() {
    return outcome;
  }
}
