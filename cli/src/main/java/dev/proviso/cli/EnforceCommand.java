package dev.proviso.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code proviso enforce}. */
@Command(name = "enforce")
final class EnforceCommand implements Callable<Integer> {
  private final Terminal terminal;

  EnforceCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    terminal.note("this build has no enforce command");
    return ExitCode.BAD_INPUT;
  }
}
