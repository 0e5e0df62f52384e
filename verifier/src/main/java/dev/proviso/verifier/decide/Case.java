package dev.proviso.verifier.decide;

import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.syntax.Operator;

/** One valuation of a clause's leading {@code forall}, or the whole of another clause. */
record Case(Env env, Sym condition, Sym claim) {
  /** Parts may be shared, so a look at all of them could take long. */
  private static final int SHAPE_DEPTH = 5;

  Case with(Sym other) {
    return new Case(env, condition, other);
  }

  /** No only where missing values rule it out, whatever a solver would choose. */
  boolean mayBeFalse() {
    return mayBe(false, claim, SHAPE_DEPTH);
  }

  private static boolean mayBe(boolean value, Sym part, int depth) {
    if (depth > 0 && part instanceof Sym.Choice choice) {
      return choice.options().stream().anyMatch(option -> mayBe(value, option, depth - 1));
    } else if (depth > 0 && part instanceof Sym.Op op) {
      if (op.operator() == Operator.NOT) {
        return mayBe(!value, op.operands().get(0), depth - 1);
      } else if (op.operator() == (value ? Operator.AND : Operator.OR)) {
        return op.operands().stream().allMatch(operand -> mayBe(value, operand, depth - 1));
      }
    }
    return !(part instanceof Sym.Missing || (value ? part.isFalse() : part.isTrue()));
  }

  boolean restsOnOutputs() {
    return Syms.find(claim, FreeVariable.class).stream()
        .anyMatch(v -> v.origin() instanceof FreeVariable.Output);
  }
}
