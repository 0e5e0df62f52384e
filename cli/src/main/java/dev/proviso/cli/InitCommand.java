package dev.proviso.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code proviso init}. */
@Command(name = "init")
final class InitCommand implements Callable<Integer> {
  private final Terminal terminal;

  InitCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    terminal.note("this build has no init command");
    return ExitCode.BAD_INPUT;
  }
}
