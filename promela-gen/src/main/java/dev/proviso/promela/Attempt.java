package dev.proviso.promela;

import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.semantics.Program;
import dev.proviso.logic.verdict.Counterexample;
import dev.proviso.logic.verdict.Outcome;
import dev.proviso.logic.verdict.Run;
import dev.proviso.promela.ltl.Formula;
import dev.proviso.promela.scope.Scope;
import dev.proviso.promela.search.Executable;
import dev.proviso.promela.search.Question;
import dev.proviso.promela.search.Recording;
import dev.proviso.promela.search.Report;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One program's work on some scopes. Attempts run side by side: each changes only its own claims,
 * and keeps what it learns of scopes for the campaign to collect.
 */
final class Attempt {
  static final long UNLIMITED = Long.MAX_VALUE / 4;

  /** The work spent on finding a violation before a gap in coverage, once there is such a gap. */
  static final long GRACE = 400_000;

  /** The work spent on a further witness, when only the first few are wanted. */
  private static final long ENCORE = 50_000;

  final Executable executable;
  final List<Scope> scopes;
  final List<Claim> claims = new ArrayList<>();

  /** Formulas about one state, of which some claim needs to know whether they are always true. */
  final Set<Formula> leaves = new LinkedHashSet<>();

  final Set<Formula> alwaysTrue = new HashSet<>();
  final List<Report.Uncovered> gaps = new ArrayList<>();
  boolean covered;

  /** Whether each search so far ran until it had an answer; empty before the first. */
  Optional<Boolean> answered = Optional.empty();

  /** Whether a look at all states, with no automaton, reached a limit. */
  boolean outOfReach;

  int violations;
  @Nullable String setback;

  /** Whether a tool failed, so that other programs would fail too. */
  boolean hopeless;

  private long limit;

  Attempt(Executable executable, List<Scope> scopes) {
    this.executable = executable;
    this.scopes = scopes;
    int most = executable.program().maxSteps();
    this.limit = most > 0 ? most : UNLIMITED;
  }

  Program.Kind kind() {
    return executable.program().kind();
  }

  void limitTo(long work) {
    limit = Math.min(limit, work);
  }

  Question question(List<Formula> rows, boolean invariants, int stopAt, List<Claim> about) {
    var watched = new LinkedHashSet<Sym.Call>();
    if (kind().refutes()) {
      about.forEach(claim -> watched.addAll(claim.mentions));
    }
    Map<Integer, Integer> hints =
        executable.takesHints() && about.size() == 1 ? about.get(0).hints : Map.of();
    return new Question(
        rows, invariants, stopAt, watched, hints, limit, watched.isEmpty() ? 0 : GRACE);
  }

  /** Notes what any report says of the scopes and of the search's end. */
  Report note(Report report) {
    answered = Optional.of(answered.orElse(true) && report.hasAnswer());
    if (kind().refutes() && !report.uncovered().isEmpty()) {
      gaps.addAll(report.uncovered().values());
      limitTo(GRACE);
    }
    if (report.trouble() != null) {
      setback = report.trouble().reason();
      hopeless |=
          switch (report.trouble().cause()) {
            case TIME_LIMIT, MEMORY_LIMIT -> false;
            default -> true;
          };
    }
    return report;
  }

  /**
   * Whether the absence of a counterexample for this row is a proof. A coarse program that meets
   * {@code uncovered} may have cut off real runs.
   */
  boolean proves(Report report, int row) {
    return kind().proves()
        && report.isComplete(row)
        && (kind().refutes() || !report.uncovered().containsKey(row));
  }

  /** Whether the run breaks the claim, judged without Spin. */
  boolean confirm(Claim claim, Recording trail, Effort effort) {
    Optional<Run> run = trail.breaking(claim.formula, claim.mentions);
    if (run.isPresent()) {
      claim.outcome = new Outcome.Refuted(new Counterexample("", Optional.empty(), run));
      violations++;
      if (effort.fewWanted()) {
        limitTo(ENCORE);
      }
    }
    return run.isPresent();
  }

  /** Gives up on a trail that breaks none of the claims that Spin stopped for. */
  void distrust() {
    setback = "the run that Spin found does not break the claim when it is replayed";
    hopeless = true;
  }

  /** How many violations are still wanted. */
  record Effort(int wanted, boolean fewWanted) {}
}
