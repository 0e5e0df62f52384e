package dev.proviso.analyses.command;

import dev.proviso.logic.library.ContractSource;
import dev.proviso.logic.library.Folder;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.logic.yaml.YamlFields;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The {@code command} section of a contract.
 *
 * @param arguments the program and its arguments, which no shell sees
 * @param folder where it runs: the folder of the contract's file
 * @param files what its answer depends on, besides its inputs and the files among its arguments
 */
public record Command(
    List<String> arguments, Path folder, Optional<Duration> timeLimit, List<Path> files) {
  public static final List<String> KEYS = List.of("run", "timeout-seconds", "depends-on");

  /**
   * Reads the section, and starts nothing.
   *
   * @throws BadInputException if it is not well formed
   */
  public static Optional<Command> of(ContractSource contract) {
    Yaml section = contract.sections().get("command");
    if (section == null || !(contract.folder() instanceof Folder.OnDisk folder)) {
      return Optional.empty();
    }
    Path absolute = folder.path().toAbsolutePath();
    if (!section.isMapping()) {
      return Optional.of(new Command(arguments(section), absolute, Optional.empty(), List.of()));
    }
    YamlFields fields = section.fields(KEYS.toArray(String[]::new));
    return Optional.of(
        new Command(
            arguments(fields.required("run")),
            absolute,
            fields.optional("timeout-seconds").map(Command::seconds),
            Problems.all(fields.list("depends-on"), folder::existing)));
  }

  private static List<String> arguments(Yaml run) {
    if (!run.isList() && run.text().strip().contains(" ")) {
      throw run.error(
          "no shell splits a command into words, so write it as a list: ["
              + String.join(", ", run.text().strip().split(" +", -1))
              + "]");
    }
    List<String> arguments = run.list().stream().map(Yaml::text).toList();
    if (arguments.isEmpty() || arguments.get(0).isBlank()) {
      throw run.error("a command starts with the program to run");
    }
    return arguments;
  }

  private static Duration seconds(Yaml value) {
    if (!value.text().matches("\\d{1,7}(\\.\\d{1,3})?") || Double.parseDouble(value.text()) == 0) {
      throw value.error("expected a number of seconds above 0, such as 300");
    }
    return Duration.ofMillis(new BigDecimal(value.text()).movePointRight(3).longValueExact());
  }

  /** A program that is named with a path is relative to the folder; any other is on the PATH. */
  List<String> resolvedArguments() {
    var resolved = new ArrayList<>(arguments);
    if (arguments.get(0).contains("/")) {
      resolved.set(0, folder.resolve(arguments.get(0)).toString());
    }
    return resolved;
  }
}
