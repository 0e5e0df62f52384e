package dev.proviso.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code proviso model}. */
@Command(name = "model")
final class ModelCommand implements Callable<Integer> {
  private final Terminal terminal;

  ModelCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    terminal.note("this build has no model command");
    return ExitCode.BAD_INPUT;
  }
}
