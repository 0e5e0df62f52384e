package dev.proviso.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that say which contracts apply. */
final class SelectionOptions {
  @Option(
      names = "--contracts",
      paramLabel = "PATH",
      description = "A YAML file or folder of contracts. Repeatable.")
  private List<Path> contracts = new ArrayList<>();

  @Option(
      names = "--only",
      paramLabel = "NAME",
      split = ",",
      description = "Only these contracts, the project's own or built-in ones.")
  private List<String> only = new ArrayList<>();

  List<Path> contracts() {
    return contracts;
  }

  List<String> only() {
    return only;
  }
}
