package dev.proviso.logic.eval;

import static java.util.Objects.requireNonNull;

import dev.proviso.logic.eval.Sym.Choice;
import dev.proviso.logic.eval.Sym.Known;
import dev.proviso.logic.eval.Sym.Missing;
import dev.proviso.logic.eval.Sym.Op;
import dev.proviso.logic.syntax.Operator;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Applies operators to residuals, computing all that is already decided. */
public final class Folding {
  private Folding() {}

  public static Sym not(Sym operand) {
    return apply(Operator.NOT, List.of(operand));
  }

  public static Sym and(Sym a, Sym b) {
    return a.isTrue() ? b : b.isTrue() ? a : apply(Operator.AND, List.of(a, b));
  }

  public static Sym implies(Sym premise, Sym conclusion) {
    return premise.isTrue() ? conclusion : apply(Operator.OR, List.of(not(premise), conclusion));
  }

  public static Sym conditional(Sym condition, Sym then, Sym otherwise) {
    return apply(Operator.IF, List.of(condition, then, otherwise));
  }

  public static Sym bound(boolean universal, List<FreeVariable> variables, Sym body) {
    boolean decided = variables.isEmpty() || body instanceof Known || body instanceof Missing;
    return decided ? body : new Sym.Bound(universal, variables, body);
  }

  public static Sym choice(FreeVariable selector, List<Sym> options) {
    var flat = new ArrayList<Sym>(options.size());
    for (int i = 0; i < options.size(); i++) {
      flat.add(option(options.get(i), selector, i));
    }
    Sym first = flat.get(0);
    boolean settled =
        (first instanceof Known || first instanceof Missing)
            && flat.stream().allMatch(first::equals);
    return settled ? first : new Choice(selector, flat);
  }

  /** Applies a function to each value that a residual can have. A missing value stays missing. */
  public static Sym lift(Sym value, UnaryOperator<Sym> function) {
    if (value instanceof Choice choice) {
      return choice(
          choice.selector(),
          choice.options().stream().map(option -> lift(option, function)).toList());
    } else if (value instanceof Op op && op.operator() == Operator.IF) {
      List<Sym> parts = op.operands();
      return conditional(parts.get(0), lift(parts.get(1), function), lift(parts.get(2), function));
    }
    return value instanceof Missing ? value : function.apply(value);
  }

  /** {@code operator} is one that {@link Op} can have. */
  public static Sym apply(Operator operator, List<Sym> operands) {
    if (operator == Operator.AND || operator == Operator.OR) {
      return junction(operator, operands);
    } else if (operator.isTemporal()) {
      return temporal(operator, operands);
    }
    Sym first = operands.get(0);
    if (operator == Operator.IF) {
      return first instanceof Known
          ? operands.get(first.isTrue() ? 1 : 2)
          : first instanceof Missing ? first : new Op(operator, operands);
    } else if (operator == Operator.DEFINED) {
      return defined(first);
    }
    Missing missing = null;
    boolean known = true;
    for (Sym operand : operands) {
      missing = operand instanceof Missing other ? graver(missing, other) : missing;
      known &= operand instanceof Known;
    }
    if (missing != null) {
      return missing;
    } else if (known) {
      return Arithmetic.compute(operator, operands);
    } else if (operator == Operator.NOT
        && first instanceof Op op
        && op.operator() == Operator.NOT) {
      return op.operands().get(0);
    }
    for (Sym operand : operands) {
      Missing opaque =
          operand instanceof Sym.Members || operand instanceof Sym.Parts
              ? Syms.whyOpen(operand)
              : null;
      if (opaque != null) {
        return opaque;
      }
    }
    return perChoice(operator, operands);
  }

  /** Where one selector decides all operands, each of its choices folds. */
  private static Sym perChoice(Operator operator, List<Sym> operands) {
    FreeVariable selector = null;
    for (Sym operand : operands) {
      if (operand instanceof Choice choice
          && (selector == null || selector.equals(choice.selector()))) {
        selector = choice.selector();
      } else if (!(operand instanceof Known)) {
        return operator == Operator.EQUAL ? equality(operands) : new Op(operator, operands);
      }
    }
    FreeVariable chosen = requireNonNull(selector);
    var options = new ArrayList<Sym>();
    for (int i = 0; i < chosen.choices().size(); i++) {
      int position = i;
      options.add(
          apply(
              operator,
              operands.stream().map(operand -> option(operand, chosen, position)).toList()));
    }
    return choice(chosen, options);
  }

  /** Two picks from one list of distinct values are equal when their positions are. */
  private static Sym equality(List<Sym> operands) {
    if (operands.get(0) instanceof Choice a
        && operands.get(1) instanceof Choice b
        && a.options().stream().allMatch(Known.class::isInstance)
        && a.options().equals(b.options())
        && new HashSet<>(a.options()).size() == a.options().size()) {
      return new Op(Operator.EQUAL, List.of(a.selector(), b.selector()));
    }
    return new Op(Operator.EQUAL, operands);
  }

  private static Sym option(Sym value, FreeVariable selector, int position) {
    return value instanceof Choice choice && choice.selector().equals(selector)
        ? choice.options().get(position)
        : value;
  }

  private static Sym junction(Operator operator, List<Sym> operands) {
    boolean decisive = operator == Operator.OR;
    var open = new ArrayList<Sym>();
    Missing missing = null;
    for (Sym operand : operands) {
      if (operand instanceof Missing other) {
        missing = graver(missing, other);
      } else if (!(operand instanceof Known)) {
        open.add(operand);
      } else if (operand.isTrue() == decisive) {
        return operand;
      }
    }
    if (missing != null) {
      open.add(missing);
    }
    return open.isEmpty()
        ? Sym.of(!decisive)
        : open.size() == 1 ? open.get(0) : new Op(operator, open);
  }

  /** Runs never end, so a constant is the same now, next, always and eventually. */
  private static Sym temporal(Operator operator, List<Sym> operands) {
    Sym first = operands.get(0);
    Sym last = operands.get(operands.size() - 1);
    if (operator == Operator.WEAK_UNTIL && last.isFalse()) {
      return temporal(Operator.ALWAYS, List.of(first));
    } else if (operator == Operator.WEAK_UNTIL && first.isTrue()) {
      return first;
    }
    return last instanceof Known
            || (operands.size() == 1 && last instanceof Missing)
            || (operands.size() == 2 && first.isFalse())
        ? last
        : new Op(operator, operands);
  }

  private static Sym defined(Sym value) {
    if (value instanceof Choice choice) {
      return choice(choice.selector(), choice.options().stream().map(Folding::defined).toList());
    } else if (value instanceof Missing missing) {
      return missing.cause() == Missing.Cause.ABSENT ? Sym.FALSE : missing;
    } else if (value instanceof Op op && op.operator() == Operator.IF) {
      List<Sym> parts = op.operands();
      return and(
          defined(parts.get(0)),
          conditional(parts.get(0), defined(parts.get(1)), defined(parts.get(2))));
    } else if (value instanceof Op || value instanceof Sym.Bound) {
      return Syms.find(value, Missing.class).stream()
          .filter(missing -> missing.cause() != Missing.Cause.ABSENT)
          .<Sym>map(missing -> missing)
          .findFirst()
          .orElse(new Op(Operator.DEFINED, List.of(value)));
    }
    return Sym.TRUE;
  }

  private static Missing graver(@Nullable Missing a, Missing b) {
    return a == null || b.cause().compareTo(a.cause()) > 0 ? b : a;
  }
}
