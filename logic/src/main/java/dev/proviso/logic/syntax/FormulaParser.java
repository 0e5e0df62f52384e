package dev.proviso.logic.syntax;

import dev.proviso.logic.syntax.Syntax.Declaration;
import dev.proviso.logic.syntax.Syntax.Name;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.rationals.Rational;

/** Parses formulas, with one method for each level of precedence, the loosest first. */
public final class FormulaParser {
  /** Every later pass recurses over the tree, so this keeps them all within the stack. */
  private static final int MAX_DEPTH = 300;

  /** A level of nesting takes more stack than one more operator in a row. */
  private static final int NESTING_COST = 3;

  private static final int MAX_DIGITS = 400;
  private static final List<String> KEYWORDS = List.of("in", "notin", "then", "else", "and", "or");
  private static final List<Operator> PREFIXES =
      List.of(Operator.NOT, Operator.ALWAYS, Operator.EVENTUALLY, Operator.NEXT);
  private static final List<Operator> UNTILS = List.of(Operator.UNTIL, Operator.WEAK_UNTIL);
  private static final List<Operator> COMPARISONS =
      List.copyOf(EnumSet.range(Operator.EQUAL, Operator.NOT_IN));
  private static final List<Operator> SUMS = List.of(Operator.ADD, Operator.SUBTRACT);
  private static final List<Operator> PRODUCTS =
      List.of(Operator.MULTIPLY, Operator.DIVIDE, Operator.REMAINDER);

  private final Tokens tokens;
  private final List<String> enders;
  private int depth;

  /** A word among {@code enders} follows the formula, and so is no unit. */
  FormulaParser(Tokens tokens, List<String> enders) {
    this.tokens = tokens;
    this.enders = enders;
  }

  public static Syntax parse(FormulaText text) {
    var tokens = new Tokens(text, false);
    Syntax formula = new FormulaParser(tokens, List.of()).formula();
    if (tokens.peek().kind() != Token.Kind.END) {
      throw tokens.expected("an operator or the end of the formula");
    }
    return formula;
  }

  Syntax formula() {
    return nested(() -> leftToRight(List.of(Operator.IFF), this::implication));
  }

  private Syntax implication() {
    Span start = here();
    Syntax premise = junction(Operator.OR, () -> junction(Operator.AND, this::until));
    return tokens.accept("=>") || tokens.accept("->")
        ? operation(start, Operator.IMPLIES, premise, nested(this::implication))
        : premise;
  }

  private Syntax junction(Operator operator, Supplier<Syntax> operand) {
    Span start = here();
    List<Syntax> operands = separated(operator.symbol(), operand);
    return operands.size() == 1
        ? operands.get(0)
        : new Syntax.Operation(tokens.since(start), operator, operands);
  }

  private Syntax until() {
    Span start = here();
    Syntax left = prefixed();
    Operator operator = accept(UNTILS);
    return operator == null ? left : operation(start, operator, left, nested(this::until));
  }

  private Syntax prefixed() {
    Span start = here();
    Operator operator = accept(PREFIXES);
    return operator == null ? comparison() : operation(start, operator, nested(this::prefixed));
  }

  private Syntax comparison() {
    Span start = here();
    Syntax left = sum();
    Operator operator = accept(COMPARISONS);
    if (operator == null) {
      return left;
    }
    Syntax comparison = operation(start, operator, left, sum());
    Span after = here();
    if (accept(COMPARISONS) != null) {
      throw after.error("comparisons do not chain; write a < b && b < c");
    }
    return comparison;
  }

  private Syntax sum() {
    return leftToRight(SUMS, () -> leftToRight(PRODUCTS, this::signed));
  }

  private Syntax leftToRight(List<Operator> operators, Supplier<Syntax> operand) {
    Span start = here();
    int outer = depth;
    Syntax left = operand.get();
    for (Operator next = accept(operators); next != null; next = accept(operators)) {
      descend();
      left = operation(start, next, left, operand.get());
    }
    depth = outer;
    return left;
  }

  private Syntax signed() {
    Span start = here();
    return tokens.accept("-")
        ? operation(start, Operator.NEGATE, nested(this::signed))
        : selection();
  }

  private Syntax selection() {
    Span start = here();
    int outer = depth;
    Syntax target = primary();
    while (tokens.peek().is("[") || tokens.peek().is(".")) {
      descend();
      if (tokens.next().is("[")) {
        Syntax index = formula();
        tokens.expect("]");
        target = new Syntax.Index(tokens.since(start), target, index);
        continue;
      }
      Name name = tokens.name("a property, field or function");
      if (tokens.accept("(")) {
        var arguments = new ArrayList<>(List.of(target));
        arguments.addAll(itemsUpTo(")"));
        target = new Syntax.Call(tokens.since(start), name, arguments);
      } else {
        target = new Syntax.Member(tokens.since(start), target, name);
      }
    }
    depth = outer;
    return target;
  }

  private Syntax primary() {
    Token first = tokens.peek();
    Span start = first.span();
    if (first.kind() == Token.Kind.NUMBER) {
      return numeral();
    } else if (first.kind() == Token.Kind.STRING) {
      return new Syntax.Quoted(start, tokens.next().text());
    } else if (tokens.accept("(")) {
      Syntax inner = formula();
      tokens.expect(")");
      return inner;
    } else if (tokens.accept("[")) {
      List<Syntax> items = itemsUpTo("]");
      return new Syntax.Listing(tokens.since(start), items);
    } else if (tokens.accept("if")) {
      Syntax condition = formula();
      tokens.expect("then");
      Syntax then = formula();
      tokens.expect("else");
      return operation(start, Operator.IF, condition, then, formula());
    } else if (first.isAny(KEYWORDS) || first.is("!")) {
      throw tokens.expected("a value");
    }
    for (Quantifier quantifier : Quantifier.values()) {
      if (first.is(quantifier.name()) && (!quantifier.isAggregate() || declarationFollows())) {
        return quantified(quantifier);
      }
    }
    Name name = tokens.name("a value");
    if (!tokens.accept("(")) {
      return name;
    }
    List<Syntax> arguments = itemsUpTo(")");
    return new Syntax.Call(tokens.since(start), name, arguments);
  }

  /** Tells the aggregate {@code min(t: thread : x)} from the call {@code min(x, y)}. */
  private boolean declarationFollows() {
    int ahead = 3;
    while (tokens.peek(ahead).is(",")) {
      ahead += 2;
    }
    return tokens.peek(1).is("(") && tokens.peek(ahead).isAny(List.of(":", "in"));
  }

  private Syntax quantified(Quantifier quantifier) {
    Span start = tokens.next().span();
    int outer = depth;
    if (quantifier.isAggregate()) {
      tokens.expect("(");
    }
    var variables = new ArrayList<Declaration>();
    do {
      List<Name> names = separated(",", this::variable);
      boolean overList = tokens.accept("in");
      if (!overList) {
        tokens.expect(":");
      }
      Syntax range = overList ? nested(this::selection) : tokens.name("a sort");
      names.forEach(name -> variables.add(new Declaration(name, range, overList)));
    } while (tokens.accept(","));
    Optional<Syntax> guard = tokens.accept("|") ? Optional.of(formula()) : Optional.empty();
    Optional<Syntax> body = Optional.empty();
    if (quantifier != Quantifier.COUNT) {
      tokens.expect(":");
      body = Optional.of(formula());
    }
    if (quantifier.isAggregate()) {
      tokens.expect(")");
    }
    depth = outer;
    return new Syntax.Quantified(tokens.since(start), quantifier, variables, guard, body);
  }

  private Name variable() {
    descend();
    if (tokens.peek().isAny(List.of("G", "F", "X", "U", "W"))) {
      throw here()
          .error(tokens.peek().text() + " is a temporal operator; name the variable otherwise");
    }
    return tokens.name("a variable");
  }

  private Syntax numeral() {
    Token number = tokens.next();
    String digits = number.text().replace("_", "");
    if (digits.length() > MAX_DIGITS || digits.matches(".*[eE][+-]?\\d{4,}")) {
      throw number.span().error("this number is too large or too precise");
    }
    Token after = tokens.peek();
    // W is also the watt: it is the operator only where an operand follows.
    boolean hasUnit =
        isPlainWord(after) && !(after.isAny(List.of("U", "W")) && startsOperand(tokens.peek(1)));
    Optional<Name> unit = hasUnit ? Optional.of(tokens.name("a unit")) : Optional.empty();
    var value = new BigDecimal(digits);
    return new Syntax.Numeral(
        tokens.since(number.span()),
        Rational.ofBigDecimal(value.setScale(Math.max(0, value.scale()))),
        unit);
  }

  private boolean isPlainWord(Token token) {
    return token.kind() == Token.Kind.WORD && !token.isAny(KEYWORDS) && !token.isAny(enders);
  }

  private boolean startsOperand(Token token) {
    return switch (token.kind()) {
      case NUMBER, STRING -> true;
      case WORD -> isPlainWord(token) && !token.is("U") && !token.is("W");
      default -> token.is("(") || token.is("!");
    };
  }

  private List<Syntax> itemsUpTo(String closer) {
    List<Syntax> items = tokens.peek().is(closer) ? List.of() : separated(",", this::formula);
    tokens.expect(closer);
    return items;
  }

  private <T> List<T> separated(String separator, Supplier<T> item) {
    var items = new ArrayList<T>();
    do {
      items.add(item.get());
    } while (tokens.accept(separator));
    return items;
  }

  private @Nullable Operator accept(List<Operator> operators) {
    for (Operator operator : operators) {
      if (tokens.accept(operator.symbol())) {
        return operator;
      }
    }
    return null;
  }

  private Syntax operation(Span start, Operator operator, Syntax... operands) {
    return new Syntax.Operation(tokens.since(start), operator, List.of(operands));
  }

  private Syntax nested(Supplier<Syntax> inner) {
    depth += NESTING_COST - 1;
    descend();
    Syntax result = inner.get();
    depth -= NESTING_COST;
    return result;
  }

  private void descend() {
    if (++depth > MAX_DEPTH) {
      throw here()
          .error(
              "the formula is nested too deeply: the limit is %d levels, or %d operators in a row"
                  .formatted(MAX_DEPTH / NESTING_COST, MAX_DEPTH));
    }
  }

  private Span here() {
    return tokens.peek().span();
  }
}
