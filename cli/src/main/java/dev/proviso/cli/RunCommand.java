package dev.proviso.cli;

import dev.proviso.analyses.Pipeline;
import dev.proviso.analyses.RunOptions;
import dev.proviso.verifier.Inputs;
import dev.proviso.verifier.Plan;
import dev.proviso.verifier.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = {
      "Check, run and re-check each analysis in order.",
      "The outputs go to an AADL package in the --out folder; your files are never changed.",
      "Formats: text, json, sarif, junit, html."
    })
final class RunCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(paramLabel = "INPUT", arity = "1..*", description = "An .aadl file or a folder.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "The folder for the result. A second run there redoes only what is stale.")
  private Path out = Path.of("");

  @Mixin private ModelOptions model;
  @Mixin private SelectionOptions selection;
  @Mixin private EngineOptions engine;
  @Mixin private TraceOptions trace;
  @Mixin private ReportOptions reports;

  RunCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Inputs inputs = model.inputs(paths, selection);
    Destinations.check(
        inputs,
        Stream.of(List.of(out), trace.files(), reports.read()).flatMap(List::stream).toList(),
        reports.written());
    Workspace workspace = Workspace.open(inputs);
    Reporter reporter = reports.prepare(workspace, terminal);
    Plan plan = workspace.plan();
    terminal.report(workspace.warnings());
    RunOptions options =
        RunOptions.into(out)
            .withCheck(
                reporter.adjust(
                    trace.addTo(engine.options(terminal), workspace, reporter.commentary())))
            .withJudge(result -> reporter.judge(result).status());
    return reporter.report(Pipeline.run(workspace, plan, options));
  }
}
