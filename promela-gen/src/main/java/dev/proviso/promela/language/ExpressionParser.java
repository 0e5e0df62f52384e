package dev.proviso.promela.language;

import static dev.proviso.promela.language.Expr.Constant.FALSE;
import static dev.proviso.promela.language.Expr.Constant.TRUE;

import dev.proviso.aadl.source.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Reads expressions. A macro's body and arguments each count as one operand; where Spin, which
 * pastes their text, would group them otherwise, that is an error.
 */
final class ExpressionParser {
  private static final List<List<String>> LOOSEST_FIRST =
      List.of(
          List.of("||"),
          List.of("&&"),
          List.of("|"),
          List.of("^"),
          List.of("&"),
          List.of("==", "!="),
          List.of("<", "<=", ">", ">="),
          List.of("<<", ">>"),
          List.of("+", "-"),
          List.of("*", "/", "%"));

  private static final Set<String> ASSOCIATIVE = Set.of("+", "&&", "||", "&", "|", "^");

  private final Context context;
  private final Cursor cursor;
  private final Definitions definitions;

  ExpressionParser(Context context) {
    this.context = context;
    this.cursor = context.cursor;
    this.definitions = context.definitions;
  }

  Expr expression() {
    return binary(0);
  }

  List<Expr> arguments() {
    var arguments = new ArrayList<Expr>();
    cursor.expect("(");
    if (!cursor.accept(")")) {
      do {
        arguments.add(expression());
      } while (cursor.accept(","));
      cursor.expect(")");
    }
    return arguments;
  }

  List<Expr> arguments(Token name, int count) {
    List<Expr> arguments = arguments();
    if (arguments.size() != count) {
      throw name.error(name.text() + " needs " + count + " argument(s), not " + arguments.size());
    }
    return arguments;
  }

  /** An expression that can be assigned to. */
  static Expr.Read target(Expr expression, Token at) {
    if (!(expression instanceof Expr.Read read)) {
      throw at.error("only a variable can be assigned to");
    } else if (read.variable().isParameter()) {
      throw at.error(
          read.variable().name() + " is a parameter; copy it to a variable to change it");
    }
    return read;
  }

  private Expr binary(int loosest) {
    Expr left = unary();
    int chained = 0;
    for (int level = level(cursor.peek()); level >= loosest; level = level(cursor.peek())) {
      Token operator = cursor.next();
      definitions.enter(operator);
      chained++;
      Expr right = binary(level + 1);
      requireWhole(left, level, operator);
      requireWhole(right, ASSOCIATIVE.contains(operator.text()) ? level : level + 1, operator);
      left = new Expr.Binary(operator.text(), left, right, operator.location());
    }
    for (; chained > 0; chained--) {
      definitions.leave();
    }
    return left;
  }

  private void requireWhole(Expr operand, int loosest, Token operator) {
    if (operand instanceof Expr.Binary inner
        && !definitions.bracketed.contains(inner)
        && level(inner.operator()) < loosest) {
      throw operator.error(
          "a #define is pasted as text, so this %s would split the %s at %s; put the macro's body and parameters in brackets"
              .formatted(operator.text(), inner.operator(), inner.location()));
    }
  }

  /** A copy, since the same argument may stand elsewhere without brackets. */
  Expr inBrackets(Expr expression) {
    if (!(expression instanceof Expr.Binary b)) {
      return expression;
    }
    Expr copy = new Expr.Binary(b.operator(), b.left(), b.right(), b.location());
    definitions.bracketed.add(copy);
    return copy;
  }

  private static int level(Token token) {
    return token.kind() == Token.Kind.SIGN ? level(token.text()) : -1;
  }

  private static int level(String operator) {
    for (int level = 0; level < LOOSEST_FIRST.size(); level++) {
      if (LOOSEST_FIRST.get(level).contains(operator)) {
        return level;
      }
    }
    return -1;
  }

  private Expr unary() {
    Token token = cursor.peek();
    definitions.enter(token);
    Expr result;
    if (cursor.accept("!") || cursor.accept("~") || cursor.accept("-")) {
      Expr operand = unary();
      requireWhole(operand, LOOSEST_FIRST.size(), token);
      result =
          token.is("-") && operand instanceof Expr.Constant constant
              ? new Expr.Constant(-constant.value())
              : new Expr.Unary(token.text(), operand);
    } else if (cursor.accept("(")) {
      result = inBrackets(expression());
      if (cursor.accept("->")) {
        Expr then = expression();
        cursor.expect(":");
        result = new Expr.Conditional(result, then, expression());
      }
      if (cursor.peek().is("?")) {
        throw cursor.peek().error("Promela writes c ? a : b as (c -> a : b)");
      }
      cursor.expect(")");
    } else if (token.kind() == Token.Kind.NUMBER) {
      result = number(cursor.next());
    } else {
      result = name(cursor.expect(Token.Kind.WORD, "an expression"));
    }
    definitions.leave();
    return result;
  }

  private static Expr number(Token token) {
    try {
      return new Expr.Constant(Integer.parseInt(token.text()));
    } catch (NumberFormatException notAnInt) {
      throw token.error("expected a decimal number up to " + Integer.MAX_VALUE);
    }
  }

  private Expr name(Token name) {
    Expr actual = context.formals.get(name.text());
    if (actual != null) {
      countCopy(actual, name);
      return actual;
    }
    Variable variable = context.variable(name.text());
    if (variable != null) {
      return read(variable, name);
    }
    Definitions.Template macro = definitions.templates.get(name.text());
    if (macro != null && !macro.inline()) {
      List<Expr> arguments =
          cursor.peek().is("(") || !macro.formals().isEmpty() ? callArguments(macro) : List.of();
      return definitions.expand(macro, name, arguments, ExpressionParser::body);
    }
    Integer constant = definitions.constants.get(name.text());
    return constant != null ? new Expr.Constant(constant) : builtin(name);
  }

  /** Each use of an argument is a copy, and counts towards the program's size. */
  private void countCopy(Expr argument, Token use) {
    definitions.count(use);
    for (Expr operand : argument.operands()) {
      countCopy(operand, use);
    }
  }

  /** A macro without parameters takes only empty parentheses; others start the next statement. */
  private List<Expr> callArguments(Definitions.Template macro) {
    return macro.formals().isEmpty() && !cursor.peek(1).is(")") ? List.of() : arguments();
  }

  static Expr body(Context macro) {
    return new ExpressionParser(macro).expression();
  }

  private Expr read(Variable variable, Token name) {
    if (cursor.accept("[")) {
      if (variable.size() == null) {
        throw name.error(name.text() + " is not an array");
      }
      Expr index = expression();
      cursor.expect("]");
      return new Expr.Read(variable, index, name.location());
    } else if (variable.role() == Variable.Role.SCOPE_PARAMETER && !definitions.given.joint()) {
      return new Expr.Read(variable, FALSE, name.location());
    } else if (variable.size() != null) {
      throw name.error(name.text() + " is an array; write " + name.text() + "[i]");
    }
    return new Expr.Read(variable, null, name.location());
  }

  private Expr builtin(Token name) {
    return switch (name.text()) {
      case "true" -> TRUE;
      case "false" -> FALSE;
      case "N" -> ask(Expr.Question.MEMBERS, List.of());
      case "SCOPES" -> ask(Expr.Question.SCOPES, List.of());
      case "named" -> ask(Expr.Question.NAMED, arguments(name, 1));
      case "hinted" -> ask(Expr.Question.HINTED, arguments(name, 1));
      case "reads" -> reads();
      case "weight_of" -> weight(name);
      case "c_expr" -> {
        definitions.requireC(name);
        yield new Expr.Code(cursor.expect(Token.Kind.CODE, "C in braces").text());
      }
      default -> throw context.unknown(name);
    };
  }

  /** The index of the runtime function that is named next. */
  private int function() {
    Token name = cursor.expect(Token.Kind.WORD, "the name of a runtime function");
    List<String> functions = definitions.given.functions();
    if (!functions.contains(name.text())) {
      throw name.error(
          name.text() + " is not a runtime function" + Names.didYouMean(name.text(), functions));
    }
    return functions.indexOf(name.text());
  }

  private Expr weight(Token keyword) {
    cursor.expect("(");
    int function = function();
    if (definitions.weighed.orElse(function) != function) {
      throw keyword.error("a program can ask for the weights of one function only");
    }
    definitions.weighed = OptionalInt.of(function);
    cursor.expect(",");
    Expr query = ask(Expr.Question.WEIGHT, List.of(expression()));
    cursor.expect(")");
    return query;
  }

  private Expr reads() {
    cursor.expect("(");
    Expr function = new Expr.Constant(function());
    Expr query =
        cursor.accept(",")
            ? ask(Expr.Question.READS_WITH, List.of(function, expression()))
            : ask(Expr.Question.READS, List.of(function));
    cursor.expect(")");
    return query;
  }

  private Expr ask(Expr.Question question, List<Expr> arguments) {
    definitions.asked.add(question);
    return new Expr.Query(question, arguments);
  }
}
