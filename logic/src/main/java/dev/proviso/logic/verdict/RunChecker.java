package dev.proviso.logic.verdict;

import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Sym;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Decides claims about all runs of a domain's semantics. */
public interface RunChecker {
  /**
   * How hard to try.
   *
   * @param label what the claims are for, which names the searches that are kept
   * @param violationsWanted once this many claims are refuted, the rest may be skipped
   * @param budget a time for the whole batch, shorter than the usual limits; such a batch is
   *     expected to have a violation
   */
  record Effort(String label, int violationsWanted, Optional<Duration> budget) {
    /** The same, with no claim skipped. */
    public Effort forAll() {
      return new Effort(label, Integer.MAX_VALUE, budget);
    }
  }

  /**
   * One outcome for each claim, in order. Claims may repeat, and may belong to several domains.
   *
   * @param evaluator reads the model, in the modes in force
   * @throws BadInputException if a domain's semantics are faulty
   */
  List<Outcome> check(List<Sym.AllRuns> claims, Evaluator evaluator, Effort effort);
}
