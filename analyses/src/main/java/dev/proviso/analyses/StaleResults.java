package dev.proviso.analyses;

import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.verdict.Verdict;
import dev.proviso.verifier.CheckResult;
import dev.proviso.verifier.ClauseResult;
import dev.proviso.verifier.RunOutput;
import dev.proviso.verifier.Workspace;
import dev.proviso.verifier.decide.Fingerprints;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Keeps a check from resting on outputs of a run whose inputs have changed since. */
public final class StaleResults {
  private final Workspace workspace;
  private final Map<String, String> whyByAnalysis = new HashMap<>();
  private final Map<String, String> whyByOutput = new HashMap<>();

  private StaleResults(Workspace workspace) {
    this.workspace = workspace;
  }

  /** The same verdicts, with {@code unknown} for each proof that rests on a stale output. */
  public static CheckResult vet(Workspace workspace, CheckResult check) {
    var stale = new StaleResults(workspace);
    for (RunOutput output : RunOutput.among(workspace.modelInputs())) {
      if (workspace.model().root().isA(output.root())) {
        stale.find(output, check.plan().order());
      }
    }
    return stale.whyByAnalysis.isEmpty()
        ? check
        : new CheckResult(
            check.model(),
            check.plan(),
            check.results().stream().map(stale::vet).toList(),
            check.survey(),
            check.leftOut());
  }

  private void find(RunOutput output, List<Contract> contracts) {
    Provenance provenance;
    try {
      provenance = Provenance.read(ResultFolder.read(output.folder(), ResultFolder.PROVENANCE));
    } catch (GiveUp damaged) {
      for (Contract contract : contracts) {
        if (!contract.outputs().isEmpty()) {
          mark(contract.name(), Provenance.written(contract), "the record of its inputs is lost");
        }
      }
      return;
    }
    var fingerprints = new Fingerprints(workspace.model(), workspace.vocabulary());
    String structure = fingerprints.of(workspace.model(), "", List.of());
    var now = new HashMap<String, String>();
    provenance
        .digests()
        .keySet()
        .forEach(p -> now.put(p, fingerprints.of(workspace.model(), "", List.of(p))));
    for (Provenance.Step step : provenance.steps()) {
      List<String> changed =
          step.read().stream()
              .filter(name -> !Objects.equals(now.get(name), provenance.digests().get(name)))
              .map(name -> name.substring(name.lastIndexOf(':') + 1))
              .toList();
      if (!structure.equals(provenance.structure())) {
        mark(
            step.analysis(),
            step.written(),
            "the model's structure, a parameter or a domain has changed");
      } else if (!changed.isEmpty()) {
        mark(step.analysis(), step.written(), String.join(", ", changed) + " changed");
      } else if (step.read().stream().anyMatch(whyByOutput::containsKey)) {
        mark(step.analysis(), step.written(), "it read a stale output");
      }
    }
  }

  private void mark(String analysis, List<String> outputs, String cause) {
    String why = "the result of %s is stale: %s; repeat proviso run".formatted(analysis, cause);
    whyByAnalysis.put(analysis, why);
    outputs.forEach(output -> whyByOutput.put(output, why));
  }

  private ClauseResult vet(ClauseResult result) {
    if (!(result.verdict() instanceof Verdict.Holds)) {
      return result;
    }
    Clause clause = result.clause();
    return Optional.ofNullable(whyByAnalysis.get(result.contract().name()))
        .filter(why -> clause.kind() == Clause.Kind.GUARANTEE)
        .or(
            () ->
                Provenance.names(workspace.vocabulary().reads(clause.formula())).stream()
                    .sorted()
                    .flatMap(name -> Optional.ofNullable(whyByOutput.get(name)).stream())
                    .findFirst())
        .map(why -> new ClauseResult(result.contract(), clause, new Verdict.Unknown(why)))
        .orElse(result);
  }
}
