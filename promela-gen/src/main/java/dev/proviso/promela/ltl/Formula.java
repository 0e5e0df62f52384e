package dev.proviso.promela.ltl;

import static dev.proviso.promela.ltl.Formula.Junction.FALSE;
import static dev.proviso.promela.ltl.Formula.Junction.TRUE;

import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An LTL formula with its negations pushed in to the atoms. */
public sealed interface Formula {

  /** A call that is true or false, or a comparison of numbers; or the negation of one. */
  record Literal(Sym atom, boolean positive) implements Formula {}

  /** All, or any, of the parts. */
  record Junction(boolean all, List<Formula> parts, boolean isTemporal) implements Formula {
    public static final Formula TRUE = new Junction(true, List.of(), false);
    public static final Formula FALSE = new Junction(false, List.of(), false);
  }

  /** {@code X part}. */
  record Next(Formula part) implements Formula {}

  /** {@code left U right}. */
  record Until(Formula left, Formula right) implements Formula {}

  /** {@code right} holds up to and in the first state where {@code left} does, or for ever. */
  record Release(Formula left, Formula right) implements Formula {}

  default boolean isTemporal() {
    return !(this instanceof Literal);
  }

  default boolean isConstant() {
    return this instanceof Junction junction && junction.parts().isEmpty();
  }

  default List<Formula> parts() {
    if (this instanceof Until until) {
      return List.of(until.left(), until.right());
    } else if (this instanceof Release release) {
      return List.of(release.left(), release.right());
    }
    return this instanceof Next next ? List.of(next.part()) : List.of();
  }

  /** For {@code G p}, where p speaks of one state, p. */
  default @Nullable Formula invariant() {
    return this instanceof Release r && r.left().equals(FALSE) && !r.right().isTemporal()
        ? r.right()
        : null;
  }

  default Formula negated() {
    if (this instanceof Literal literal) {
      return new Literal(literal.atom(), !literal.positive());
    }
    var parts = new ArrayList<Formula>();
    for (Formula part : parts()) {
      parts.add(part.negated());
    }
    if (this instanceof Junction junction) {
      return new Junction(!junction.all(), parts, junction.isTemporal());
    } else if (this instanceof Next) {
      return new Next(parts.get(0));
    }
    return this instanceof Until
        ? new Release(parts.get(0), parts.get(1))
        : new Until(parts.get(0), parts.get(1));
  }

  /** This formula with true in place of each part that passes the test. */
  default Formula assuming(Predicate<Formula> alwaysTrue) {
    if (!isTemporal() && alwaysTrue.test(this)) {
      return TRUE;
    }
    var parts = new ArrayList<Formula>();
    boolean changed = false;
    for (Formula part : parts()) {
      Formula simpler = part.assuming(alwaysTrue);
      changed |= simpler != part;
      parts.add(simpler);
    }
    if (!changed) {
      return this;
    } else if (this instanceof Junction junction) {
      return junction(junction.all(), parts);
    } else if (this instanceof Next) {
      return next(parts.get(0));
    }
    return this instanceof Until
        ? until(parts.get(0), parts.get(1))
        : release(parts.get(0), parts.get(1));
  }

  default void forEachCall(Consumer<Sym.Call> action) {
    if (this instanceof Literal literal) {
      if (literal.atom() instanceof Sym.Call call) {
        action.accept(call);
      } else {
        Syms.find(literal.atom(), Sym.Call.class).forEach(action);
      }
    }
    for (Formula part : parts()) {
      part.forEachCall(action);
    }
  }

  /** The parts about one state become one part, as do the invariants of a conjunction. */
  static Formula junction(boolean all, List<Formula> operands) {
    var plain = new ArrayList<Formula>();
    var temporal = new ArrayList<Formula>();
    var invariants = new ArrayList<Formula>();
    for (Formula operand : operands) {
      if (operand.equals(all ? FALSE : TRUE)) {
        return operand;
      }
      for (Formula part :
          operand instanceof Junction j && j.all() == all ? j.parts() : List.of(operand)) {
        Formula invariant = all ? part.invariant() : null;
        (invariant != null ? invariants : part.isTemporal() ? temporal : plain)
            .add(invariant != null ? invariant : part);
      }
    }
    if (!invariants.isEmpty()) {
      temporal.add(release(FALSE, junction(true, invariants)));
    }
    Formula state = plain.size() == 1 ? plain.get(0) : new Junction(all, plain, false);
    if (temporal.isEmpty()) {
      return state;
    } else if (!plain.isEmpty()) {
      temporal.add(0, state);
    }
    return temporal.size() == 1 ? temporal.get(0) : new Junction(all, temporal, true);
  }

  static Formula next(Formula part) {
    return part.isConstant() ? part : new Next(part);
  }

  static Formula until(Formula left, Formula right) {
    return right.isConstant() || left.equals(FALSE) ? right : new Until(left, right);
  }

  static Formula release(Formula left, Formula right) {
    return right.isConstant() || left.equals(TRUE) || right.invariant() != null
        ? right
        : new Release(left, right);
  }
}
