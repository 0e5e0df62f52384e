package dev.proviso.verifier.decide;

import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;

/** One valuation of a clause's leading {@code forall}, or the whole of another clause. */
record Case(Env env, Sym condition, Sym claim) {
  Case with(Sym other) {
    return new Case(env, condition, other);
  }

  boolean restsOnOutputs() {
    return Syms.find(claim, FreeVariable.class).stream()
        .anyMatch(v -> v.origin() instanceof FreeVariable.Output);
  }
}
