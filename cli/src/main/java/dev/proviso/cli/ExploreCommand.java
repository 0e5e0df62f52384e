package dev.proviso.cli;

import dev.proviso.logic.library.AtomicFiles;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.report.Words;
import dev.proviso.report.explore.ExplorationData;
import dev.proviso.report.explore.ExplorationReport;
import dev.proviso.report.html.ExplorationPage;
import dev.proviso.simulation.explore.Exploration;
import dev.proviso.verifier.Inputs;
import dev.proviso.verifier.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code proviso explore}. */
@Command(
    name = "explore",
    description = {
      "The Pareto front of the designs whose contracts hold.",
      "The designs and objectives are in the explore section of proviso.yaml.",
      "Formats: text, csv, json, html."
    })
final class ExploreCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description = "An .aadl file, an .aaxl2 file or a folder.")
  private List<Path> paths = new ArrayList<>();

  @Option(names = "--all", description = "In text and CSV, list every design with its verdict.")
  private boolean all;

  @Option(names = "--csv", paramLabel = "FILE", description = "Also write the CSV there.")
  private @Nullable Path csv;

  @Option(
      names = "--plot",
      paramLabel = "FILE",
      description = "Also write the HTML page, with its plot, there.")
  private @Nullable Path plot;

  @Mixin private ModelOptions model;
  @Mixin private SelectionOptions selection;
  @Mixin private ScenarioOptions scenario;
  @Mixin private EngineOptions engine;
  @Mixin private OutputOptions output;

  ExploreCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    String format = output.format("text", "csv", "json", "html");
    Inputs inputs = model.inputs(paths, selection);
    Destinations.check(inputs, List.of(), Stream.of(csv, plot, output.file()));
    Workspace workspace = Workspace.open(inputs);
    Exploration found = Exploration.of(workspace, scenario.of(workspace), engine.options(terminal));
    terminal.report(workspace.warnings());
    terminal.report(found.warnings());
    var report = new ExplorationReport(Words.root(workspace.model()), found);
    // One file that cannot be written does not cost the others.
    var problems = new Problems();
    problems.attempt(() -> output.write(terminal, content(report, format)));
    if (csv != null) {
      problems.attempt(() -> OutputOptions.write(terminal, csv, content(report, "csv")));
    }
    if (plot != null) {
      problems.attempt(() -> OutputOptions.write(terminal, plot, content(report, "html")));
    }
    problems.throwIfAny();
    return ExitCode.of(found.status());
  }

  private AtomicFiles.Content content(ExplorationReport report, String format) {
    return switch (format) {
      case "csv" -> out -> ExplorationData.csv(out, report, all);
      case "json" -> out -> ExplorationData.json(out, report);
      case "html" -> out -> ExplorationPage.write(out, report);
      default -> out -> out.write(report.text(all, output.inColour(terminal)));
    };
  }
}
