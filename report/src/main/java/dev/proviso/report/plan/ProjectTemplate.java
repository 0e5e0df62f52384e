package dev.proviso.report.plan;

import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.library.AnnexContracts;
import dev.proviso.verifier.Plan;
import dev.proviso.verifier.Selection;
import dev.proviso.verifier.Survey;
import dev.proviso.verifier.Workspace;
import java.util.List;

/** A first project file for a model. */
public final class ProjectTemplate {
  private ProjectTemplate() {}

  public static String of(Workspace workspace) {
    var text = new StringBuilder();
    workspace
        .model()
        .root()
        .classifier()
        .ifPresent(root -> text.append("root: '").append(root.replace("'", "''")).append("'\n\n"));
    Survey survey = Survey.of(workspace, false);
    boolean hasAnnex = !AnnexContracts.of(workspace.model()).isEmpty();
    List<Contract> used =
        hasAnnex ? List.of() : Plan.of(Selection.withoutAlternatives(survey.contracts())).order();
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
        .append("# contracts: [contracts]\n# domains: [domains]\n")
        .toString();
  }
}
