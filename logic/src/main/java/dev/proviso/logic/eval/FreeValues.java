package dev.proviso.logic.eval;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.PropertyType;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.type.ValueText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.sosy_lab.common.rationals.Rational;

/** Makes the variables that stand for an output which is not written yet. */
final class FreeValues {
  private final Evaluator evaluator;

  FreeValues(Evaluator evaluator) {
    this.evaluator = evaluator;
  }

  Sym of(Unwritten.Output output, Element element, Type type, UnaryOperator<Value> convert) {
    var origin = new FreeVariable.Output(output.writer(), element, output.property(), "");
    if (output.oneOf().isPresent()) {
      return oneOf(
          origin, type, members(output.oneOf().get()).map(one -> new Value.Items(List.of(one))));
    }
    Optional<Value.Range> bounds = Optional.empty();
    if (output.property().type().orElse(null) instanceof PropertyType.NumberType number) {
      bounds =
          number
              .bounds()
              .map(b -> new Value.Range(converted(b.min(), convert), converted(b.max(), convert)));
    }
    return free(origin, type, bounds);
  }

  private static Rational converted(Rational bound, UnaryOperator<Value> convert) {
    return ((Value.Num) convert.apply(new Value.Num(bound))).value();
  }

  private Sym free(FreeVariable.Output origin, Type type, Optional<Value.Range> bounds) {
    if (type == Type.BOOL || type instanceof Type.Numeric) {
      return evaluator.valueOf(new FreeVariable(origin, type, List.of(), bounds));
    } else if (type instanceof Type.Enumerated enumeration) {
      return oneOf(
          origin, type, enumeration.literals().stream().map(Names::key).map(Value.Literal::new));
    } else if (type instanceof Type.Elements elements) {
      return oneOf(origin, type, members(new Sort.OfKinds("", elements)));
    } else if (type instanceof Type.RangeOf range) {
      // Each bound is the lesser or greater of two free numbers, so that the range is in order.
      Sym a = free(part(origin, ".min"), range.bound(), Optional.empty());
      Sym b = free(part(origin, ".max"), range.bound(), Optional.empty());
      Sym ordered = Folding.apply(Operator.AT_MOST, List.of(a, b));
      return new Sym.Parts(Map.of("min", a, "max", Folding.conditional(ordered, b, a)));
    } else if (type instanceof Type.RecordOf record) {
      var fields = new LinkedHashMap<String, Sym>();
      record
          .fields()
          .forEach(
              (name, field) ->
                  fields.put(name, free(part(origin, "." + name), field, Optional.empty())));
      return new Sym.Parts(fields);
    } else if (type instanceof Type.ListOf list) {
      return new Sym.Members(
          item ->
              item instanceof Value.Ref || item instanceof Value.Literal
                  ? free(
                      part(origin, " has " + ValueText.of(item, list.item())),
                      Type.BOOL,
                      Optional.empty())
                  : Unwritten.pending(origin),
          Unwritten.pending(origin));
    }
    return Unwritten.pending(origin);
  }

  private Sym oneOf(FreeVariable.Output origin, Type type, Stream<? extends Value> values) {
    List<Value> choices = values.<Value>map(value -> value).toList();
    if (choices.isEmpty()) {
      return Sym.Missing.undecided(
          "the model has nothing that " + origin.property().name() + " could name");
    }
    var selector = new FreeVariable(origin, type, choices, Optional.empty());
    return evaluator.choose(selector, choices.stream().<Sym>map(Sym.Known::new).toList());
  }

  private Stream<Value> members(Sort sort) {
    return evaluator.extents().of(sort).keySet().stream();
  }

  private static FreeVariable.Output part(FreeVariable.Output whole, String part) {
    return new FreeVariable.Output(
        whole.writer(), whole.element(), whole.property(), whole.part() + part);
  }
}
