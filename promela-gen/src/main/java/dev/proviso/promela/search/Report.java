package dev.proviso.promela.search;

import dev.proviso.promela.scope.Scope;
import dev.proviso.promela.spin.Outcome;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a search found. Rows are those of its {@link Question}; where the invariants share one
 * search, what befalls the search is filed under row 0.
 */
public final class Report {
  /** A run that is no longer covered, and the scopes in which that is so. */
  public record Uncovered(List<Scope> scopes, String reason) {}

  final Set<Integer> failed = new LinkedHashSet<>();
  final Set<Integer> halted = new HashSet<>();
  final Map<Integer, Uncovered> uncovered = new TreeMap<>();
  final Map<Integer, String> unserved = new HashMap<>();
  boolean exhausted;
  boolean observed;
  int lastBegun;
  @Nullable Recording trail;
  Outcome.@Nullable Unknown trouble;

  /** The invariants that may be false in some state. */
  public Set<Integer> failed() {
    return failed;
  }

  /** Whether every state for this row was visited, up to where runs are covered. */
  public boolean isComplete(int row) {
    return exhausted && !halted.contains(row);
  }

  /** Whether it ended by itself, having met no limit and no uncovered run. */
  public boolean hasAnswer() {
    return (exhausted || trail != null)
        && halted.isEmpty()
        && uncovered.isEmpty()
        && unserved.isEmpty();
  }

  public boolean reachedLimit() {
    return trouble != null || !halted.isEmpty();
  }

  public boolean isExhausted() {
    return exhausted;
  }

  public Map<Integer, Uncovered> uncovered() {
    return uncovered;
  }

  /** The rows that took no part in the search, with the reasons. */
  public Map<Integer, String> unserved() {
    return unserved;
  }

  public int lastBegun() {
    return lastBegun;
  }

  /** The run at which the search stopped. */
  public @Nullable Recording trail() {
    return trail;
  }

  /** The limit or the failure that ended the search. */
  public Outcome.@Nullable Unknown trouble() {
    return trouble;
  }
}
