package dev.proviso.cli;

import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.report.html.SketchView;
import dev.proviso.report.json.TraceJson;
import dev.proviso.simulation.run.Simulation;
import dev.proviso.simulation.sketch.Sketcher;
import dev.proviso.simulation.trace.NoRunException;
import dev.proviso.simulation.trace.TraceWriter;
import dev.proviso.verifier.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code proviso simulate}. */
@Command(
    name = "simulate",
    description = {
      "One timed run of the model, as a trace.",
      "Formats: csv (or text), json, html."
    })
final class SimulateCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description = "An .aadl file, an .aaxl2 file or a folder.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--mode",
      paramLabel = "[PATH=]MODE",
      split = ",",
      description = "The mode in which the run stays. Repeatable.")
  private List<String> modes = new ArrayList<>();

  @Mixin private ModelOptions model;
  @Mixin private ScenarioOptions scenario;
  @Mixin private OutputOptions output;

  SimulateCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    String format = output.format("csv", "text", "json", "html");
    Workspace workspace = Workspace.open(output.sparing(model.inputs(paths)));
    terminal.report(workspace.warnings());
    try {
      var simulation = Simulation.of(workspace, modes, scenario.of(workspace));
      terminal.report(simulation.warnings());
      output.write(
          terminal,
          out -> {
            switch (format) {
              case "json" -> TraceJson.write(out, simulation);
              case "html" -> SketchView.writePage(out, workspace.model(), Sketcher.of(simulation));
              default -> TraceWriter.write(out, simulation);
            }
          });
      return ExitCode.PASSED;
    } catch (NoRunException refusal) {
      terminal.report(List.of(Diagnostic.error(null, "cannot simulate: " + refusal.reason())));
      return ExitCode.UNDECIDED;
    }
  }
}
