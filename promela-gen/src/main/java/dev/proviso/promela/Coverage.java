package dev.proviso.promela;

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

  boolean isOpen() {
    return !shown && gap == null && !abandoned;
  }
}
