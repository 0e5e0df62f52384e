package dev.proviso.logic.check;

import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.syntax.Quantifier;
import dev.proviso.logic.syntax.Span;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.syntax.Syntax.Name;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Builtin;
import dev.proviso.logic.term.DefinedFunction;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import dev.proviso.logic.type.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.sosy_lab.common.rationals.Rational;

/** Resolves the names of a formula and checks its types. */
final class TypeChecker {
  private final Scope scope;

  TypeChecker(Scope scope) {
    this.scope = scope;
  }

  Scope scope() {
    return scope;
  }

  /**
   * {@code hint} is the type of the other operand: it gives meaning to literals and shared units.
   */
  Term infer(Syntax syntax, Type hint) {
    if (syntax instanceof Syntax.Numeral numeral) {
      return Numerals.check(numeral, hint, scope.vocabulary());
    } else if (syntax instanceof Syntax.Quoted quoted) {
      return new Term.Constant(quoted.span(), Type.TEXT, new Value.Text(quoted.value()));
    } else if (syntax instanceof Name name) {
      return name(name, hint);
    } else if (syntax instanceof Syntax.Member member) {
      return new Calls(this).member(member);
    } else if (syntax instanceof Syntax.Call call) {
      return new Calls(this).call(call, hint);
    } else if (syntax instanceof Syntax.Index index) {
      Term list = infer(index.list(), Type.NOTHING);
      return new Term.BuiltinCall(
          index.span(),
          itemType(list),
          Builtin.INDEX,
          List.of(list, expect(index.index(), Type.INT)));
    } else if (syntax instanceof Syntax.Listing listing) {
      List<Term> items =
          alike(listing.items(), hint instanceof Type.ListOf list ? list.item() : Type.NOTHING);
      return new Term.BuiltinCall(
          listing.span(), new Type.ListOf(commonType(items)), Builtin.LIST, items);
    } else if (syntax instanceof Syntax.Operation operation) {
      return new Operations(this).check(operation, hint);
    }
    return quantified((Syntax.Quantified) syntax, hint);
  }

  Term expect(Syntax syntax, Type expected) {
    Term term = adapt(infer(syntax, expected), expected);
    if (Type.common(term.type(), expected).isEmpty()) {
      throw mismatch(term, expected.toString());
    }
    return term;
  }

  /** Terms that must share a type. Those that need no hint go first, and give the others theirs. */
  List<Term> alike(List<Syntax> operands, Type outerHint) {
    return alike(operands, outerHint, false);
  }

  /** The two sides of a comparison. */
  List<Term> sides(List<Syntax> operands) {
    return alike(operands, Type.NOTHING, true);
  }

  private List<Term> alike(List<Syntax> operands, Type outerHint, boolean comparesThem) {
    var terms = new TreeMap<Integer, Term>();
    Type hint = outerHint;
    Term model = null;
    Term unreadable = null;
    for (int i :
        IntStream.range(0, operands.size())
            .boxed()
            .sorted(Comparator.comparing(k -> needForHint(operands.get(k))))
            .toList()) {
      // The literals and units of a missing property set cannot be looked up either.
      Term term =
          unreadable != null && needForHint(operands.get(i)) > 0
              ? unreadable
              : adapt(infer(operands.get(i), hint), hint);
      terms.put(i, term);
      unreadable = term instanceof Term.Unreadable && comparesThem ? term : unreadable;
      if (term.type() != Type.NOTHING && (model == null || isZero(model))) {
        model = term;
        hint = term.type();
      }
    }
    var result = new ArrayList<Term>();
    for (Term term : terms.values()) {
      Term adapted = adapt(term, hint);
      if (model != null && Type.common(adapted.type(), hint).isEmpty()) {
        throw unlike(model, adapted);
      }
      result.add(adapted);
    }
    return result;
  }

  int needForHint(Syntax syntax) {
    if (syntax instanceof Name name) {
      return scope.variable(name.name()).isPresent() || scope.parameter(name).isPresent() ? 0 : 3;
    } else if (syntax instanceof Syntax.Numeral numeral) {
      return numeral.unit().isPresent() ? 1 : 2;
    } else if (syntax instanceof Syntax.Operation operation) {
      return operation.operands().stream().anyMatch(operand -> needForHint(operand) == 1) ? 1 : 0;
    }
    return syntax instanceof Syntax.Listing || syntax instanceof Syntax.Quoted ? 2 : 0;
  }

  /** A bare 0 fits any dimension, and a string stands for a literal that may not be declared. */
  static Term adapt(Term term, Type wanted) {
    if (wanted instanceof Type.Numeric number && isZero(term)) {
      return new Term.Constant(
          term.span(), new Type.Numeric(true, number.dimension()), new Value.Num(Rational.ZERO));
    } else if (wanted instanceof Type.Enumerated
        && term instanceof Term.Constant c
        && c.value() instanceof Value.Text text) {
      return new Term.Constant(term.span(), wanted, new Value.Literal(Names.key(text.value())));
    }
    return term;
  }

  static boolean isZero(Term term) {
    if (term instanceof Term.DefinedCall call && call.parts().isEmpty()) {
      return isZero(call.function().body());
    }
    return term instanceof Term.Constant constant
        && constant.value().equals(new Value.Num(Rational.ZERO))
        && Type.common(term.type(), Type.REAL).isPresent();
  }

  private Term name(Name name, Type hint) {
    Span span = name.span();
    Optional<Binder> variable = scope.variable(name.name());
    if (variable.isPresent()) {
      return new Term.Variable(span, variable.get());
    } else if (List.of("true", "false").contains(Names.key(name.name()))) {
      return truth(span, name.name().equalsIgnoreCase("true"));
    }
    List<String> literals =
        hint instanceof Type.Enumerated enumeration ? enumeration.literals() : List.of();
    if (literals.stream().anyMatch(name.name()::equalsIgnoreCase)) {
      return new Term.Constant(span, hint, new Value.Literal(Names.key(name.name())));
    }
    Optional<DefinedFunction> parameter = scope.parameter(name);
    if (parameter.isPresent()) {
      return new Term.DefinedCall(span, parameter.get(), List.of(), Level.STATIC);
    } else if (scope.function(name, callee -> callee.parameters().isEmpty()).isPresent()) {
      return infer(new Syntax.Call(span, name, List.of()), hint);
    } else if (literals.isEmpty()) {
      throw Scope.unknown("name", name, scope.valueNames());
    }
    String near = Names.didYouMean(name.name(), literals);
    throw span.error(
        "unknown literal "
            + name.name()
            + (near.isEmpty() ? "; expected one of " + String.join(", ", literals) : near));
  }

  private Term quantified(Syntax.Quantified syntax, Type hint) {
    Quantifier quantifier = syntax.quantifier();
    Span span = syntax.span();
    var variables = new ArrayList<Binder>();
    for (Syntax.Declaration declaration : syntax.variables()) {
      variables.add(binder(declaration, quantifier, variables));
    }
    var inner = new TypeChecker(scope.with(variables));
    Term guard = syntax.guard().map(g -> inner.expect(g, Type.BOOL)).orElse(truth(span, true));
    if (quantifier.isAggregate()) {
      Term body =
          syntax
              .body()
              .map(b -> requireNumber(inner.infer(b, hint)))
              .orElse(new Term.Constant(span, Type.INT, new Value.Num(Rational.ONE)));
      return withoutPaths(
          new Term.Quantified(span, body.type(), quantifier, variables, guard, body));
    }
    Term body = inner.expect(syntax.body().orElseThrow(), Type.BOOL);
    // A premise that the model decides is a guard by another spelling, and prunes like one.
    while (quantifier == Quantifier.FORALL
        && Terms.is(body, Operator.IMPLIES)
        && body.parts().get(0).level() == Level.STATIC) {
      guard = Terms.and(guard, body.parts().get(0));
      body = body.parts().get(1);
    }
    return new Term.Quantified(span, Type.BOOL, quantifier, variables, guard, body);
  }

  private Binder binder(
      Syntax.Declaration declaration, Quantifier quantifier, List<Binder> earlier) {
    Name name = declaration.name();
    if (earlier.stream().anyMatch(other -> other.name().equalsIgnoreCase(name.name()))) {
      throw name.span().error("the variable " + name.name() + " is declared twice");
    } else if (declaration.overList()) {
      Term list = scope.with(earlier).staticTerm(declaration.range());
      return new Binder(name.name(), new Sort.OfList(list, itemType(list)));
    }
    Sort sort = scope.sort((Name) declaration.range());
    if (sort instanceof Sort.Infinite && (quantifier.isAggregate() || sort.type() == Type.TEXT)) {
      throw declaration
          .range()
          .span()
          .error(Names.key(quantifier.name()) + " cannot range over " + sort.name());
    }
    return new Binder(name.name(), sort);
  }

  static Term truth(Span span, boolean value) {
    return new Term.Constant(span, Type.BOOL, new Value.Bool(value));
  }

  static Type commonType(List<Term> terms) {
    return terms.stream()
        .map(Term::type)
        .reduce(Type.NOTHING, (a, b) -> Type.common(a, b).orElse(a));
  }

  static Type itemType(Term list) {
    if (list.type() instanceof Type.ListOf of) {
      return of.item();
    } else if (list.type() != Type.NOTHING) {
      throw mismatch(list, "a list");
    }
    return Type.NOTHING;
  }

  static Term requireNumber(Term term) {
    if (!(term.type() instanceof Type.Numeric) && term.type() != Type.NOTHING) {
      throw mismatch(term, "a number");
    }
    return term;
  }

  /** LTL combines temporal formulas only with the logical operators. */
  static Term withoutPaths(Term term) {
    for (Term part : term.parts()) {
      if (part.level() == Level.PATH) {
        throw part.span()
            .error("a temporal formula cannot be counted, compared or passed as an argument");
      }
    }
    return term;
  }

  static BadInputException mismatch(Term term, String expected) {
    return term.span()
        .error("expected %s, but %s is %s".formatted(expected, term.span().text(), term.type()));
  }

  static BadInputException unlike(Term a, Term b) {
    boolean lacksUnit =
        b instanceof Term.Constant
            && Type.common(b.type(), Type.REAL).isPresent()
            && a.type() instanceof Type.Numeric;
    return b.span()
        .error(
            "%s is %s, but %s is %s%s"
                .formatted(
                    a.span().text(),
                    a.type(),
                    b.span().text(),
                    b.type(),
                    lacksUnit ? "; give it a unit" : ""));
  }
}
