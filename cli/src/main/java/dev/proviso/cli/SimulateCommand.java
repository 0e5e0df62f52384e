package dev.proviso.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code proviso simulate}. */
@Command(name = "simulate")
final class SimulateCommand implements Callable<Integer> {
  private final Terminal terminal;

  SimulateCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    terminal.note("this build has no simulate command");
    return ExitCode.BAD_INPUT;
  }
}
