package dev.proviso.logic.verdict;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.Sym;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.sosy_lab.common.rationals.Rational;

/**
 * A run of the exact semantics, in the model's names.
 *
 * @param loopStart the step from which the run repeats for ever, if it must to break the claim
 */
public record Run(List<Step> steps, OptionalInt loopStart) {
  /** An observed state: its time in picoseconds, if the domain has time, and what is true in it. */
  public record Step(Optional<Rational> time, List<Fact> facts) {}

  /** The value of a runtime function. Those that are false are left out. */
  public record Fact(Sym.Call call, Value value) {}
}
