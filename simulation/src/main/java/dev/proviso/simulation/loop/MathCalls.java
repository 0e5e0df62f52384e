package dev.proviso.simulation.loop;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.source.Names;
import dev.proviso.logic.syntax.Syntax;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;

/**
 * Takes calls of floating-point functions out of a formula. Formulas are otherwise exact, so these
 * are no part of the language: each call becomes a variable that is computed on the side.
 */
final class MathCalls {
  private static final Map<String, DoubleUnaryOperator> OF_ONE =
      Map.of(
          "sqrt", StrictMath::sqrt,
          "exp", StrictMath::exp,
          "ln", StrictMath::log,
          "sin", StrictMath::sin,
          "cos", StrictMath::cos,
          "tan", StrictMath::tan,
          "asin", StrictMath::asin,
          "acos", StrictMath::acos,
          "atan", StrictMath::atan,
          "tanh", StrictMath::tanh);
  private static final Map<String, DoubleBinaryOperator> OF_TWO =
      Map.of("pow", StrictMath::pow, "atan2", StrictMath::atan2);

  private final Function<Syntax, Expression> compiler;
  private final Map<String, Expression> results = new LinkedHashMap<>();

  MathCalls(Function<Syntax, Expression> compiler) {
    this.compiler = compiler;
  }

  /** The variables that stand for the calls. */
  Map<String, Expression> results() {
    return results;
  }

  Syntax extract(Syntax syntax) {
    if (syntax instanceof Syntax.Operation operation) {
      return new Syntax.Operation(syntax.span(), operation.operator(), all(operation.operands()));
    } else if (syntax instanceof Syntax.Quantified q) {
      return new Syntax.Quantified(
          q.span(),
          q.quantifier(),
          q.variables(),
          q.guard().map(this::extract),
          q.body().map(this::extract));
    } else if (!(syntax instanceof Syntax.Call call)) {
      return syntax;
    } else {
      String function = Names.key(call.function().name());
      if (!OF_ONE.containsKey(function) && !OF_TWO.containsKey(function)) {
        return new Syntax.Call(call.span(), call.function(), all(call.arguments()));
      }
      String variable = call.span().text() + " ";
      results.put(variable, apply(function, call));
      return new Syntax.Name(call.span(), variable);
    }
  }

  private List<Syntax> all(List<Syntax> parts) {
    return parts.stream().map(this::extract).toList();
  }

  private Expression apply(String function, Syntax.Call call) {
    var ofOne = OF_ONE.get(function);
    if (call.arguments().size() != (ofOne == null ? 2 : 1)) {
      throw call.span()
          .error(function + " takes " + (ofOne == null ? "two numbers" : "one number"));
    }
    Expression a = compiler.apply(call.arguments().get(0));
    if (ofOne != null) {
      return slots -> ofOne.applyAsDouble(a.of(slots));
    }
    Expression b = compiler.apply(call.arguments().get(1));
    var ofTwo = requireNonNull(OF_TWO.get(function));
    return slots -> ofTwo.applyAsDouble(a.of(slots), b.of(slots));
  }
}
