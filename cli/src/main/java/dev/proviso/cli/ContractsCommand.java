package dev.proviso.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code proviso contracts}. */
@Command(name = "contracts")
final class ContractsCommand implements Callable<Integer> {
  private final Terminal terminal;

  ContractsCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    terminal.note("this build has no contracts command");
    return ExitCode.BAD_INPUT;
  }
}
