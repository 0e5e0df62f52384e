package dev.proviso.logic.check;

import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.syntax.Span;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.term.Builtin;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.type.Dimension;
import dev.proviso.logic.type.Type;
import java.util.LinkedHashMap;
import java.util.List;

/** Checks the operands of an operator. */
final class Operations {
  private final TypeChecker checker;

  Operations(TypeChecker checker) {
    this.checker = checker;
  }

  Term check(Syntax.Operation syntax, Type hint) {
    Operator operator = syntax.operator();
    Span span = syntax.span();
    List<Syntax> operands = syntax.operands();
    return switch (operator) {
      case IFF, IMPLIES, OR, AND, NOT, UNTIL, WEAK_UNTIL, ALWAYS, EVENTUALLY, NEXT ->
          new Term.Operation(span, Type.BOOL, operator, conditions(operands));
      case EQUAL, UNEQUAL ->
          TypeChecker.withoutPaths(
              new Term.Operation(span, Type.BOOL, operator, checker.sides(operands)));
      case LESS, AT_MOST, GREATER, AT_LEAST ->
          new Term.Operation(span, Type.BOOL, operator, numbers(checker.sides(operands)));
      case IN -> membership(span, operands.get(0), operands.get(1));
      case NOT_IN ->
          new Term.Operation(
              span,
              Type.BOOL,
              Operator.NOT,
              List.of(membership(span, operands.get(0), operands.get(1))));
      case ADD, SUBTRACT, REMAINDER, NEGATE ->
          additive(span, operator, checker.alike(operands, hint));
      case MULTIPLY, DIVIDE -> product(span, operator, operands, hint);
      case IF -> conditional(span, operands, hint);
      case FLOOR, DEFINED -> throw new IllegalArgumentException(operator + " is written as a call");
    };
  }

  private List<Term> conditions(List<Syntax> operands) {
    return Problems.all(operands, operand -> checker.expect(operand, Type.BOOL));
  }

  private static List<Term> numbers(List<Term> terms) {
    terms.forEach(TypeChecker::requireNumber);
    return terms;
  }

  private static Term additive(Span span, Operator operator, List<Term> operands) {
    Type type = TypeChecker.commonType(operands);
    return operator == Operator.ADD && type == Type.TEXT
        ? new Term.BuiltinCall(span, type, Builtin.CONCATENATE, operands)
        : new Term.Operation(span, type, operator, numbers(operands));
  }

  private Term product(Span span, Operator operator, List<Syntax> operands, Type hint) {
    // A unit that the outer hint does not place may belong with the other operand: x / 1 kg.
    int first = checker.needForHint(operands.get(0)) > checker.needForHint(operands.get(1)) ? 1 : 0;
    Term one = checker.infer(operands.get(first), hint);
    Type inner =
        one.type() instanceof Type.Numeric n && !n.dimension().powers().isEmpty()
            ? either(n, hint)
            : hint;
    Term other = checker.infer(operands.get(1 - first), inner);
    List<Term> terms = numbers(first == 0 ? List.of(one, other) : List.of(other, one));
    Type type = Type.NOTHING;
    if (terms.get(0).type() instanceof Type.Numeric a
        && terms.get(1).type() instanceof Type.Numeric b) {
      boolean multiplies = operator == Operator.MULTIPLY;
      type =
          new Type.Numeric(
              multiplies && a.integer() && b.integer(),
              a.dimension().times(b.dimension(), multiplies ? 1 : -1));
    }
    return new Term.Operation(span, type, operator, terms);
  }

  private static Type either(Type.Numeric operand, Type hint) {
    var powers = new LinkedHashMap<>(operand.dimension().powers());
    if (hint instanceof Type.Numeric outer) {
      outer.dimension().powers().forEach(powers::putIfAbsent);
    }
    return new Type.Numeric(false, new Dimension(powers));
  }

  private Term conditional(Span span, List<Syntax> operands, Type hint) {
    Term condition = checker.expect(operands.get(0), Type.BOOL);
    List<Term> branches = checker.alike(operands.subList(1, 3), hint);
    var term =
        new Term.Operation(
            span,
            TypeChecker.commonType(branches),
            Operator.IF,
            List.of(condition, branches.get(0), branches.get(1)));
    return condition.level() == Level.STATIC ? term : TypeChecker.withoutPaths(term);
  }

  private Term membership(Span span, Syntax item, Syntax collection) {
    if (collection instanceof Syntax.Name name && checker.needForHint(name) > 0) {
      Sort sort = checker.scope().sort(name);
      if (sort instanceof Sort.Infinite) {
        throw name.span().error("expected a list, or a sort whose members can be listed");
      }
      return new Term.InSort(span, checker.expect(item, sort.type()), sort);
    }
    Term value;
    Term list;
    if (checker.needForHint(item) > checker.needForHint(collection)) {
      list = checker.infer(collection, Type.NOTHING);
      value = checker.expect(item, TypeChecker.itemType(list));
    } else {
      value = checker.infer(item, Type.NOTHING);
      list = checker.infer(collection, new Type.ListOf(value.type()));
      if (Type.common(value.type(), TypeChecker.itemType(list)).isEmpty()) {
        throw TypeChecker.mismatch(value, TypeChecker.itemType(list).toString());
      }
    }
    return TypeChecker.withoutPaths(
        new Term.Operation(span, Type.BOOL, Operator.IN, List.of(value, list)));
  }
}
