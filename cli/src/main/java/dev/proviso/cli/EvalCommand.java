package dev.proviso.cli;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.logic.term.Term;
import dev.proviso.report.Judgement;
import dev.proviso.report.json.VerdictJson;
import dev.proviso.report.text.TextReport;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.Inputs;
import dev.proviso.verifier.Verifier;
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

/** {@code proviso eval}. */
@Command(
    name = "eval",
    description = {"Decide one formula.", "Formats: text, json."})
final class EvalCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(index = "0", paramLabel = "FORMULA", description = "The formula, in quotes.")
  private String text = "";

  @Parameters(
      index = "1..*",
      paramLabel = "INPUT",
      description = "An .aadl file, an .aaxl2 file or a folder. With --trace, none is needed.")
  private List<Path> paths = new ArrayList<>();

  @Option(names = "--strict", description = "Make a vacuous formula fail.")
  private boolean strict;

  @Mixin private ModelOptions model;
  @Mixin private EngineOptions engine;
  @Mixin private TraceOptions trace;
  @Mixin private OutputOptions output;

  EvalCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    String format = output.format("text", "json");
    if (paths.isEmpty() && !trace.namesLog()) {
      throw new BadInputException(null, "eval needs a model after the formula, or a --trace");
    }
    Inputs inputs = model.inputs(paths);
    Destinations.check(inputs, trace.files(), Stream.ofNullable(output.file()));
    Workspace workspace = Workspace.open(inputs);
    CheckOptions options =
        trace.addTo(engine.options(terminal), workspace, new Commentary(terminal));
    Term formula = workspace.formula(text);
    terminal.report(workspace.warnings());
    Judgement judgement;
    try (var verifier = new Verifier(workspace.vocabulary(), options)) {
      judgement =
          Judgement.of(
              verifier.decide(workspace.model(), formula), strict || workspace.project().strict());
    }
    var style = new TextReport.Style(output.inColour(terminal), options.allWitnesses());
    output.write(
        terminal,
        out -> {
          if (format.equals("json")) {
            VerdictJson.write(out, formula.span().text(), judgement);
          } else {
            out.write(TextReport.of(formula, judgement, style));
          }
        });
    return ExitCode.of(judgement.status());
  }
}
