package dev.proviso.logic.verdict;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.Sym;

/** What a search or a trace monitor found for one claim. */
public sealed interface Outcome {
  /** An exhaustive search, or the whole trace, showed no violation. */
  record Proved() implements Outcome {}

  /** The claim is false. */
  record Refuted(Counterexample counterexample) implements Outcome {}

  /** A trace function that is no predicate has this value. The note says where it comes from. */
  record Measured(Value value, Counterexample note) implements Outcome {}

  /** No answer, for a reason that a user can act on. */
  record Undecided(String reason) implements Outcome {}

  /**
   * The formula, or something that the semantics read, is not a known value: it is missing,
   * unwritten or depends on a mode. The caller decides what follows, and may ask again in each
   * mode.
   */
  record Open(Sym residual) implements Outcome {}

  /** Not looked at, because as many violations as were wanted had been found. */
  record Skipped() implements Outcome {}
}
