package dev.proviso.promela.ltl;

import static dev.proviso.promela.ltl.Formula.Junction.FALSE;
import static dev.proviso.promela.ltl.Formula.Junction.TRUE;

import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.syntax.Operator;
import java.util.ArrayList;
import java.util.List;

/** Turns a residual into a {@link Formula}. */
public final class NormalForm {
  /** Each {@code <=>} doubles its operands. */
  private static final int MOST_PARTS = 2_000_000;

  private final boolean hopeful;
  private int parts;

  private NormalForm(boolean hopeful) {
    this.hopeful = hopeful;
  }

  /**
   * The formula of a residual without free variables.
   *
   * @param hopeful whether each missing value is taken to favour the formula, or else to harm it
   * @throws UnservedException if it is too large
   */
  public static Formula of(Sym residual, boolean hopeful) {
    return new NormalForm(hopeful).convert(residual, true);
  }

  private Formula convert(Sym sym, boolean positive) {
    if (++parts > MOST_PARTS) {
      throw new UnservedException(
          "the formula has over " + MOST_PARTS + " parts once it is expanded");
    } else if (sym instanceof Sym.Known) {
      return sym.isTrue() == positive ? TRUE : FALSE;
    } else if (!(sym instanceof Sym.Op op)) {
      return atom(sym, positive);
    } else {
      return operation(op, positive);
    }
  }

  private Formula operation(Sym.Op op, boolean positive) {
    List<Sym> operands = op.operands();
    Sym first = operands.get(0);
    Sym last = operands.get(operands.size() - 1);
    return switch (op.operator()) {
      case NOT -> convert(first, !positive);
      case AND, OR -> {
        var parts = new ArrayList<Formula>(operands.size());
        for (Sym operand : operands) {
          parts.add(convert(operand, positive));
        }
        yield Formula.junction((op.operator() == Operator.AND) == positive, parts);
      }
      case IFF -> cases(first, convert(last, positive), convert(last, !positive));
      case IF -> cases(first, convert(operands.get(1), positive), convert(last, positive));
      case NEXT -> Formula.next(convert(first, positive));
      case ALWAYS, EVENTUALLY ->
          (op.operator() == Operator.ALWAYS) == positive
              ? Formula.release(FALSE, convert(first, positive))
              : Formula.until(TRUE, convert(first, positive));
      case UNTIL ->
          positive
              ? Formula.until(convert(first, true), convert(last, true))
              : Formula.release(convert(first, false), convert(last, false));
      case WEAK_UNTIL -> {
        Formula goal = convert(last, positive);
        Formula either = Formula.junction(!positive, List.of(convert(first, positive), goal));
        yield positive ? Formula.release(goal, either) : Formula.until(goal, either);
      }
      default -> atom(op, positive);
    };
  }

  private Formula cases(Sym condition, Formula then, Formula otherwise) {
    return Formula.junction(
        true,
        List.of(
            Formula.junction(false, List.of(convert(condition, false), then)),
            Formula.junction(false, List.of(convert(condition, true), otherwise))));
  }

  private Formula atom(Sym atom, boolean positive) {
    if (!(atom instanceof Sym.Call) && !Syms.find(atom, Sym.Missing.class).isEmpty()) {
      return hopeful ? TRUE : FALSE;
    }
    return new Formula.Literal(atom, positive);
  }
}
