package dev.proviso.promela.ltl;

import dev.proviso.logic.eval.Sym;
import java.util.BitSet;
import java.util.OptionalInt;

/**
 * One run, on which formulas are evaluated directly. It checks each counterexample that Spin finds
 * without the automaton or the monitor.
 *
 * @param loopStart the state that follows the last; without one, nothing is known past the end
 */
public record Word(int length, OptionalInt loopStart, Atoms atoms) {
  /** The values of atoms. */
  @FunctionalInterface
  public interface Atoms {
    boolean isTrue(Sym atom, int state);
  }

  /** Whether the run shows the formula to be true, however it goes on. */
  public boolean shows(Formula formula) {
    return length > 0 && where(formula).get(0);
  }

  /** The states from which the run shows the formula to be true. */
  public BitSet where(Formula formula) {
    var result = new BitSet(length);
    if (formula instanceof Formula.Literal literal) {
      for (int state = 0; state < length; state++) {
        result.set(state, atoms.isTrue(literal.atom(), state) == literal.positive());
      }
    } else if (formula instanceof Formula.Junction junction) {
      result.set(0, length, junction.all());
      for (Formula part : junction.parts()) {
        if (junction.all()) {
          result.and(where(part));
        } else {
          result.or(where(part));
        }
      }
    } else if (formula instanceof Formula.Next next) {
      BitSet part = where(next.part());
      for (int state = 0; state < length; state++) {
        result.set(state, after(part, state));
      }
    } else {
      fixpoint(formula, result);
    }
    return result;
  }

  /** Two passes from the end settle the loop. A release is presumed true, an until false. */
  private void fixpoint(Formula formula, BitSet result) {
    boolean release = formula instanceof Formula.Release;
    BitSet left = where(formula.parts().get(0));
    BitSet right = where(formula.parts().get(1));
    result.set(0, length, release);
    for (int pass = 0; pass < 2; pass++) {
      for (int state = length - 1; state >= 0; state--) {
        result.set(
            state,
            release
                ? right.get(state) && (left.get(state) || after(result, state))
                : right.get(state) || (left.get(state) && after(result, state)));
      }
    }
  }

  private boolean after(BitSet states, int state) {
    return state + 1 < length
        ? states.get(state + 1)
        : loopStart.isPresent() && states.get(loopStart.getAsInt());
  }
}
