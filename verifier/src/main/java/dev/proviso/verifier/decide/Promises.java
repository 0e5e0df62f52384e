package dev.proviso.verifier.decide;

import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.verdict.Verdict;
import dev.proviso.smt.Constraint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the analyses that have not run guarantee about the outputs that they will write. */
public final class Promises {
  /** A guarantee that can be met, and the analyses whose outputs it speaks of. */
  record Promise(String writer, Constraint constraint, Constraint inOneMode, Set<String> about) {}

  private final List<Promise> promises = new ArrayList<>();
  private final Map<String, String> doubts = new HashMap<>();
  private final Set<Set<String>> metTogether = new HashSet<>();

  /**
   * Nothing follows from an analysis that may not run, or that may not be able to keep its word.
   */
  public void note(Contract contract, Clause clause, Verdict verdict) {
    String what = "whose " + clause.kind() + " " + clause.name();
    if (verdict instanceof Verdict.Violated) {
      doubts.putIfAbsent(contract.name(), what + " is violated");
    } else if (verdict instanceof Verdict.Unknown
        && clause.kind() == Clause.Kind.GUARANTEE
        && clause.formula().level() == Level.STATIC) {
      doubts.putIfAbsent(contract.name(), what + " is not known to be satisfiable");
    }
  }

  void add(Promise promise, List<Constraint> metWith) {
    promises.add(promise);
    metTogether.add(names(metWith));
  }

  /** The guarantees that bear on these writers' outputs, directly or through each other. */
  List<Constraint> on(Set<String> writers) {
    return bearingOn(writers).map(Promise::constraint).toList();
  }

  /** The same for whichever modes a query is about, since an output may differ between modes. */
  List<Constraint> inOneMode(Set<String> writers) {
    return bearingOn(writers).map(Promise::inOneMode).toList();
  }

  private Stream<Promise> bearingOn(Set<String> writers) {
    Set<String> involved = involved(writers);
    return promises.stream()
        .filter(
            promise ->
                involved.contains(promise.writer()) && !doubts.containsKey(promise.writer()));
  }

  boolean areKnownToBeMet(List<Constraint> guarantees) {
    return guarantees.isEmpty()
        || metTogether.stream().anyMatch(met -> met.containsAll(names(guarantees)));
  }

  Optional<String> doubtAbout(Set<String> writers) {
    return involved(writers).stream()
        .filter(doubts::containsKey)
        .findFirst()
        .map(writer -> "it rests on the output of " + writer + ", " + doubts.get(writer));
  }

  /**
   * A promise speaks only of its own writer and earlier ones, so one pass backward finds them all.
   */
  private Set<String> involved(Set<String> writers) {
    var involved = new LinkedHashSet<>(writers);
    for (int i = promises.size() - 1; i >= 0; i--) {
      if (involved.contains(promises.get(i).writer())) {
        involved.addAll(promises.get(i).about());
      }
    }
    return involved;
  }

  private static Set<String> names(List<Constraint> constraints) {
    return constraints.stream().map(Constraint::name).collect(Collectors.toSet());
  }
}
