package dev.proviso.promela.search;

import static java.util.Objects.requireNonNull;

import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.promela.ltl.Automaton;
import dev.proviso.promela.ltl.Formula;
import dev.proviso.promela.ltl.NormalForm;
import dev.proviso.promela.ltl.UnservedException;
import dev.proviso.promela.model.Opcode;
import dev.proviso.promela.scope.Stage;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/**
 * Writes formulas as code for the monitor. Each method takes where to go next, and gives the
 * position at which its own code starts.
 */
final class Assembler {
  /** As the second target of a call: push its value. */
  private static final int PUSH_VALUE = -1;

  private static final int MOST_STACK = 500;
  private static final int MOST_BITS = 61;

  private final Executable executable;
  private final Stage stage;
  private final Data data;

  Assembler(Executable executable, Stage stage, Data data) {
    this.executable = executable;
    this.stage = stage;
    this.data = data;
  }

  /** Code that reports the row in each state where the formula may be false. */
  int invariant(Formula formula, int row, int next) {
    int fail = data.add(Opcode.FAIL.code(), next, 0, row);
    int first = test(formula, true, next, fail, 0);
    if (first != next) {
      data.set(fail + 2, first);
    }
    return first;
  }

  /** Code for each state, which offers the moves whose guards may be true. */
  int automaton(Automaton automaton) {
    var entries = new int[automaton.states().size()];
    for (int state = 0; state < entries.length; state++) {
      entries[state] = data.add(Opcode.JUMP.code(), 0);
    }
    for (int state = 0; state < entries.length; state++) {
      List<Automaton.Move> moves = automaton.states().get(state);
      int next = 0;
      for (int i = moves.size() - 1; i >= 0; i--) {
        Automaton.Move move = moves.get(i);
        int offer =
            move.target() == Automaton.SATISFIED
                ? data.add(Opcode.BROKEN.code())
                : data.add(
                    Opcode.MOVE.code(),
                    next,
                    0,
                    (move.accepting() ? -1L : 1L) * entries[move.target()]);
        next = test(new Formula.Junction(true, move.guards(), false), false, offer, next, 0);
      }
      data.set(entries[state] + 1, next);
    }
    return entries[0];
  }

  /** Code that prints, under a number, the value of a function when it changes. */
  int show(int function, long[] arguments, int number, int next) {
    return call(function, arguments, data.add(Opcode.SHOW.code(), next, 0, number), PUSH_VALUE);
  }

  /** Goes to {@code yes} if the formula must be true or, without {@code must}, if it may be. */
  private int test(Formula formula, boolean must, int yes, int no, int stack) {
    if (formula instanceof Formula.Literal literal) {
      return literal.positive()
          ? atom(literal.atom(), must, yes, no, stack)
          : atom(literal.atom(), !must, no, yes, stack);
    }
    var junction = (Formula.Junction) formula;
    int next = junction.all() ? yes : no;
    for (int i = junction.parts().size() - 1; i >= 0; i--) {
      Formula part = junction.parts().get(i);
      next =
          junction.all() ? test(part, must, next, no, stack) : test(part, must, yes, next, stack);
    }
    return next;
  }

  private int atom(Sym atom, boolean must, int yes, int no, int stack) {
    if (atom instanceof Sym.Call call) {
      int code = executable.boundCode(call.function(), must);
      return code < 0 ? (must ? no : yes) : call(code, arguments(call), yes, no);
    }
    Operator operator = atom instanceof Sym.Op op ? op.operator() : Operator.DEFINED;
    if (operator != Operator.EQUAL && operator != Operator.LESS && operator != Operator.AT_MOST) {
      throw new UnservedException(
          "'" + operator.symbol() + "' cannot be applied to a runtime value");
    }
    Sym left = ((Sym.Op) atom).operands().get(0);
    Sym right = ((Sym.Op) atom).operands().get(1);
    if (operator == Operator.AT_MOST) {
      return push(
          Amount.difference(right, left, stage),
          data.add(Opcode.IS_NEGATIVE.code(), no, yes),
          stack);
    }
    Opcode comparison = operator == Operator.LESS ? Opcode.IS_NEGATIVE : Opcode.IS_ZERO;
    return push(Amount.difference(left, right, stage), data.add(comparison.code(), yes, no), stack);
  }

  private int push(Amount.Whole whole, int next, int stack) {
    if (stack > MOST_STACK) {
      throw new UnservedException("the formula's arithmetic is nested too deeply");
    } else if (whole instanceof Amount.Constant constant) {
      return data.add(Opcode.PUSH.code(), next, 0, fitting(constant.value()));
    } else if (whole instanceof Amount.Call value) {
      return call(exactCode(value.call()), arguments(value.call()), next, PUSH_VALUE);
    } else if (whole instanceof Amount.Product product) {
      return push(
          product.left(),
          push(product.right(), data.add(Opcode.MULTIPLY.code(), next), stack + 1),
          stack);
    } else if (whole instanceof Amount.Quotient quotient) {
      return push(
          quotient.dividend(),
          data.add(Opcode.DIVIDE.code(), next, 0, fitting(quotient.divisor())),
          stack);
    } else if (whole instanceof Amount.Pick pick) {
      Formula condition = NormalForm.of(pick.condition(), false);
      if (condition.isTemporal()) {
        throw new UnservedException("a number in the formula depends on a temporal operator");
      }
      condition.forEachCall(this::exactCode);
      return test(
          condition,
          true,
          push(pick.then(), next, stack),
          push(pick.otherwise(), next, stack),
          stack);
    }
    List<Amount.Whole> terms = ((Amount.Sum) whole).terms();
    int rest = next;
    for (int i = terms.size() - 1; i > 0; i--) {
      rest = push(terms.get(i), data.add(Opcode.ADD.code(), rest), stack + 1);
    }
    return push(terms.get(0), rest, stack);
  }

  private int exactCode(Sym.Call call) {
    int code = executable.exactCode(call.function());
    if (code < 0) {
      throw new UnservedException(
          "the program '"
              + executable.program.name()
              + "' cannot compute with "
              + call.function().name());
    }
    return code;
  }

  private long[] arguments(Sym.Call call) {
    return requireNonNull(stage.arguments(call));
  }

  private int call(int function, long[] arguments, int yes, int no) {
    int position = data.add(function, yes, no);
    data.add(Arrays.copyOf(arguments, executable.arity()));
    return position;
  }

  private static long fitting(BigInteger number) {
    if (number.bitLength() > MOST_BITS) {
      throw new UnservedException(
          "the numbers in the formula need more than "
              + MOST_BITS
              + " bits when they are scaled to whole ones");
    }
    return number.longValue();
  }
}
