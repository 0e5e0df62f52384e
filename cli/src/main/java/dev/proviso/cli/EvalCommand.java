package dev.proviso.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code proviso eval}. */
@Command(name = "eval")
final class EvalCommand implements Callable<Integer> {
  private final Terminal terminal;

  EvalCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    terminal.note("this build has no eval command");
    return ExitCode.BAD_INPUT;
  }
}
