package dev.proviso.cli;

import dev.proviso.verifier.Workspace;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code proviso check}. */
@Command(
    name = "check",
    description = {
      "Is each analysis safe to run on this model?",
      "With no contracts selected, surveys the built-in ones.",
      "Formats: text, json, sarif, junit, html."
    })
final class CheckCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin private CheckInputs inputs;
  @Mixin private ReportOptions reports;

  CheckCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Workspace workspace = inputs.open(reports.read(), reports.written());
    Reporter reporter = reports.prepare(workspace, terminal);
    return reporter.report(inputs.check(workspace, reporter.commentary(), reporter::adjust));
  }
}
