package dev.proviso.cli;

import dev.proviso.analyses.StaleResults;
import dev.proviso.logic.library.ContractSource;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.CheckResult;
import dev.proviso.verifier.Inputs;
import dev.proviso.verifier.Plan;
import dev.proviso.verifier.Verifier;
import dev.proviso.verifier.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The arguments that say what to check, and how. */
final class CheckInputs {
  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description = "An .aadl file, an .aaxl2 file or a folder.")
  private List<Path> paths = new ArrayList<>();

  @Mixin private ModelOptions model;
  @Mixin private SelectionOptions selection;
  @Mixin private EngineOptions engine;
  @Mixin private TraceOptions trace;

  /** First refuses a report that would replace an input, or one of {@code alsoRead}. */
  Workspace open(List<Path> alsoRead, Stream<@Nullable Path> reports) {
    Inputs inputs = model.inputs(paths, selection);
    Destinations.check(
        inputs, Stream.concat(alsoRead.stream(), trace.files().stream()).toList(), reports);
    return Workspace.open(inputs);
  }

  CheckResult check(
      Workspace workspace, Commentary commentary, UnaryOperator<CheckOptions> adjust) {
    Terminal terminal = commentary.terminal();
    List<ContractSource> selected = workspace.selection();
    Optional<Plan> plan =
        selected.isEmpty() ? Optional.empty() : Optional.of(workspace.plan(selected));
    terminal.report(workspace.warnings());
    CheckOptions options =
        plan.isEmpty() ? engine.surveyOptions(terminal) : engine.options(terminal);
    try (var verifier =
        new Verifier(
            workspace.vocabulary(), adjust.apply(trace.addTo(options, workspace, commentary)))) {
      return StaleResults.vet(
          workspace,
          plan.isEmpty()
              ? verifier.check(workspace)
              : verifier.check(workspace.model(), plan.get()));
    }
  }
}
