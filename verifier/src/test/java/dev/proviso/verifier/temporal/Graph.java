package dev.proviso.verifier.temporal;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The reachable states of a reference, with what it takes to break a few forms of claim. */
record Graph<S>(Map<S, Set<S>> successors) {
  /** Breaks {@code G !p}. */
  boolean reaches(Predicate<S> p) {
    return !where(p).isEmpty();
  }

  /** Breaks {@code G(p => G !q)}. */
  boolean reachesAfter(Predicate<S> p, Predicate<S> q) {
    Set<S> seen = where(p);
    var waiting = new ArrayDeque<>(seen);
    while (!waiting.isEmpty()) {
      successors.get(waiting.remove()).stream().filter(seen::add).forEach(waiting::add);
    }
    return seen.stream().anyMatch(q);
  }

  /** Breaks {@code G(p => X !q)}. */
  boolean steps(Predicate<S> p, Predicate<S> q) {
    return where(p).stream().anyMatch(state -> successors.get(state).stream().anyMatch(q));
  }

  /** Breaks {@code G(p => F !q)}. */
  boolean staysAfter(Predicate<S> p, Predicate<S> q) {
    Set<S> staying = where(q);
    for (boolean shrunk = true; shrunk; ) {
      shrunk = staying.removeIf(state -> Collections.disjoint(staying, successors.get(state)));
    }
    return staying.stream().anyMatch(p);
  }

  private Set<S> where(Predicate<S> p) {
    return successors.keySet().stream().filter(p).collect(toCollection(HashSet::new));
  }
}
