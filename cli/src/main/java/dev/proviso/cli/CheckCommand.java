package dev.proviso.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code proviso check}. */
@Command(name = "check")
final class CheckCommand implements Callable<Integer> {
  private final Terminal terminal;

  CheckCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    terminal.note("this build has no check command");
    return ExitCode.BAD_INPUT;
  }
}
