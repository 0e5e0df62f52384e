package dev.proviso.cli;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.logic.library.Project;
import dev.proviso.report.plan.LintReport;
import dev.proviso.verifier.lint.Lint;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code proviso lint}. */
@Command(
    name = "lint",
    description = {
      "Check contracts and domains without a model: types, cycles and contradictions.",
      "Formats: text, json."
    })
final class LintCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "INPUT",
      arity = "0..*",
      description = "Files or folders with the property sets that the contracts use.")
  private List<Path> inputs = new ArrayList<>();

  @Mixin private ModelOptions model;
  @Mixin private SelectionOptions selection;
  @Mixin private EngineOptions engine;
  @Mixin private OutputOptions output;

  private final Terminal terminal;

  LintCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    String format = output.format("text", "json");
    Lint lint =
        Lint.of(
            output.sparing(model.inputs(inputs, selection)),
            engine.surveyOptions(terminal),
            dev.proviso.analyses.command.Command::of);
    if (lint.contracts().isEmpty() && lint.domains().isEmpty()) {
      throw new BadInputException(
          null,
          "nothing to check; give --contracts, --domains or a folder with a " + Project.FILE_NAME);
    }
    terminal.report(lint.errors());
    terminal.report(lint.warnings());
    if (inputs.isEmpty()
        && lint.errors().stream()
            .anyMatch(error -> error.message().startsWith("unknown property"))) {
      terminal.note(
          "If your own property sets declare it, name their files or folder too: proviso lint FOLDER ...");
    }
    var report = new LintReport(lint);
    output.write(terminal, format.equals("json") ? report::json : report::text);
    return !lint.errors().isEmpty()
        ? ExitCode.BAD_INPUT
        : lint.contradictions().isEmpty() ? ExitCode.PASSED : ExitCode.FAILED;
  }
}
