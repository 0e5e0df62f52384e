package dev.proviso.logic.check;

import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.syntax.Span;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.term.Builtin;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.type.ElementKind;
import dev.proviso.logic.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks a call of one of the language's own functions. */
final class BuiltinCalls {
  private static final Type COMPONENT = new Type.Elements(ElementKind.components());
  private static final Type ELEMENT = new Type.Elements(EnumSet.allOf(ElementKind.class));
  private static final Type CONNECTION = Type.Elements.of(ElementKind.CONNECTION);
  private static final Type KIND =
      new Type.Enumerated(
          Stream.<Enum<?>[]>of(
                  ElementKind.values(), Connection.Kind.values(), Feature.Kind.values())
              .flatMap(Arrays::stream)
              .map(kind -> Names.key(kind.name()))
              .distinct()
              .toList());

  private final TypeChecker checker;
  private final Syntax.Call call;
  private final Span span;

  BuiltinCalls(TypeChecker checker, Syntax.Call call) {
    this.checker = checker;
    this.call = call;
    this.span = call.span();
  }

  static Stream<String> names() {
    return Stream.concat(
        Stream.of("defined", "explicit", "floor", "ceil", "abs", "min", "max"),
        Builtin.named().stream().map(builtin -> Names.key(builtin.name())));
  }

  Optional<Term> check(Type hint) {
    String name = Names.key(call.function().name());
    return switch (name) {
      case "defined" ->
          Optional.of(operation(Type.BOOL, Operator.DEFINED, Scope.requireStatic(only())));
      case "explicit" -> Optional.of(explicit(only()));
      case "floor" -> Optional.of(operation(Type.INT, Operator.FLOOR, plainNumber()));
      case "ceil" ->
          Optional.of(negated(operation(Type.INT, Operator.FLOOR, negated(plainNumber()))));
      case "abs" -> {
        Term number = TypeChecker.requireNumber(only());
        yield Optional.of(extreme(Operator.AT_LEAST, number, negated(number)));
      }
      case "min", "max" -> {
        List<Term> pair = checker.alike(arguments(2), hint);
        pair.forEach(TypeChecker::requireNumber);
        yield Optional.of(
            extreme(
                name.equals("min") ? Operator.AT_MOST : Operator.AT_LEAST,
                pair.get(0),
                pair.get(1)));
      }
      default ->
          Builtin.named().stream()
              .filter(b -> b.name().equalsIgnoreCase(name))
              .findFirst()
              .map(this::builtin);
    };
  }

  private Term builtin(Builtin function) {
    return switch (function) {
      case SIZE -> typed(function, Type.INT, new Type.ListOf(Type.NOTHING));
      case PARENT -> typed(function, COMPONENT, ELEMENT);
      case PATH, NAME -> typed(function, Type.TEXT, ELEMENT);
      case CLASSIFIER -> typed(function, Type.TEXT, COMPONENT);
      case CHILDREN -> typed(function, new Type.ListOf(COMPONENT), COMPONENT);
      case FEATURES ->
          typed(function, new Type.ListOf(Type.Elements.of(ElementKind.FEATURE)), COMPONENT);
      case MODES -> typed(function, new Type.ListOf(Type.TEXT), COMPONENT);
      case INSIDE -> typed(function, Type.BOOL, ELEMENT, COMPONENT);
      case KIND -> typed(function, KIND, ELEMENT);
      case SOURCE, DESTINATION -> typed(function, COMPONENT, CONNECTION);
      case SOURCE_END, DESTINATION_END -> typed(function, ELEMENT, CONNECTION);
      case STEPS -> typed(function, new Type.ListOf(ELEMENT), Type.Elements.of(ElementKind.FLOW));
      case MISSING -> typed(function, Type.NOTHING, Type.TEXT);
      case CONCATENATE, LIST, INDEX ->
          throw new IllegalArgumentException(function + " has no name");
    };
  }

  private Term typed(Builtin function, Type result, Type... parameters) {
    List<Syntax> arguments = arguments(parameters.length);
    var terms = new ArrayList<Term>();
    for (int i = 0; i < parameters.length; i++) {
      Term term = checker.expect(arguments.get(i), parameters[i]);
      if (!Calls.overlap(term.type(), parameters[i])) {
        throw TypeChecker.mismatch(term, parameters[i].toString());
      }
      terms.add(Scope.requireStatic(term));
    }
    return new Term.BuiltinCall(span, result, function, terms);
  }

  private Term explicit(Term value) {
    if (value instanceof Term.Read read) {
      return new Term.Explicit(span, read);
    } else if (value instanceof Term.Unreadable) {
      return value;
    }
    throw value.span().error("explicit takes a property, as in explicit(x.Name)");
  }

  private Term extreme(Operator better, Term a, Term b) {
    return operation(
        TypeChecker.commonType(List.of(a, b)),
        Operator.IF,
        operation(Type.BOOL, better, a, b),
        a,
        b);
  }

  private Term negated(Term number) {
    return operation(number.type(), Operator.NEGATE, number);
  }

  private Term operation(Type type, Operator operator, Term... operands) {
    return new Term.Operation(span, type, operator, List.of(operands));
  }

  private Term plainNumber() {
    return checker.expect(arguments(1).get(0), Type.REAL);
  }

  private Term only() {
    return checker.infer(arguments(1).get(0), Type.NOTHING);
  }

  private List<Syntax> arguments(int count) {
    if (call.arguments().size() != count) {
      throw span.error(
          call.function().name()
              + " takes "
              + (count == 1 ? "one argument" : count + " arguments"));
    }
    return call.arguments();
  }
}
