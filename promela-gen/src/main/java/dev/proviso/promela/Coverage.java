package dev.proviso.promela;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is known of whether all runs of a scope stay covered by the semantics. */
final class Coverage {
  boolean shown;

  /** Why a real run does not. */
  @Nullable String gap;

  /** Why the last program could not tell. */
  @Nullable String setback;

  /** Whether no later program could do better. */
  boolean abandoned;

  /** The programs that ran until they had an answer, for or against. */
  final Set<String> answeredBy = new HashSet<>();

  /** The programs whose states alone are beyond the limits. */
  final Set<String> outOfReach = new HashSet<>();

  boolean isOpen() {
    return !shown && gap == null && !abandoned;
  }
}
