package dev.proviso.cli;

import dev.proviso.verifier.Status;

/** The exit codes, which users' scripts rely on. */
final class ExitCode {
  static final int PASSED = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;
  static final int UNDECIDED = 3;

  private ExitCode() {}

  static int of(Status status) {
    return switch (status) {
      case PASSED -> PASSED;
      case FAILED -> FAILED;
      case UNDECIDED -> UNDECIDED;
    };
  }
}
