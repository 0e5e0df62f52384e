package dev.proviso.analyses;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Names;
import dev.proviso.analyses.RunResult.Ending;
import dev.proviso.analyses.RunResult.Step;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.verifier.Plan;
import dev.proviso.verifier.Verifier;
import dev.proviso.verifier.Workspace;
import dev.proviso.verifier.decide.Fingerprints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Gets each analysis's outputs, from the analysis or from an earlier run, and vets them. */
final class Executions implements AutoCloseable {
  record Execution(Step step, List<Assignment> values) {
    static Execution stopped(Contract contract, Ending ending, String why, List<String> details) {
      return new Execution(new Step(contract, ending, why, details), List.of());
    }
  }

  private final Map<String, Optional<Analysis>> analyses = new HashMap<>();
  private final RunOptions options;
  private final Plan plan;
  private final Memory memory;
  private final Fingerprints fingerprints;
  private final Verifier prover;

  Executions(Workspace workspace, Plan plan, RunOptions options, Memory memory) {
    this.options = options;
    this.plan = plan;
    this.memory = memory;
    Problems.all(
        plan.order(),
        contract -> {
          Optional<Analysis> analysis = Implementations.of(contract.source(), options.analyses());
          analyses.put(contract.name(), analysis);
          return analysis;
        });
    this.fingerprints = new Fingerprints(workspace.model(), workspace.vocabulary());
    // An output holds in every mode, so an analysis may not rest on the modes that were picked.
    this.prover =
        new Verifier(
            workspace.vocabulary(), options.check().withAllWitnesses(true).withModes(List.of()));
  }

  Memory memory() {
    return memory;
  }

  /** The model on which an analysis's assumptions are decided before it runs. */
  Model start(Contract contract, Model model) {
    try {
      List<Assignment> values =
          requireNonNull(analyses.get(contract.name()))
              .map(analysis -> analysis.startingValues(job(contract, model)))
              .orElse(List.of());
      return values.isEmpty() ? model : model.with(values);
    } catch (GiveUp | BadInputException reportedWhenItRuns) {
      return model;
    }
  }

  private Job job(Contract contract, Model model) {
    return new Job(
        contract, plan.order(), model, options.check().tools().timeout(), prover::decide);
  }

  Execution run(Contract contract, Model model) {
    Optional<Analysis> analysis = requireNonNull(analyses.get(contract.name()));
    try {
      return analysis.isPresent() ? run(analysis.get(), contract, model) : asGiven(contract, model);
    } catch (GiveUp problem) {
      return Execution.stopped(contract, Ending.UNKNOWN, problem.reason(), problem.details());
    } catch (BadInputException misfit) {
      String why =
          "it does not fit the model's property sets: " + misfit.diagnostics().get(0).message();
      return Execution.stopped(contract, Ending.UNKNOWN, why, List.of());
    } catch (ArithmeticException overflow) {
      String why = "its numbers are too large or too finely divided: " + overflow.getMessage();
      return Execution.stopped(contract, Ending.UNKNOWN, why, List.of());
    } catch (RuntimeException crash) {
      return Execution.stopped(contract, Ending.UNKNOWN, "it crashed: " + crash, List.of());
    }
  }

  private Execution run(Analysis analysis, Contract contract, Model model) {
    var observed = new ObservedModel(model);
    var job = job(contract, observed);
    Optional<String> version = analysis.version(job);
    Function<List<String>, String> fingerprint =
        read -> fingerprints.of(model, version.orElseThrow(), read);
    Optional<Answer.Result> earlier =
        version.isPresent() && options.reuses()
            ? memory.recall(job, fingerprint)
            : Optional.empty();
    if (earlier.isEmpty()) {
      memory.forget(contract);
    }
    Answer answer = earlier.isPresent() ? earlier.get() : analysis.run(job);
    if (!(answer instanceof Answer.Result result)) {
      return Execution.stopped(contract, Ending.NO_RESULT, answer.summary(), answer.details());
    }
    var check = new OutputCheck(contract, model);
    check.requireDeclared(result.values());
    Optional<String> gap = check.unwritten(result.values());
    if (gap.isPresent()) {
      throw new GiveUp("it did not write " + gap.get());
    }
    if (earlier.isEmpty() && version.isPresent()) {
      List<String> read = observed.read().stream().map(Property::qualifiedName).sorted().toList();
      memory.keep(contract, read, fingerprint.apply(read), result);
    }
    var details = new ArrayList<>(check.replacements(result.values()));
    details.addAll(result.details());
    Ending ending = earlier.isPresent() ? Ending.REUSED : Ending.RAN;
    return new Execution(new Step(contract, ending, result.summary(), details), result.values());
  }

  /** A contract with nothing behind it is met only by what the model already says. */
  private static Execution asGiven(Contract contract, Model model) {
    Optional<String> gap = new OutputCheck(contract, model).unwritten(List.of());
    List<String> hint =
        Implementations.builtIn(Names.key(contract.name())).isPresent()
            ? List.of(
                "this contract is your own, so the built-in analysis of that name is not used")
            : List.of();
    if (gap.isPresent()) {
      throw new GiveUp("it has no command to run, and the model lacks " + gap.get(), hint);
    }
    String summary =
        "it has no command, so nothing ran"
            + (contract.outputs().isEmpty() ? "" : "; its outputs are as the model gives them");
    return new Execution(new Step(contract, Ending.CHECKED, summary, hint), List.of());
  }

  @Override
  public void close() {
    prover.close();
  }
}
