package dev.proviso.simulation.loop;

import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.check.Scope;
import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.syntax.FormulaText;
import dev.proviso.logic.syntax.Span;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.type.ElementKind;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.simulation.trace.Doubles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The names in force at one place of a plant or a law, and the way to compile a formula there. */
final class Formulas {
  private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*");
  private static final List<String> RESERVED = List.of("time", "self", "true", "false");

  /** A compiled formula. */
  record Compiled(Expression expression, Type type) {}

  private final Evaluator evaluator;
  private final Scope scope;
  private final Env env;
  private final Map<FreeVariable, Expression> variables;

  Formulas(Evaluator evaluator, Scope scope) {
    this(evaluator, scope, Env.EMPTY, new HashMap<>());
  }

  private Formulas(
      Evaluator evaluator, Scope scope, Env env, Map<FreeVariable, Expression> variables) {
    this.evaluator = evaluator;
    this.scope = scope;
    this.env = env;
    this.variables = variables;
  }

  /** The name that this key declares. */
  static String declared(Yaml key) {
    if (!NAME.matcher(key.text()).matches() || RESERVED.contains(Names.key(key.text()))) {
      throw key.error(
          "formulas cannot use the name '"
              + key.text()
              + "'; pick another, of letters, digits and _");
    }
    return key.text();
  }

  Formulas withSelf(Component self) {
    return with("self", Type.Elements.of(ElementKind.of(self)), Sym.of(self));
  }

  Formulas withSlot(String name, Type type, int slot) {
    return withVariable(name, type, slots -> slots[slot]);
  }

  Formulas withTime(int slot) {
    Span nowhere = new Span(FormulaText.of("time"), 0, 4);
    return withSlot("time", scope.sort(new Syntax.Name(nowhere, "time")).type(), slot);
  }

  /** For a formula over constants only. It may be of any type. */
  Formulas withConstant(String name, Syntax value) {
    var calls = new MathCalls(this::number);
    calls.extract(value);
    if (calls.results().isEmpty()) {
      Term term = scope.staticTerm(value);
      return with(name, widened(term.type()), evaluator.evaluate(term, env));
    }
    Compiled compiled = compile(value);
    double number = constant(compiled.expression(), value);
    return withVariable(name, compiled.type(), slots -> number);
  }

  Formulas withConstant(String name, double value) {
    return with(name, Type.REAL, Sym.of(Doubles.exact(value)));
  }

  /** The value of a formula over constants only. */
  static double constant(Expression expression, Syntax source) {
    double value = expression.of(new double[0]);
    if (!Double.isFinite(value)) {
      throw source.span().error("this has no finite value");
    }
    return value;
  }

  /** A number in any dimension, or a truth value. */
  Compiled compile(Syntax syntax) {
    return compile(syntax, Optional.empty());
  }

  Expression compile(Syntax syntax, Type expected) {
    return compile(syntax, Optional.of(expected)).expression();
  }

  Expression number(Syntax syntax) {
    return compile(syntax, Type.REAL);
  }

  private Compiled compile(Syntax syntax, Optional<Type> expected) {
    var calls = new MathCalls(this::number);
    Syntax exact = calls.extract(syntax);
    Formulas inner = this;
    for (Map.Entry<String, Expression> call : calls.results().entrySet()) {
      inner = inner.withVariable(call.getKey(), Type.REAL, call.getValue());
    }
    Term term =
        Scope.requireStatic(
            expected.isPresent()
                ? inner.scope.term(exact, expected.get())
                : inner.scope.term(exact));
    Sym residual = evaluator.evaluate(term, inner.env);
    return new Compiled(
        new Residuals(variables, syntax.span()).compile(residual), widened(term.type()));
  }

  private Formulas withVariable(String name, Type type, Expression value) {
    var variable = FreeVariable.of(new Binder(name, new Sort.Infinite(name, type)));
    variables.put(variable, value);
    return with(name, type, variable);
  }

  private Formulas with(String name, Type type, Sym value) {
    var binder = new Binder(name, new Sort.Infinite(name, type));
    return new Formulas(evaluator, scope.with(binder), env.with(binder, value), variables);
  }

  private static Type widened(Type type) {
    return type instanceof Type.Numeric number ? new Type.Numeric(false, number.dimension()) : type;
  }
}
