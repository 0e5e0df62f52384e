package dev.proviso.verifier;

import dev.proviso.logic.verdict.Verdict;
import java.util.List;

/** What some verdicts come to. */
public enum Status {
  /** Every clause holds or is deferred. */
  PASSED,
  /** A clause is violated. */
  FAILED,
  /** Nothing is violated, but something is unknown, or nothing was checked. */
  UNDECIDED;

  /** With {@code strict}, a deferred or a vacuous clause fails. */
  public static Status of(List<Verdict> verdicts, boolean strict) {
    if (verdicts.stream().anyMatch(verdict -> fails(verdict, strict))) {
      return FAILED;
    }
    return verdicts.isEmpty() || verdicts.stream().anyMatch(Verdict.Unknown.class::isInstance)
        ? UNDECIDED
        : PASSED;
  }

  public static boolean fails(Verdict verdict, boolean strict) {
    boolean weak =
        verdict instanceof Verdict.Deferred
            || (verdict instanceof Verdict.Holds holds && holds.vacuity().isPresent());
    return verdict instanceof Verdict.Violated || (strict && weak);
  }
}
