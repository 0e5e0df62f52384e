package dev.proviso.simulation.loop;

import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.syntax.Span;
import dev.proviso.simulation.setup.ModelReader;
import dev.proviso.simulation.trace.Doubles;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Compiles what is left of a formula once the model's values are put in. */
final class Residuals {
  private final Map<FreeVariable, Expression> variables;
  private final Span span;

  Residuals(Map<FreeVariable, Expression> variables, Span span) {
    this.variables = variables;
    this.span = span;
  }

  Expression compile(Sym sym) {
    if (sym instanceof Sym.Op op) {
      return operation(op.operator(), op.operands().stream().map(this::compile).toList());
    } else if (sym instanceof FreeVariable variable && variables.containsKey(variable)) {
      return variables.get(variable);
    } else if (sym instanceof Sym.Known known && known.value() instanceof Value.Num number) {
      double value = Doubles.nearest(number.value());
      return slots -> value;
    } else if (sym.isTrue() || sym.isFalse()) {
      double value = truth(sym.isTrue());
      return slots -> value;
    } else if (sym instanceof Sym.Missing
        || sym instanceof Sym.Choice
        || sym instanceof FreeVariable) {
      throw ModelReader.refusal(sym, span.location() + ": " + span.text());
    }
    throw uncomputable();
  }

  private Expression operation(Operator operator, List<Expression> operands) {
    Expression a = operands.get(0);
    if (operands.size() > 2 && operator != Operator.IF) {
      int half = operands.size() / 2;
      return operation(
          operator,
          Stream.of(operands.subList(0, half), operands.subList(half, operands.size()))
              .map(part -> part.size() == 1 ? part.get(0) : operation(operator, part))
              .toList());
    }
    Expression b = operands.get(operands.size() - 1);
    return switch (operator) {
      case ADD -> operands.size() == 1 ? a : s -> a.of(s) + b.of(s);
      case MULTIPLY -> s -> a.of(s) * b.of(s);
      case DIVIDE -> s -> a.of(s) / b.of(s);
      case REMAINDER -> s -> remainder(a.of(s), b.of(s));
      case NEGATE -> s -> -a.of(s);
      case FLOOR -> s -> Math.floor(a.of(s));
      case NOT -> s -> 1 - a.of(s);
      case AND -> s -> choose(a.of(s), b, t -> 0, s);
      case OR -> s -> choose(a.of(s), t -> 1, b, s);
      case IFF, EQUAL -> s -> compare(a.of(s), b.of(s), 0, 1, 0);
      case LESS -> s -> compare(a.of(s), b.of(s), 1, 0, 0);
      case AT_MOST -> s -> compare(a.of(s), b.of(s), 1, 1, 0);
      case IF -> {
        Expression then = operands.get(1);
        yield s -> choose(a.of(s), then, b, s);
      }
      default -> throw uncomputable();
    };
  }

  /** NaN is passed on, so that no comparison can hide a value that is not a number. */
  private static double compare(double a, double b, double less, double equal, double greater) {
    return a < b ? less : a > b ? greater : a == b ? equal : Double.NaN;
  }

  private static double choose(double test, Expression then, Expression otherwise, double[] slots) {
    return test == 1 ? then.of(slots) : test == 0 ? otherwise.of(slots) : Double.NaN;
  }

  /** With the sign of the divisor, as in every formula. */
  private static double remainder(double a, double b) {
    double rest = a % b;
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
  }

  private static double truth(boolean value) {
    return value ? 1 : 0;
  }

  private BadInputException uncomputable() {
    return span.error("a simulation can compute only with numbers and truth values");
  }
}
