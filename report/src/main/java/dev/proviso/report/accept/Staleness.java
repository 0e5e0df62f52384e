package dev.proviso.report.accept;

import dev.proviso.aadl.source.Names;
import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.contract.Contract;
import dev.proviso.report.ClauseReport;
import dev.proviso.report.Excuse;
import dev.proviso.report.Finding;
import dev.proviso.report.Stale;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the waivers and baseline entries that are known to accept nothing. */
final class Staleness {
  private final Map<String, Contract> contracts = new LinkedHashMap<>();
  private final Map<String, ClauseReport> clauses = new HashMap<>();
  private final boolean allContracts;
  private final boolean allModes;

  Staleness(
      List<Contract> contracts,
      List<ClauseReport> clauses,
      boolean allContracts,
      boolean allModes) {
    contracts.forEach(contract -> this.contracts.put(Names.key(contract.name()), contract));
    clauses.forEach(clause -> this.clauses.put(Names.key(clause.id()), clause));
    this.allContracts = allContracts;
    this.allModes = allModes;
  }

  List<Stale> of(List<Waiver> waivers, Baseline baseline) {
    var stale = new ArrayList<Stale>();
    var byPath = new HashMap<String, Map<String, List<List<String>>>>();
    for (Waiver waiver : waivers) {
      problem(waiver, byPath)
          .ifPresent(why -> stale.add(new Stale(Excuse.Kind.WAIVER, waiver.location(), why)));
    }
    if (baseline.entries().isEmpty()) {
      return stale;
    }
    var found = new HashSet<Baseline.Entry>();
    var places = new HashSet<List<String>>();
    for (ClauseReport clause : clauses.values()) {
      for (Finding finding : clause.judgement().findings()) {
        Baseline.Entry.of(clause, finding).ifPresent(found::add);
        places.add(List.of(Names.key(clause.id()), finding.title()));
      }
    }
    baseline
        .entries()
        .forEach(
            (entry, location) -> {
              if (!found.contains(entry)) {
                problem(entry, places.contains(List.of(entry.clause(), entry.at())))
                    .ifPresent(why -> stale.add(new Stale(Excuse.Kind.BASELINE, location, why)));
              }
            });
    return stale;
  }

  private Optional<String> problem(Baseline.Entry entry, boolean stillViolated) {
    ClauseReport clause = clauses.get(entry.clause());
    if (clause == null) {
      boolean inScope =
          allContracts
              || contracts.keySet().stream()
                  .anyMatch(name -> entry.clause().startsWith(name + "/"));
      return inScope
          ? Optional.of("no clause " + entry.clause() + " is checked")
          : Optional.empty();
    }
    String where = entry.at().isEmpty() ? "" : " for " + entry.at();
    if (stillViolated) {
      return Optional.of(
          clause.title() + " is now violated" + where + " with other values, which counts as new");
    }
    return isSettled(clause)
        ? Optional.of(clause.title() + " is no longer violated" + where)
        : Optional.empty();
  }

  /**
   * {@code byPath} remembers, for each clause, the components of its findings by each one of them.
   */
  private Optional<String> problem(
      Waiver waiver, Map<String, Map<String, List<List<String>>>> byPath) {
    Contract contract = contracts.get(Names.key(waiver.contract()));
    if (contract == null) {
      return allContracts
          ? Optional.of(
              "no contract "
                  + waiver.contract()
                  + " is checked"
                  + Names.didYouMean(waiver.contract(), contracts.keySet()))
          : Optional.empty();
    }
    List<Clause> meant = waiver.clausesIn(contract);
    if (meant.isEmpty()) {
      return Optional.of(
          contract.name()
              + " has no "
              + waiver.kind().map(Object::toString).orElse("clause")
              + " "
              + waiver.clause()
              + Names.didYouMean(
                  waiver.clause(), contract.clauses().stream().map(Clause::name).toList()));
    } else if (meant.size() > 1) {
      return Optional.of(
          contract.name()
              + " both assumes and guarantees "
              + waiver.clause()
              + "; add kind: assumption or kind: guarantee");
    }
    ClauseReport clause = clauses.get(Names.key(ClauseReport.id(contract, meant.get(0))));
    return clause == null || !isSettled(clause)
        ? Optional.empty()
        : unused(
            waiver, clause, byPath.computeIfAbsent(clause.id(), id -> componentsByPath(clause)));
  }

  private static Optional<String> unused(
      Waiver waiver, ClauseReport clause, Map<String, List<List<String>>> byPath) {
    List<Finding> findings = clause.judgement().findings();
    if (findings.isEmpty()) {
      return Optional.of(clause.title() + " is not violated");
    } else if (waiver.paths().isEmpty() != byPath.isEmpty()) {
      return Optional.of(
          clause.title()
              + (byPath.isEmpty()
                  ? " is violated as a whole, not for a component; leave out the path"
                  : " is violated for single components; name them, as in "
                      + example(Waiver.components(findings.get(0).witness()))));
    }
    for (String path : waiver.paths()) {
      List<List<String>> involving = byPath.getOrDefault(path, List.of());
      if (involving.isEmpty()) {
        return Optional.of(clause.title() + " is not violated for " + path);
      } else if (involving.stream().noneMatch(waiver::covers)) {
        return Optional.of(
            clause.title()
                + " is violated for "
                + path
                + " together with others; name them all, as in "
                + example(involving.get(0)));
      }
    }
    return Optional.empty();
  }

  private static Map<String, List<List<String>>> componentsByPath(ClauseReport clause) {
    var byPath = new HashMap<String, List<List<String>>>();
    for (Finding finding : clause.judgement().findings()) {
      List<String> components = Waiver.components(finding.witness());
      components.forEach(
          path -> byPath.computeIfAbsent(path, key -> new ArrayList<>()).add(components));
    }
    return byPath;
  }

  private static String example(List<String> components) {
    return "path: " + String.join(", ", components);
  }

  /** Only then does the lack of a finding show that there is none. */
  private boolean isSettled(ClauseReport clause) {
    return allModes && clause.judgement().isComplete();
  }
}
