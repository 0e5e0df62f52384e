package dev.proviso.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code proviso plan}. */
@Command(name = "plan")
final class PlanCommand implements Callable<Integer> {
  private final Terminal terminal;

  PlanCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    terminal.note("this build has no plan command");
    return ExitCode.BAD_INPUT;
  }
}
