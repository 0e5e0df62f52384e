package dev.proviso.report.plan;

import static java.util.stream.Collectors.joining;

import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.library.AnnexContracts;
import dev.proviso.verifier.Plan;
import dev.proviso.verifier.Selection;
import dev.proviso.verifier.Survey;
import dev.proviso.verifier.Workspace;
import java.nio.file.Path;
import java.util.List;

/** A first project file for a model. */
public final class ProjectTemplate {
  private ProjectTemplate() {}

  /** Its paths are relative to {@code file}, where it will be written. */
  public static String of(Workspace workspace, Path file) {
    var text = new StringBuilder();
    workspace
        .model()
        .root()
        .classifier()
        .ifPresent(root -> text.append("root: ").append(quoted(root)).append("\n\n"));
    Survey survey = Survey.of(workspace, false);
    boolean hasAnnex = !AnnexContracts.of(workspace.model()).isEmpty();
    List<Contract> used =
        hasAnnex || !workspace.inputs().contracts().isEmpty()
            ? List.of()
            : Plan.of(Selection.withoutAlternatives(survey.contracts())).order();
    text.append(
        hasAnnex
            ? "# The root's annex contract selects the analyses. A name under use would replace that selection.\n"
            : "# The built-in contracts of the analyses that you run. proviso contracts NAME shows one.\n");
    text.append("use:\n");
    used.forEach(contract -> text.append("  - ").append(contract.name()).append('\n'));
    for (Contract other : survey.contracts()) {
      if (!used.contains(other)) {
        String rival = String.join(", ", other.source().alternativeTo());
        text.append("  # - ")
            .append(other.name())
            .append(rival.isEmpty() ? "" : "  # in place of " + rival)
            .append('\n');
      }
    }
    survey
        .leftOut()
        .forEach(
            (name, why) ->
                text.append("  # - %s  # %s\n".formatted(name, why.replaceAll("\\s+", " "))));
    return text.append("\n# Your own contracts and domains, as YAML files or folders.\n")
        .append(paths("contracts", workspace.inputs().contracts(), file))
        .append(paths("domains", workspace.inputs().domains(), file))
        .toString();
  }

  private static String paths(String key, List<Path> paths, Path file) {
    Path folder = file.toAbsolutePath().resolveSibling("").normalize();
    return paths.isEmpty()
        ? "# %s: [%s]\n".formatted(key, key)
        : paths.stream()
            .map(path -> quoted(folder.relativize(path.toAbsolutePath().normalize()).toString()))
            .map(path -> path.equals("''") ? "." : path)
            .collect(joining(", ", key + ": [", "]\n"));
  }

  private static String quoted(String text) {
    return "'" + text.replace("'", "''") + "'";
  }
}
