package dev.proviso.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code proviso run}. */
@Command(name = "run")
final class RunCommand implements Callable<Integer> {
  private final Terminal terminal;

  RunCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    terminal.note("this build has no run command");
    return ExitCode.BAD_INPUT;
  }
}
