package dev.proviso.promela;

import static dev.proviso.promela.ltl.Formula.Junction.FALSE;
import static dev.proviso.promela.ltl.Formula.Junction.TRUE;

import dev.proviso.promela.ltl.Formula;
import dev.proviso.promela.search.Prober;
import dev.proviso.promela.search.Recording;
import dev.proviso.promela.search.Report;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Checks formulas about whole runs: a search takes several, and runs the program once for each. */
final class AutomatonSearch {
  private static final int BATCH = 64;

  /** A program that cannot decide so many claims in a row is not asked about the others. */
  private static final int PATIENCE = 6;

  /** {@code F false}, unsimplified: only an endless run that counts can break it. */
  private static final Formula NO_ENDLESS_RUN = new Formula.Until(TRUE, FALSE);

  private final Attempt attempt;
  private final Prober prober;
  private final Attempt.Effort effort;
  private final Deque<List<Claim>> batches = new ArrayDeque<>();
  private int setbacks;

  AutomatonSearch(Attempt attempt, Prober prober, Attempt.Effort effort) {
    this.attempt = attempt;
    this.prober = prober;
    this.effort = effort;
  }

  void decide(List<Claim> claims) {
    if (!claims.isEmpty() && attempt.kind().proves() && !hasFairRun()) {
      return;
    }
    boolean hinted =
        attempt.executable.takesHints()
            && claims.stream().anyMatch(claim -> !claim.hints.isEmpty());
    queue(claims, hinted ? 1 : attempt.executable.program().maxSteps() > 0 ? PATIENCE : BATCH);
    while (!batches.isEmpty()
        && setbacks < PATIENCE
        && !attempt.hopeless
        && attempt.violations < effort.wanted()) {
      List<Claim> batch = batches.remove().stream().filter(Claim::isOpen).toList();
      if (!batch.isEmpty()) {
        search(batch);
      }
    }
  }

  /** Where no endless run counts, every claim about one would be proved. */
  private boolean hasFairRun() {
    if (!attempt.executable.needsProgress() || attempt.executable.followsClaim()) {
      return true;
    }
    Report report =
        attempt.note(prober.ask(attempt.question(List.of(NO_ENDLESS_RUN), false, 0, List.of())));
    if (report.trail() == null && report.hasAnswer()) {
      attempt.setback =
          "no run of the program '"
              + attempt.executable.program().name()
              + "' passes progress again and again";
    }
    return report.trail() != null || !report.uncovered().isEmpty();
  }

  /** Puts the claims ahead of those that wait, in batches of this size. */
  private void queue(List<Claim> claims, int size) {
    for (int from = (claims.size() - 1) / size * size; from >= 0; from -= size) {
      batches.push(claims.subList(from, Math.min(from + size, claims.size())));
    }
  }

  private void search(List<Claim> batch) {
    List<Formula> rows = batch.stream().map(claim -> claim.formula).toList();
    Report report = attempt.note(prober.ask(attempt.question(rows, false, 0, batch)));
    report.unserved().forEach((row, reason) -> batch.get(row).setback = reason);
    Recording trail = report.trail();
    if (trail != null) {
      stoppedAt(trail, batch);
    } else if (report.isExhausted()) {
      for (int row = 0; row < batch.size(); row++) {
        if (!report.unserved().containsKey(row) && attempt.proves(report, row)) {
          batch.get(row).formula = TRUE;
          setbacks = 0;
        } else if (!report.isComplete(row) || attempt.kind().proves()) {
          setbacks++;
        }
      }
    } else if (report.trouble() != null && report.lastBegun() > 0) {
      // The earlier rows fit the limits by themselves.
      queue(batch, report.lastBegun());
    } else if (report.trouble() != null) {
      setbacks = PATIENCE;
    }
  }

  /** Only a search that ran to its end is a proof, so the rows before the stop are asked again. */
  private void stoppedAt(Recording trail, List<Claim> batch) {
    int row = trail.row();
    Claim claim = batch.get(row);
    List<Claim> later = batch.subList(row + 1, batch.size());
    if (!attempt.kind().refutes()) {
      claim.hints = trail.hints().isEmpty() ? claim.hints : trail.hints();
      setbacks = row > 0 ? 1 : setbacks + 1;
    } else if (attempt.confirm(claim, trail, effort)) {
      later.forEach(other -> attempt.confirm(other, trail, effort));
      setbacks = 0;
    } else {
      attempt.distrust();
    }
    queue(later, BATCH);
    if (attempt.kind().proves()) {
      queue(batch.subList(0, row), BATCH);
    }
  }
}
