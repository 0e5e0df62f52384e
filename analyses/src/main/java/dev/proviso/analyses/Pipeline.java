package dev.proviso.analyses;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.analyses.RunResult.Ending;
import dev.proviso.analyses.RunResult.Step;
import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.verdict.Verdict;
import dev.proviso.verifier.CheckResult;
import dev.proviso.verifier.ClauseResult;
import dev.proviso.verifier.Plan;
import dev.proviso.verifier.Verifier;
import dev.proviso.verifier.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs the selected analyses in order, each held to its contract, and writes the result. */
public final class Pipeline {
  private static final int MAX_DETAILS = 25;

  private final Workspace workspace;
  private final Plan plan;
  private final RunOptions options;
  private final Verifier verifier;
  private final Executions executions;
  private final Map<String, Step> steps = new LinkedHashMap<>();
  private final IdentityHashMap<Clause, ClauseResult> verdicts = new IdentityHashMap<>();
  private final Map<String, List<Assignment>> outputs = new LinkedHashMap<>();
  private Model model;

  private Pipeline(
      Workspace workspace,
      Plan plan,
      RunOptions options,
      Verifier verifier,
      Executions executions) {
    this.workspace = workspace;
    this.plan = plan;
    this.options = options;
    this.verifier = verifier;
    this.executions = executions;
    this.model = workspace.model();
  }

  /**
   * Runs the contracts that the workspace selects.
   *
   * @throws BadInputException before anything runs, if the selection or the output folder cannot be
   *     used; or later, if the result cannot be written
   */
  public static RunResult run(Workspace workspace, RunOptions options) {
    return run(workspace, workspace.plan(), options);
  }

  /** As {@link #run(Workspace, RunOptions)}, with a plan from that workspace. */
  public static RunResult run(Workspace workspace, Plan plan, RunOptions options) {
    if (plan.order().isEmpty()) {
      throw new BadInputException(
          null, "no analysis is selected; use --only or --contracts, or list some in proviso.yaml");
    }
    ResultFolder folder = ResultFolder.open(options.out(), workspace.modelInputs());
    try (var verifier = new Verifier(workspace.vocabulary(), options.check());
        var executions = new Executions(workspace, plan, options, Memory.read(folder.memory()))) {
      return new Pipeline(workspace, plan, options, verifier, executions).run(folder);
    }
  }

  private RunResult run(ResultFolder folder) {
    List<Term> formulas =
        plan.order().stream().flatMap(c -> c.clauses().stream()).map(Clause::formula).toList();
    verifier.readTrace(model, formulas);
    for (Contract contract : plan.order()) {
      Step step = turn(contract);
      steps.put(
          contract.name(), new Step(contract, step.ending(), step.summary(), few(step.details())));
    }
    Optional<RunResult.Written> written = Optional.empty();
    if (steps.values().stream().allMatch(step -> step.ending().finished())) {
      var result = ResultPackage.of(workspace, outputs);
      Workspace reloaded = result.reload(workspace);
      checkFinal(reloaded);
      if (verdicts.values().stream().allMatch(options::accepts)) {
        Memory memory = executions.memory();
        List<Contract> writers =
            plan.order().stream()
                .filter(c -> !outputs.getOrDefault(c.name(), List.of()).isEmpty())
                .toList();
        Path file =
            folder.write(result.files(), memory, Provenance.of(reloaded, writers, memory::readBy));
        written = Optional.of(new RunResult.Written(file, result.root()));
      }
    } else {
      checkFinished();
    }
    if (written.isEmpty()) {
      folder.remember(executions.memory());
    }
    var all = new ArrayList<RunResult.Output>();
    outputs.forEach(
        (name, values) ->
            values.forEach(
                v -> all.add(new RunResult.Output(name, v.element(), v.property(), v.value()))));
    return new RunResult(
        new CheckResult(model, plan, results()),
        List.copyOf(steps.values()),
        all,
        written,
        written.isEmpty() ? folder.earlierResult() : Optional.empty());
  }

  private Step turn(Contract contract) {
    List<String> unfinished =
        plan.dependenciesOf(contract).stream()
            .map(dependency -> dependency.writer().name())
            .filter(writer -> !outputs.containsKey(writer))
            .toList();
    if (!unfinished.isEmpty()) {
      String why = "it needs " + String.join(" and ", unfinished) + ", which did not finish";
      return new Step(contract, Ending.SKIPPED, why, List.of());
    }
    Optional<String> unproved =
        unproved(contract, Clause.Kind.ASSUMPTION, executions.start(contract, model));
    if (unproved.isPresent()) {
      return new Step(contract, Ending.BLOCKED, "it did not run, as " + unproved.get(), List.of());
    }
    Executions.Execution execution = executions.run(contract, model);
    Step step = execution.step();
    if (!step.ending().finished()) {
      return step;
    }
    Model next = model.with(execution.values());
    unproved = unproved(contract, Clause.Kind.GUARANTEE, next);
    if (unproved.isPresent()) {
      executions.memory().forget(contract);
      String why = execution.values().isEmpty() ? "" : "its outputs are dropped, as ";
      return new Step(contract, Ending.REJECTED, why + unproved.get(), step.details());
    }
    model = next;
    outputs.put(contract.name(), execution.values());
    return step;
  }

  /** Decides all clauses of a kind, and names those that stop the analysis. */
  private Optional<String> unproved(Contract contract, Clause.Kind kind, Model on) {
    var failures = new ArrayList<String>();
    for (Clause clause : contract.clauses(kind)) {
      ClauseResult result = verifier.decide(on, contract, clause);
      verdicts.put(clause, result);
      if (!options.accepts(result)) {
        String word =
            result.verdict() instanceof Verdict.Holds ? "vacuous" : result.verdict().word();
        failures.add("the " + kind + " " + clause.name() + " is " + word);
      }
    }
    return failures.isEmpty() ? Optional.empty() : Optional.of(String.join(" and ", failures));
  }

  /**
   * Checks the result as a later {@code check} will read it. A clause that fails there is decided
   * once more on the model in memory, whose witnesses cite files that will still exist.
   */
  private void checkFinal(Workspace reloaded) {
    Plan again = reloaded.plan(plan.order().stream().map(Contract::source).toList());
    List<ClauseResult> before = results();
    List<ClauseResult> after;
    try (var fresh = new Verifier(reloaded.vocabulary(), options.check())) {
      after = fresh.check(reloaded.model(), again).results();
    }
    for (int i = 0; i < before.size(); i++) {
      Contract contract = before.get(i).contract();
      Clause clause = before.get(i).clause();
      Verdict verdict = after.get(i).verdict();
      if (verdict instanceof Verdict.Violated
          && verifier.decide(model, contract, clause).verdict() instanceof Verdict.Violated cited) {
        verdict = cited;
      } else if (verdict instanceof Verdict.Deferred deferred) {
        verdict = new Verdict.Unknown(deferred.reason());
      }
      verdicts.put(clause, new ClauseResult(contract, clause, verdict));
    }
  }

  /** An analysis that finished may since have undone an assumption, with its own outputs. */
  private void checkFinished() {
    for (Contract contract : plan.order()) {
      if (outputs.containsKey(contract.name()) && !contract.outputs().isEmpty()) {
        contract
            .clauses(Clause.Kind.ASSUMPTION)
            .forEach(clause -> verdicts.put(clause, verifier.decide(model, contract, clause)));
      }
    }
  }

  /** In the order in which {@code check} gives them. */
  private List<ClauseResult> results() {
    var results = new ArrayList<ClauseResult>();
    for (Contract contract : plan.order()) {
      var waiting = new Verdict.Deferred(contract.name() + " did not finish", Optional.empty());
      for (Clause.Kind kind : Clause.Kind.values()) {
        for (Clause clause : contract.clauses(kind)) {
          results.add(verdicts.getOrDefault(clause, new ClauseResult(contract, clause, waiting)));
        }
      }
    }
    return results;
  }

  private List<String> few(List<String> lines) {
    return options.check().allWitnesses() || lines.size() <= MAX_DETAILS + 1
        ? lines
        : Stream.concat(
                lines.stream().limit(MAX_DETAILS),
                Stream.of(
                    "and " + (lines.size() - MAX_DETAILS) + " more; --all-witnesses lists them"))
            .toList();
  }
}
