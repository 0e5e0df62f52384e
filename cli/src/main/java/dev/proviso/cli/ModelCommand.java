package dev.proviso.cli;

import dev.proviso.aadl.model.Model;
import dev.proviso.report.model.ModelJson;
import dev.proviso.report.model.ModelRows;
import dev.proviso.report.model.ModelTree;
import dev.proviso.report.model.ValueOrigins;
import dev.proviso.verifier.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code proviso model}. */
@Command(
    name = "model",
    description = {
      "Show the instance model, or where one of its values comes from.",
      "Formats: text, json, tsv."
    })
final class ModelCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description = "AADL files, instance files or folders.")
  private List<Path> inputs = new ArrayList<>();

  @Option(
      names = "--why",
      paramLabel = "PATH[.PROPERTY]",
      description = "Say where this value, or each value of this element, comes from. Repeatable.")
  private List<String> questions = new ArrayList<>();

  @Mixin private ModelOptions options;
  @Mixin private OutputOptions output;

  private final Terminal terminal;

  ModelCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    String format =
        questions.isEmpty() ? output.format("text", "json", "tsv") : output.format("text", "json");
    Model model = Workspace.open(output.sparing(options.inputs(inputs))).model();
    terminal.report(model.warnings());
    if (questions.isEmpty()) {
      output.write(
          terminal,
          out -> {
            switch (format) {
              case "tsv" -> ModelRows.write(model, out);
              case "json" -> ModelJson.write(model, out);
              default -> ModelTree.write(model, out);
            }
          });
    } else {
      var origins = new ValueOrigins(model, questions);
      output.write(terminal, format.equals("json") ? origins::json : origins::text);
    }
    return ExitCode.PASSED;
  }
}
