package dev.proviso.verifier;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What to read: the model's files and folders, and what overrides the project file.
 *
 * @param root empty where the project file or the model settles it
 * @param only names of contracts; empty for all that are selected
 * @param parameters formulas for parameters of contracts and domains, by {@code name} or {@code
 *     owner.name}
 */
public record Inputs(
    List<Path> model,
    Optional<String> root,
    List<Path> contracts,
    List<Path> domains,
    List<String> only,
    Map<String, String> parameters) {
  public static Inputs of(Path... model) {
    return new Inputs(List.of(model), Optional.empty(), List.of(), List.of(), List.of(), Map.of());
  }
}
