package dev.proviso.report;

import dev.proviso.verifier.CheckResult;
import dev.proviso.verifier.Status;
import java.util.List;

/** All that one check has to tell, ready for any format. */
public record Report(CheckResult check, List<ClauseReport> clauses) {
  public static Report of(CheckResult check, boolean strict) {
    return new Report(
        check,
        check.results().stream()
            .map(r -> new ClauseReport(r.contract(), r.clause(), Judgement.of(r.verdict(), strict)))
            .toList());
  }

  public Status status() {
    List<Status> all = clauses.stream().map(clause -> clause.judgement().status()).toList();
    return all.contains(Status.FAILED)
        ? Status.FAILED
        : all.isEmpty() || all.contains(Status.UNDECIDED) ? Status.UNDECIDED : Status.PASSED;
  }
}
