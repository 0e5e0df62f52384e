package dev.proviso.verifier;

import dev.proviso.aadl.InputFiles;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A folder that {@code proviso run} wrote, among the inputs.
 *
 * @param root the system that has the outputs
 * @param base the system that it extends
 */
public record RunOutput(Path folder, String root, String base) {
  public static final String FILE_NAME = "result.aadl";

  private static final Pattern ROOT =
      Pattern.compile("(?ms)^package (\\S+).*?^  [a-z ]+ implementation (\\S+) extends (\\S+)");

  /** Those that the inputs name, as a folder or by its package. */
  public static List<RunOutput> among(List<Path> inputs) {
    return inputs.stream()
        .map(input -> input.endsWith(FILE_NAME) ? input : input.resolve(FILE_NAME))
        .filter(file -> Files.exists(file.resolveSibling(InputFiles.OUTPUT_MARKER)))
        .filter(Files::isRegularFile)
        .flatMap(
            file ->
                ROOT.matcher(Source.read(file).text())
                    .results()
                    .limit(1)
                    .map(
                        found ->
                            new RunOutput(
                                file.resolveSibling("."),
                                found.group(1) + "::" + found.group(2),
                                found.group(3))))
        .toList();
  }

  /** The root of the last result, where one run has built on another. */
  static Optional<String> rootAmong(List<Path> inputs) {
    List<RunOutput> all = among(inputs);
    List<String> roots =
        all.stream()
            .map(RunOutput::root)
            .filter(root -> all.stream().noneMatch(other -> other.base().equalsIgnoreCase(root)))
            .distinct()
            .toList();
    if (roots.size() > 1) {
      throw new BadInputException(
          null,
          "the inputs have the results of several runs; choose one with --root: "
              + String.join(", ", roots));
    }
    return roots.stream().findFirst();
  }
}
