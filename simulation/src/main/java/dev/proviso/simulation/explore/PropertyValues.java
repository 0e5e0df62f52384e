package dev.proviso.simulation.explore;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.PropertyType;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.check.Scope;
import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.syntax.FormulaParser;
import dev.proviso.logic.syntax.FormulaText;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.simulation.setup.ModelReader;
import java.util.List;
import org.sosy_lab.common.rationals.Rational;

/** Reads the value that a design gives a property. */
final class PropertyValues {
  private final Scope scope;
  private final Env env;
  private final Evaluator evaluator;

  PropertyValues(Scope scope, Env env, Evaluator evaluator) {
    this.scope = scope;
    this.env = env;
    this.evaluator = evaluator;
  }

  List<Assignment> assignments(PropertyTarget target, Yaml text) {
    Value value =
        value(
            text,
            target.property().type().orElseThrow(),
            scope.vocabulary().propertyTypes().of(target.property()));
    return target.elements().stream()
        .map(element -> new Assignment(element, target.property(), value, text.location()))
        .toList();
  }

  /** One item serves for a list, and one number for a range. */
  private Value value(Yaml text, PropertyType declared, Type type) {
    if (declared instanceof PropertyType.ListType list) {
      Type item = ((Type.ListOf) type).item();
      return new Value.Items(text.list().stream().map(i -> value(i, list.of(), item)).toList());
    } else if (declared instanceof PropertyType.RangeType range) {
      return range(text, range.of(), ((Type.RangeOf) type).bound());
    } else if (declared instanceof PropertyType.NumberType number) {
      return new Value.Num(number(text.formula(), number, type));
    } else if (declared instanceof PropertyType.ReferenceType) {
      return new Value.Ref(
          evaluator
              .situation()
              .model()
              .find(text.text())
              .orElseThrow(() -> text.error("the model has no element " + text.text())));
    } else if (declared instanceof PropertyType.RecordType) {
      throw text.error("a record cannot be varied; vary a number that the formulas read instead");
    }
    return type == Type.TEXT ? new Value.Text(text.text()) : known(text.formula(), type);
  }

  private Value range(Yaml text, PropertyType.NumberType declared, Type type) {
    FormulaText whole = text.located();
    int dots = whole.text().indexOf("..");
    Rational least = number(dots < 0 ? text.formula() : part(whole, 0, dots), declared, type);
    Rational most =
        dots < 0 ? least : number(part(whole, dots + 2, whole.text().length()), declared, type);
    if (least.compareTo(most) > 0) {
      throw text.error("the range ends before it starts");
    }
    return new Value.Range(least, most);
  }

  private static Syntax part(FormulaText whole, int from, int to) {
    return FormulaParser.parse(
        new FormulaText(whole.text().substring(from, to), at -> whole.locator().apply(from + at)));
  }

  private Rational number(Syntax formula, PropertyType.NumberType declared, Type type) {
    Rational scale =
        declared
            .units()
            .map(units -> scope.vocabulary().propertyTypes().measure(units).scale())
            .orElse(Rational.ONE);
    Rational value = ((Value.Num) known(formula, type)).value().divides(scale);
    if (declared.integer() && !value.isIntegral()) {
      throw formula
          .span()
          .error("the property takes whole numbers of its smallest unit; round with floor or ceil");
    } else if (declared
        .bounds()
        .filter(b -> value.compareTo(b.min()) < 0 || value.compareTo(b.max()) > 0)
        .isPresent()) {
      throw formula.span().error("the value is outside the range that the property allows");
    }
    return value;
  }

  private Value known(Syntax formula, Type type) {
    return known(Scope.requireStatic(scope.term(formula, type)), env, evaluator);
  }

  static Value known(Term term, Env env, Evaluator evaluator) {
    Sym value = evaluator.evaluate(term, env);
    if (value instanceof Sym.Known known) {
      return known.value();
    }
    throw term.span().error(ModelReader.refusal(value, term.span().text()).reason());
  }
}
