package dev.proviso.promela;

import static dev.proviso.promela.ltl.Formula.Junction.FALSE;
import static dev.proviso.promela.ltl.Formula.Junction.TRUE;

import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.verdict.Outcome;
import dev.proviso.promela.ltl.Formula;
import dev.proviso.promela.scope.Scope;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One claim, with what the programs have found out about it so far. */
final class Claim {
  final List<Sym.Call> mentions;

  /** The scopes of all its calls; a proof needs the runs of each to stay covered. */
  final List<Scope> involved;

  /** What is left to show; true once it has no counterexample while runs are covered. */
  Formula formula;

  /** The scopes that what is left speaks of, or one of the involved if there are none. */
  List<Scope> used;

  Map<Integer, Integer> hints = Map.of();
  @Nullable Outcome outcome;

  /** Why the last program could not decide it. */
  @Nullable String setback;

  /** Whether no later program could do better. */
  boolean abandoned;

  Claim(Formula formula, List<Sym.Call> mentions, List<Scope> involved) {
    this.formula = formula;
    this.mentions = mentions;
    this.involved = involved;
    this.used = involved;
  }

  boolean isOpen() {
    return outcome == null && !abandoned && !formula.equals(TRUE);
  }

  /** For {@code G p}, where p speaks of one state, p. */
  @Nullable Formula invariant() {
    return formula.equals(FALSE) ? formula : formula.invariant();
  }
}
