package dev.proviso.aadl.source;

import org.jspecify.annotations.Nullable;

/** An error or a warning about the input. */
public record Diagnostic(Severity severity, @Nullable Location location, String message) {
  /** An error stops the run; a warning does not. */
  public enum Severity {
    ERROR,
    WARNING
  }

  public static Diagnostic error(@Nullable Location location, String message) {
    return new Diagnostic(Severity.ERROR, location, message);
  }

  public static Diagnostic warning(@Nullable Location location, String message) {
    return new Diagnostic(Severity.WARNING, location, message);
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  @Override
  public String toString() {
    return (location == null ? "proviso" : location)
        + (severity == Severity.ERROR ? ": error: " : ": warning: ")
        + message;
  }
}
