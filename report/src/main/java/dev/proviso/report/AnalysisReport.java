package dev.proviso.report;

import dev.proviso.analyses.RunResult;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.library.ContractSource;
import dev.proviso.verifier.Plan;
import dev.proviso.verifier.Status;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One analysis, as reports show it.
 *
 * @param after why it must follow others
 * @param step how it ended, if the analyses were run
 */
public record AnalysisReport(
    Contract contract,
    List<Plan.Dependency> after,
    List<ClauseReport> clauses,
    Optional<RunResult.Step> step) {
  public String name() {
    return contract.name();
  }

  /** Assumptions in words, which nothing has checked. */
  public List<ContractSource.Trust> trusts() {
    return contract.source().trusts();
  }

  /** That of its worst clause; empty if it has none. */
  public Optional<Judgement> worst() {
    return clauses.stream()
        .map(ClauseReport::judgement)
        .min(
            Comparator.comparing((Judgement one) -> one.status() != Status.FAILED)
                .thenComparing(Judgement::standing));
  }

  /** Its step, if it did not finish. */
  public Optional<RunResult.Step> unfinished() {
    return step.filter(turn -> !turn.ending().finished());
  }
}
