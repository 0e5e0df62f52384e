package dev.proviso.promela;

import static dev.proviso.promela.DomainPrograms.fits;
import static dev.proviso.promela.ltl.Formula.Junction.FALSE;
import static dev.proviso.promela.ltl.Formula.Junction.TRUE;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.proviso.logic.semantics.Program;
import dev.proviso.logic.verdict.Outcome;
import dev.proviso.promela.ltl.Formula;
import dev.proviso.promela.scope.Scope;
import dev.proviso.promela.scope.Scopes;
import dev.proviso.promela.search.Prober;
import dev.proviso.promela.search.Report;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides claims that read the same runtime functions, trying a domain's programs in order. */
final class Campaign {
  /** Scopes are taken in waves that grow, so that a violation ends the work early. */
  private static final int FIRST_WAVE = 4;

  private static final int WAVE_GROWTH = 8;

  private final DomainPrograms domain;
  private final Scopes scopes;
  private final Crew crew;
  private final boolean plain;
  private final Map<Scope, Coverage> coverage = new HashMap<>();

  Campaign(DomainPrograms domain, Scopes scopes, Crew crew, boolean plain) {
    this.domain = domain;
    this.scopes = scopes;
    this.crew = crew;
    this.plain = plain;
  }

  /** Gives each claim its outcome. */
  void decide(List<Claim> claims) {
    var byScope = new LinkedHashMap<Scope, List<Claim>>();
    for (Claim claim : claims) {
      claim.used = scopesOf(claim.formula, claim);
      byScope.computeIfAbsent(claim.involved.get(0), key -> new ArrayList<>()).add(claim);
    }
    List<List<Claim>> groups = List.copyOf(byScope.values());
    int programs = domain.semantics().programs().size();
    if (crew.expectsViolation()) {
      List<Claim> first = groups.get(0);
      domain.firstRefuter(first.get(0).involved).ifPresent(program -> searchRuns(program, first));
    }
    for (int from = 0, size = FIRST_WAVE; from < groups.size(); from += size, size *= WAVE_GROWTH) {
      var wave = new ArrayList<Claim>();
      groups.subList(from, Math.min(from + size, groups.size())).forEach(wave::addAll);
      for (int i = 0; i < programs && crew.effort().wanted() > 0; i++) {
        tryProgram(domain.semantics().programs().get(i), wave);
        // The verdict is settled, and a few more witnesses are not worth slower programs.
        programs =
            crew.isContent() && wave.stream().anyMatch(c -> c.outcome != null) ? i + 1 : programs;
      }
      wave.forEach(this::conclude);
      crew.finished(wave.size());
    }
  }

  private void tryProgram(Program program, List<Claim> wave) {
    if (program.kind() == Program.Kind.EXACT) {
      survey(program, wave.stream().filter(claim -> claim.involved.size() > 1).toList());
      searchRuns(program, wave);
      survey(program, wave);
    } else {
      if (program.kind().proves()) {
        survey(program, wave);
      }
      if (program.kind() != Program.Kind.COVERS_STATES) {
        searchRuns(program, wave);
      }
    }
  }

  /**
   * Looks at all states once for each scope: for its coverage, and for parts that are always true.
   */
  private void survey(Program program, List<Claim> claims) {
    var attempts = new LinkedHashMap<List<Scope>, Attempt>();
    var needingCoverage = new HashSet<Scope>();
    boolean exact = program.kind() == Program.Kind.EXACT;
    for (Claim claim : claims) {
      if (claim.outcome != null || claim.abandoned || gapIn(claim.involved) != null) {
        continue;
      }
      if (!exact || (claim.used.size() > 1 && !program.joint())) {
        addLeaves(claim.formula, claim, program, attempts);
      }
      if (claim.invariant() == null || claim.involved.size() > 1) {
        for (Scope scope : claim.involved) {
          if (coverage(scope).isOpen()
              && !program.assumesCovered()
              && mayRun(program, List.of(scope))) {
            needingCoverage.add(scope);
            attempt(program, List.of(scope), attempts);
          }
        }
      }
    }
    var alwaysTrue = new HashSet<Formula>();
    crew.run(
        attempts.values(),
        (attempt, prober) ->
            new InvariantSearch(attempt, prober)
                .survey(Collections.disjoint(attempt.scopes, needingCoverage)));
    for (Attempt attempt : attempts.values()) {
      collect(attempt, true);
      alwaysTrue.addAll(attempt.alwaysTrue);
    }
    for (Claim claim : alwaysTrue.isEmpty() ? List.<Claim>of() : claims) {
      if (claim.isOpen()) {
        claim.formula = claim.formula.assuming(alwaysTrue::contains);
        claim.used = scopesOf(claim.formula, claim);
      }
    }
  }

  /** The largest parts about one state that the program can run on one stage. */
  private void addLeaves(
      Formula formula, Claim claim, Program program, Map<List<Scope>, Attempt> attempts) {
    if (formula.isConstant()) {
      return;
    }
    List<Scope> stage = formula.isTemporal() ? List.of() : scopesOf(formula, claim);
    if (stage.isEmpty() || (stage.size() > 1 && !program.joint())) {
      formula.parts().forEach(part -> addLeaves(part, claim, program, attempts));
    } else if (mayRun(program, stage) && !domain.executable(program).followsClaim()) {
      Attempt attempt = attempt(program, stage, attempts);
      attempt.leaves.add(formula);
      if (claim.invariant() == formula) {
        attempt.claims.add(claim);
      }
    }
  }

  private void searchRuns(Program program, List<Claim> claims) {
    var attempts = new LinkedHashMap<Object, Attempt>();
    for (Claim claim : claims) {
      if (!claim.isOpen()) {
        continue;
      }
      // A counterexample must come before any gap, also one in a scope that it does not speak of.
      boolean othersCovered =
          claim.formula.equals(FALSE)
              || claim.involved.stream()
                  .allMatch(scope -> claim.used.contains(scope) || coverage(scope).shown);
      List<Scope> stage = program.kind().refutes() && !othersCovered ? claim.involved : claim.used;
      if (mayRun(program, stage)
          && (program.kind().refutes()
              || (gapIn(claim.involved) == null
                  && (claim.invariant() == null || domain.executable(program).followsClaim())))) {
        Attempt attempt =
            attempts.computeIfAbsent(
                plain ? claim : stage, key -> new Attempt(domain.executable(program), stage));
        attempt.claims.add(claim);
        attempt.limitTo(gapIn(stage) == null ? Attempt.UNLIMITED : Attempt.GRACE);
      }
    }
    Attempt.Effort effort = crew.effort();
    crew.run(attempts.values(), (attempt, prober) -> searchRuns(attempt, prober, effort));
    for (Attempt attempt : attempts.values()) {
      collect(attempt, false);
      if (program.kind() == Program.Kind.EXACT && program.maxSteps() == 0) {
        attempt.claims.forEach(claim -> claim.abandoned |= claim.isOpen());
      }
    }
  }

  private static void searchRuns(Attempt attempt, Prober prober, Attempt.Effort effort) {
    Map<Boolean, List<Claim>> invariants =
        attempt.claims.stream()
            .collect(
                Collectors.partitioningBy(
                    claim -> attempt.kind().refutes() && claim.invariant() != null));
    new InvariantSearch(attempt, prober).refute(requireNonNull(invariants.get(true)), effort);
    new AutomatonSearch(attempt, prober, effort).decide(requireNonNull(invariants.get(false)));
  }

  private void collect(Attempt attempt, boolean forCoverage) {
    for (Report.Uncovered gap : attempt.gaps) {
      for (Scope scope : gap.scopes()) {
        coverage(scope).gap = Objects.requireNonNullElse(coverage(scope).gap, gap.reason());
      }
    }
    for (Scope scope : attempt.scopes) {
      Coverage known = coverage(scope);
      if (attempt.outOfReach) {
        known.outOfReach.add(attempt.executable.program().name());
      }
      if (attempt.answered.orElse(false)) {
        known.answeredBy.add(attempt.executable.program().name());
      }
      known.shown |= attempt.covered && !attempt.executable.program().assumesCovered();
      if (attempt.setback != null
          && (forCoverage || attempt.hopeless)
          && attempt.scopes.size() == 1) {
        known.setback = attempt.setback;
        known.abandoned |=
            attempt.hopeless
                || (attempt.kind() == Program.Kind.EXACT
                    && attempt.executable.program().maxSteps() == 0);
      }
    }
    for (Claim claim : attempt.claims) {
      if (claim.isOpen() && attempt.setback != null) {
        claim.setback = attempt.setback;
        claim.abandoned = attempt.hopeless;
      }
    }
  }

  private boolean mayRun(Program program, List<Scope> stage) {
    if (!fits(program, stage)
        || (program.assumesCovered() && !stage.stream().allMatch(s -> coverage(s).shown))) {
      return false;
    } else if (program.kind() != Program.Kind.EXACT
        && stage.stream().anyMatch(s -> coverage(s).outOfReach.contains(program.name()))) {
      return false;
    } else if (program
        .insteadOf()
        .filter(other -> stage.stream().allMatch(s -> coverage(s).answeredBy.contains(other)))
        .isPresent()) {
      return false;
    }
    return !plain
        || program.kind() == Program.Kind.EXACT
        || domain.semantics().programs().stream()
            .noneMatch(p -> p.kind() == Program.Kind.EXACT && fits(p, stage));
  }

  private Attempt attempt(Program program, List<Scope> stage, Map<List<Scope>, Attempt> attempts) {
    return attempts.computeIfAbsent(stage, key -> new Attempt(domain.executable(program), key));
  }

  /** In the order of the claim's scopes. */
  private List<Scope> scopesOf(Formula formula, Claim claim) {
    if (claim.involved.size() == 1) {
      return claim.involved;
    }
    var found = new HashSet<Scope>();
    formula.forEachCall(call -> found.addAll(scopes.of(call)));
    return found.isEmpty()
        ? claim.involved.subList(0, 1)
        : claim.involved.stream().filter(found::contains).toList();
  }

  private Coverage coverage(Scope scope) {
    return coverage.computeIfAbsent(scope, key -> new Coverage());
  }

  private @Nullable String gapIn(List<Scope> stage) {
    for (Scope scope : stage) {
      if (coverage(scope).gap != null) {
        return coverage(scope).gap;
      }
    }
    return null;
  }

  /** The one place that calls a claim proved. */
  private void conclude(Claim claim) {
    if (claim.outcome != null) {
      return;
    }
    String gap = gapIn(claim.involved);
    if (gap == null
        && claim.formula.equals(TRUE)
        && claim.involved.stream().allMatch(scope -> coverage(scope).shown)) {
      claim.outcome = new Outcome.Proved();
    } else if (gap == null && (crew.isContent() || crew.effort().wanted() <= 0)) {
      claim.outcome = new Outcome.Skipped();
    } else {
      claim.outcome = new Outcome.Undecided(gap != null ? gap : reason(claim));
    }
  }

  private String reason(Claim claim) {
    String places =
        claim.involved.stream().map(scope -> scope.element().path()).collect(joining(" and "));
    String setback =
        claim.involved.stream()
            .map(this::coverage)
            .filter(known -> !known.shown)
            .map(known -> known.setback)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    if (claim.setback != null || setback != null) {
      return requireNonNull(
          claim.setback != null && !claim.formula.equals(TRUE)
              ? claim.setback
              : Objects.requireNonNullElse(setback, claim.setback));
    } else if (domain.semantics().programs().stream()
        .noneMatch(program -> fits(program, claim.used))) {
      return "the domain "
          + domain.semantics().domain().name()
          + " has no program that can run "
          + places
          + (claim.used.size() > 1 ? " together" : "");
    }
    return "on "
        + places
        + ", no run that was tried breaks the claim, but the runs are too many to try all, and no coarse program proves "
        + (claim.formula.equals(TRUE) ? "that they stay within what the semantics cover" : "it");
  }
}
