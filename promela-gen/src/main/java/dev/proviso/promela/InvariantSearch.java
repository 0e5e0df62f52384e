package dev.proviso.promela;

import static dev.proviso.promela.ltl.Formula.Junction.TRUE;
import static java.util.Objects.requireNonNull;

import dev.proviso.promela.ltl.Formula;
import dev.proviso.promela.search.Prober;
import dev.proviso.promela.search.Recording;
import dev.proviso.promela.search.Report;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks many formulas about one state in one search of a program's states. */
final class InvariantSearch {
  private static final int NEVER = Integer.MAX_VALUE;
  private static final int MOST_HINTED = 16;

  private final Attempt attempt;
  private final Prober prober;

  InvariantSearch(Attempt attempt, Prober prober) {
    this.attempt = attempt;
    this.prober = prober;
  }

  /**
   * Finds which of the attempt's leaves are always true, and whether its scopes stay covered.
   *
   * @param mayStop whether nothing is gained once all leaves have failed
   */
  void survey(boolean mayStop) {
    List<Formula> leaves = List.copyOf(attempt.leaves);
    Report report =
        attempt.note(
            prober.ask(attempt.question(leaves, true, mayStop ? leaves.size() : NEVER, List.of())));
    attempt.outOfReach = attempt.scopes.size() == 1 && report.reachedLimit();
    if (attempt.proves(report, 0)) {
      attempt.covered |= report.uncovered().isEmpty();
      for (int row = 0; row < leaves.size(); row++) {
        if (!report.failed().contains(row) && !report.unserved().containsKey(row)) {
          attempt.alwaysTrue.add(leaves.get(row));
        }
      }
    }
    if (attempt.executable.givesHints() && !attempt.kind().refutes()) {
      var failed = new HashSet<Formula>();
      report.failed().forEach(row -> failed.add(leaves.get(row)));
      attempt.claims.stream()
          .filter(claim -> failed.contains(claim.invariant()))
          .limit(MOST_HINTED)
          .forEach(claim -> fetchHints(claim, leaves.size() == 1 ? report.trail() : null));
    }
  }

  private void fetchHints(Claim claim, @Nullable Recording known) {
    List<Formula> row = List.of(requireNonNull(claim.invariant()));
    Recording trail =
        known != null ? known : prober.ask(attempt.question(row, true, 1, List.of())).trail();
    claim.hints = trail == null ? claim.hints : trail.hints();
  }

  /** Finds a run that breaks each invariant, and with an exact program proves the others. */
  void refute(List<Claim> invariants, Attempt.Effort effort) {
    var together = new ArrayList<Claim>();
    for (Claim claim : invariants) {
      if (claim.hints.isEmpty() || !attempt.executable.takesHints()) {
        together.add(claim);
      } else {
        refuteTogether(List.of(claim), effort);
      }
    }
    refuteTogether(together, effort);
  }

  /** A search stops at one run, which often breaks many claims; the rest are searched again. */
  private void refuteTogether(List<Claim> claims, Attempt.Effort effort) {
    List<Claim> open = claims;
    while (!open.isEmpty() && !attempt.hopeless && attempt.violations < effort.wanted()) {
      List<Formula> rows = open.stream().map(claim -> requireNonNull(claim.invariant())).toList();
      Report report =
          attempt.note(
              prober.ask(attempt.question(rows, true, effort.fewWanted() ? 1 : rows.size(), open)));
      var next = new ArrayList<Claim>();
      Recording trail = report.trail();
      boolean proved = attempt.proves(report, 0);
      attempt.covered |= proved && report.uncovered().isEmpty();
      for (int row = 0; row < open.size(); row++) {
        Claim claim = open.get(row);
        boolean failed = report.failed().contains(row);
        if (report.unserved().containsKey(row)) {
          claim.setback = report.unserved().get(row);
        } else if (trail != null ? !(failed && attempt.confirm(claim, trail, effort)) : failed) {
          next.add(claim);
        } else if (proved) {
          claim.formula = TRUE;
        }
      }
      if (next.size() == open.size()) {
        attempt.distrust();
      }
      open = next;
    }
  }
}
