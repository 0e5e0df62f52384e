package dev.proviso.logic.eval;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.term.RuntimeFunction;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.rationals.Rational;

/**
 * What is left of a term once the model's values are put in: usually a {@link Known} value,
 * otherwise an expression over what only a solver, a search or a trace can tell. Logic is
 * three-valued, and parts may be shared.
 */
public sealed interface Sym extends Truth
    permits Sym.Known,
        Sym.Missing,
        Sym.Op,
        Sym.Bound,
        Sym.Choice,
        Sym.Parts,
        Sym.Members,
        Sym.Call,
        Sym.AllRuns,
        FreeVariable {
  Known TRUE = new Known(new Value.Bool(true));
  Known FALSE = new Known(new Value.Bool(false));

  static Known of(boolean value) {
    return value ? TRUE : FALSE;
  }

  static Known of(Rational value) {
    return new Known(new Value.Num(value));
  }

  static Known of(Element element) {
    return new Known(new Value.Ref(element));
  }

  /** A value. */
  record Known(Value value) implements Sym {
    @Override
    public boolean isTrue() {
      return value instanceof Value.Bool bool && bool.value();
    }

    @Override
    public boolean isFalse() {
      return value instanceof Value.Bool bool && !bool.value();
    }
  }

  /** No value. The problem reads on with " for " and the element's path, if there is one. */
  record Missing(Cause cause, String problem, @Nullable Element element) implements Sym {
    /** Why there is no value. Only for the first does {@code defined} say false. */
    public enum Cause {
      ABSENT,
      /** An analysis will write it, in a form that the solver cannot stand in for. */
      PENDING,
      /** There may be a value, but it cannot be found out. */
      UNDECIDED
    }

    public static Missing absent(String problem, @Nullable Element element) {
      return new Missing(Cause.ABSENT, problem, element);
    }

    public static Missing undecided(String problem) {
      return new Missing(Cause.UNDECIDED, problem, null);
    }

    public String reason() {
      return element == null ? problem : problem + " for " + element.path();
    }
  }

  /**
   * One of NOT, AND, OR, IFF, IF, EQUAL, LESS, AT_MOST, ADD, MULTIPLY, DIVIDE, REMAINDER, NEGATE,
   * FLOOR, DEFINED and the temporal operators. AND, OR and ADD take any number of operands. DIVIDE
   * is exact, REMAINDER has the sign of its divisor, and both have no value for a divisor of zero.
   */
  record Op(Operator operator, List<Sym> operands) implements Sym {}

  /** A quantifier over variables whose values cannot be listed. */
  record Bound(boolean universal, List<FreeVariable> variables, Sym body) implements Sym {}

  /** The option at the position that the selector has among its choices. */
  record Choice(FreeVariable selector, List<Sym> options) implements Sym {}

  /** A record or a range whose fields are not all known. */
  record Parts(Map<String, Sym> fields) implements Sym {}

  /** A list of which only membership can be asked; all else is {@code otherwise}. */
  record Members(Function<Value, Sym> contains, Missing otherwise) implements Sym {}

  /** A runtime or trace function, on known arguments that are in its sorts. */
  record Call(RuntimeFunction function, List<Value> arguments) implements Sym {}

  /**
   * True when the formula holds on every run.
   *
   * @param mentions the distinct calls that it had before folding, at least one. They say which
   *     parts of the system the claim involves, even where the formula has become constant.
   */
  record AllRuns(Sym formula, List<Call> mentions) implements Sym {}
}
