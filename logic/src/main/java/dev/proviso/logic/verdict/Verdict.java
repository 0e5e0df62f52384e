package dev.proviso.logic.verdict;

import dev.proviso.aadl.source.Names;
import java.util.List;
import java.util.Optional;

/** What is known about a clause. */
public sealed interface Verdict {
  /** As reports spell it. */
  default String word() {
    return Names.key(getClass().getSimpleName());
  }

  /**
   * Proved.
   *
   * @param onTraceOnly true of the given trace, which is evidence about that run and no proof
   * @param vacuity why the clause says nothing about this model, if it does not
   * @param provedBy the guarantees of analyses yet to run that it follows from, as {@code
   *     analysis/name}
   */
  record Holds(boolean onTraceOnly, Optional<String> vacuity, List<String> provedBy)
      implements Verdict {}

  /**
   * Refuted. There is at least one witness.
   *
   * @param complete whether these are known to be all the violating valuations
   * @param reason may be empty, where the witnesses say it all
   */
  record Violated(List<Witness> witnesses, boolean complete, String reason) implements Verdict {}

  /**
   * It depends on an output that is not written yet.
   *
   * @param breakingOutput an output that would meet its writer's guarantees and still break the
   *     clause
   */
  record Deferred(String reason, Optional<Witness> breakingOutput) implements Verdict {}

  /** Anything else. */
  record Unknown(String reason) implements Verdict {}
}
