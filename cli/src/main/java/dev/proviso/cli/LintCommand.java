package dev.proviso.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code proviso lint}. */
@Command(name = "lint")
final class LintCommand implements Callable<Integer> {
  private final Terminal terminal;

  LintCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    terminal.note("this build has no lint command");
    return ExitCode.BAD_INPUT;
  }
}
