package dev.proviso.cli;

import dev.proviso.logic.verdict.Progress;

/** Shows long work on a terminal. */
final class ProgressBar {
  private ProgressBar() {}

  static Progress on(Terminal terminal) {
    return Progress.NONE;
  }
}
