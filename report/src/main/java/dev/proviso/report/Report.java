package dev.proviso.report;

import static java.util.stream.Collectors.joining;

import dev.proviso.analyses.RunResult;
import dev.proviso.simulation.sketch.Sketch;
import dev.proviso.verifier.CheckResult;
import dev.proviso.verifier.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * All that one check or run has to tell, ready for any format.
 *
 * @param clauses in the order of the plan
 * @param run present if the analyses were run as well
 * @param sketch a picture of the trace that timing clauses were checked on
 */
public record Report(
    CheckResult check,
    List<ClauseReport> clauses,
    List<Stale> stale,
    Optional<RunResult> run,
    Optional<Sketch> sketch) {
  /** With no waivers and no baseline. With {@code strict}, deferred and vacuous clauses fail. */
  public static Report of(CheckResult check, boolean strict) {
    return new Report(
        check,
        check.results().stream()
            .map(r -> new ClauseReport(r.contract(), r.clause(), Judgement.of(r.verdict(), strict)))
            .toList(),
        List.of(),
        Optional.empty(),
        Optional.empty());
  }

  public Report with(RunResult result) {
    return new Report(check, clauses, stale, Optional.of(result), sketch);
  }

  public Report with(Sketch picture) {
    return new Report(check, clauses, stale, run, Optional.of(picture));
  }

  /** The classifier of the model's root. */
  public String root() {
    return Words.root(check.model());
  }

  public List<AnalysisReport> analyses() {
    Map<String, List<ClauseReport>> byContract =
        clauses.stream().collect(Collectors.groupingBy(clause -> clause.contract().name()));
    var steps = new HashMap<String, RunResult.Step>();
    run.ifPresent(
        result -> result.steps().forEach(step -> steps.put(step.contract().name(), step)));
    return check.plan().order().stream()
        .map(
            contract ->
                new AnalysisReport(
                    contract,
                    check.plan().dependenciesOf(contract),
                    byContract.getOrDefault(contract.name(), List.of()),
                    Optional.ofNullable(steps.get(contract.name()))))
        .toList();
  }

  public Status status() {
    List<Status> all = clauses.stream().map(clause -> clause.judgement().status()).toList();
    Status ofClauses =
        all.contains(Status.FAILED)
            ? Status.FAILED
            : all.isEmpty() || all.contains(Status.UNDECIDED) ? Status.UNDECIDED : Status.PASSED;
    return run.map(result -> result.status(ofClauses)).orElse(ofClauses);
  }

  /** There was no clause to decide and no analysis to run. */
  public boolean isEmpty() {
    return clauses.isEmpty() && run.map(result -> result.steps().isEmpty()).orElse(true);
  }

  /** How many clauses have each standing, the worst first. */
  public Map<Standing, Long> counts() {
    return clauses.stream()
        .collect(
            Collectors.groupingBy(
                clause -> clause.judgement().standing(), TreeMap::new, Collectors.counting()));
  }

  /** The closing count, in a sentence or a few. */
  public String tally() {
    var sentences = new ArrayList<String>();
    if (isEmpty()) {
      sentences.add("Nothing was checked");
    } else if (!clauses.isEmpty()) {
      sentences.add(
          counts().entrySet().stream()
              .map(count -> count.getKey().counted(count.getValue()))
              .collect(joining(", ", Words.count(clauses.size(), "clause") + ": ", "")));
    }
    run.ifPresent(
        result ->
            sentences.add(
                result.steps().stream().filter(step -> step.ending().finished()).count()
                    + " of "
                    + Words.count(result.steps().size(), "analysis", "analyses")
                    + " finished"));
    long trusted = check.plan().order().stream().mapToLong(c -> c.source().trusts().size()).sum();
    if (trusted > 0) {
      sentences.add(Words.count(trusted, "assumption") + " taken on trust");
    }
    if (!stale.isEmpty()) {
      sentences.add(
          Words.count(
              stale.size(), "stale waiver or baseline entry", "stale waivers or baseline entries"));
    }
    return String.join(". ", sentences) + ".";
  }

  /** For a run, where the model went. */
  public Optional<String> destination() {
    return run.map(
        result ->
            result
                .written()
                .map(
                    written ->
                        "Wrote "
                            + Words.count(result.outputs().size(), "value")
                            + " to "
                            + written.file()
                            + ", whose root is "
                            + written.root()
                            + ".")
                .orElse(
                    "No model was written."
                        + result
                            .outdated()
                            .map(file -> " " + file + " is from an earlier run.")
                            .orElse("")));
  }
}
