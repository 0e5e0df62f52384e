package dev.proviso.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code proviso explore}. */
@Command(name = "explore")
final class ExploreCommand implements Callable<Integer> {
  private final Terminal terminal;

  ExploreCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    terminal.note("this build has no explore command");
    return ExitCode.BAD_INPUT;
  }
}
