package dev.proviso.report.accept;

import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.verdict.Witness;
import dev.proviso.report.ClauseReport;
import dev.proviso.report.Excuse;
import dev.proviso.report.Finding;
import dev.proviso.report.Judgement;
import dev.proviso.report.Report;
import dev.proviso.verifier.CheckResult;
import dev.proviso.verifier.ClauseResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * What a project makes of verdicts: which violations it accepts, and whether weak verdicts fail.
 *
 * @param strict whether deferred and vacuous clauses fail
 */
public record Policy(List<Waiver> waivers, Baseline baseline, boolean strict) {
  /** To accept some violations of a clause, all of them must be known. */
  public boolean needsAllWitnesses() {
    return !waivers.isEmpty() || !baseline.entries().isEmpty();
  }

  /**
   * The report on a check.
   *
   * @param allContracts false if the command line chose the contracts, so that a waiver for another
   *     one may still be in use
   * @param allModes false if only some modes were checked
   */
  public Report report(CheckResult check, boolean allContracts, boolean allModes) {
    List<ClauseReport> clauses = check.results().stream().map(this::judge).toList();
    var staleness = new Staleness(check.plan().order(), clauses, allContracts, allModes);
    return new Report(
        check, clauses, staleness.of(waivers, baseline), Optional.empty(), Optional.empty());
  }

  public ClauseReport judge(ClauseResult result) {
    var plain =
        new ClauseReport(
            result.contract(), result.clause(), Judgement.of(result.verdict(), strict));
    var byPath = new HashMap<String, List<Waiver>>();
    for (Waiver waiver : waivers) {
      List<Clause> meant = waiver.clausesIn(result.contract());
      if (meant.size() == 1
          && meant.get(0).kind() == result.clause().kind()
          && meant.get(0).name().equals(result.clause().name())) {
        (waiver.paths().isEmpty() ? Set.of("") : waiver.paths())
            .forEach(path -> byPath.computeIfAbsent(path, key -> new ArrayList<>()).add(waiver));
      }
    }
    Function<Witness, Optional<Excuse>> excuses =
        witness -> waived(witness, byPath).or(() -> inBaseline(plain, witness));
    return new ClauseReport(
        result.contract(), result.clause(), Judgement.of(result.verdict(), strict, excuses));
  }

  private static Optional<Excuse> waived(Witness witness, Map<String, List<Waiver>> byPath) {
    List<String> components = Waiver.components(witness);
    return byPath.getOrDefault(components.isEmpty() ? "" : components.get(0), List.of()).stream()
        .filter(waiver -> waiver.covers(components))
        .findFirst()
        .map(waiver -> new Excuse(Excuse.Kind.WAIVER, waiver.reason(), waiver.location()));
  }

  private Optional<Excuse> inBaseline(ClauseReport clause, Witness witness) {
    return baseline.entries().isEmpty()
        ? Optional.empty()
        : Baseline.Entry.of(clause, new Finding(witness, Optional.empty()))
            .map(baseline.entries()::get)
            .map(location -> new Excuse(Excuse.Kind.BASELINE, "", location));
  }
}
