package dev.proviso.cli;

import dev.proviso.verifier.Inputs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how to read a model. */
final class ModelOptions {
  @Option(
      names = "--root",
      paramLabel = "Pkg::Type.impl",
      description = "The system to instantiate, if the inputs have several.")
  private @Nullable String root;

  @Option(
      names = "--domains",
      paramLabel = "PATH",
      description = "A YAML file or folder of domains. Repeatable.")
  private List<Path> domains = new ArrayList<>();

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description = "A value for a parameter of a contract or domain. Repeatable.")
  private Map<String, String> parameters = new LinkedHashMap<>();

  Inputs inputs(List<Path> model) {
    return inputs(model, new SelectionOptions());
  }

  Inputs inputs(List<Path> model, SelectionOptions selection) {
    return new Inputs(
        model,
        Optional.ofNullable(root),
        selection.contracts(),
        domains,
        selection.only(),
        parameters);
  }
}
