package dev.proviso.promela.language;

import static dev.proviso.promela.language.Expr.Constant.FALSE;
import static dev.proviso.promela.language.Expr.Constant.TRUE;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads statements and declarations. */
final class StatementParser {
  private static final Map<String, Variable.Width> TYPES =
      Map.of(
          "bit", Variable.Width.BOOL,
          "bool", Variable.Width.BOOL,
          "byte", Variable.Width.BYTE,
          "mtype", Variable.Width.BYTE,
          "short", Variable.Width.SHORT,
          "int", Variable.Width.INT);
  private static final Statement SKIP = new Statement.Block(List.of());

  private final Context context;
  private final Cursor cursor;
  private final Definitions definitions;
  private final ExpressionParser expressions;
  private boolean inLoop;
  private boolean inDStep;

  StatementParser(Context context) {
    this.context = context;
    this.cursor = context.cursor;
    this.definitions = context.definitions;
    this.expressions = new ExpressionParser(context);
  }

  boolean atDeclaration() {
    return cursor.peek().is("hidden")
        || (cursor.peek().kind() == Token.Kind.WORD && TYPES.containsKey(cursor.peek().text()));
  }

  List<Statement> declarations(boolean global) {
    boolean hidden = cursor.accept("hidden");
    Variable.Width width = TYPES.get(cursor.peek().text());
    if (width == null) {
      throw cursor.unexpected("bool, byte, short or int");
    }
    cursor.next();
    Variable.Role role =
        hidden ? Variable.Role.HIDDEN : global ? Variable.Role.GLOBAL : Variable.Role.LOCAL;
    var declarations = new ArrayList<Statement>();
    do {
      Token name = cursor.expect(Token.Kind.WORD, "a name");
      definitions.requireUnused(name);
      Variable variable = definitions.newVariable(name, width, size(), role);
      if (cursor.peek().is("=") && cursor.peek(1).is("{")) {
        throw cursor
            .peek(1)
            .error("an array takes one value for all its elements; assign others in the process");
      }
      Expr value = cursor.accept("=") ? expressions.expression() : FALSE;
      if (context.formals.containsKey(name.text())
          || (global ? definitions.globals : context.locals).put(name.text(), variable) != null) {
        throw name.error(name.text() + " is declared twice");
      }
      declarations.add(new Statement.Declare(variable, value));
    } while (cursor.accept(","));
    return declarations;
  }

  private @Nullable Expr size() {
    Token start = cursor.peek();
    if (!cursor.accept("[")) {
      return null;
    }
    Expr size = expressions.expression();
    cursor.expect("]");
    if (!Sizes.isSize(size)) {
      throw start.error(
          "the size of an array must be made of numbers, N, SCOPES and the scope's parameters");
    }
    return size;
  }

  Statement.Block sequence() {
    var outer = Map.copyOf(context.locals);
    var statements = new ArrayList<Statement>();
    while (!cursor.atEnd() && !atCloser()) {
      if (atDeclaration()) {
        statements.addAll(declarations(false));
      } else if (!cursor.accept(";") && !cursor.accept("->")) {
        definitions.enter(cursor.peek());
        statements.add(statement());
        definitions.leave();
      }
    }
    context.locals.keySet().retainAll(outer.keySet());
    return new Statement.Block(statements);
  }

  private boolean atCloser() {
    Token token = cursor.peek();
    return token.is("}") || token.is("::") || token.is("fi") || token.is("od");
  }

  private Statement statement() {
    Token first = cursor.peek();
    if (first.is("{")) {
      return braced();
    }
    Definitions.Template inline = definitions.templates.get(first.text());
    if (first.kind() == Token.Kind.WORD && inline != null && inline.inline()) {
      Token use = cursor.next();
      List<Expr> arguments = expressions.arguments().stream().map(expressions::inBrackets).toList();
      return definitions.expand(inline, use, arguments, this::inlined);
    }
    if (first.kind() == Token.Kind.WORD && cursor.peek(1).is(":")) {
      throw first.error("semantics cannot use labels; for fairness, use the statement progress");
    }
    return switch (first.kind() == Token.Kind.WORD ? first.text() : "") {
      case "if" -> choice(cursor.next(), "fi");
      case "do" -> new Statement.Loop(looping(() -> choice(cursor.next(), "od")));
      case "for", "select" -> ranged(cursor.next());
      case "atomic", "d_step" -> grouped(cursor.next());
      case "skip", "break", "observe", "checkpoint", "progress", "discard" -> word(cursor.next());
      case "assert" -> new Statement.Assert(afterKeyword().expression(), first.location());
      case "uncovered", "printf" -> message(cursor.next());
      case "elapse", "sometime", "hint" -> {
        var kind = Statement.NoteKind.valueOf(cursor.next().text().toUpperCase(Locale.ROOT));
        yield new Statement.Note(kind, expressions.arguments(first, kind.arity), first.location());
      }
      case "c_code" -> {
        definitions.requireC(cursor.next());
        yield new Statement.Code(cursor.expect(Token.Kind.CODE, "C in braces").text());
      }
      default -> assignmentOrGuard(first);
    };
  }

  private ExpressionParser afterKeyword() {
    cursor.next();
    return expressions;
  }

  private Statement inlined(Context body) {
    var parser = new StatementParser(body);
    parser.inLoop = inLoop;
    parser.inDStep = inDStep;
    return parser.sequence();
  }

  private Statement braced() {
    cursor.expect("{");
    Statement body = sequence();
    cursor.expect("}");
    return body;
  }

  private Statement grouped(Token keyword) {
    boolean outer = inDStep;
    inDStep |= keyword.is("d_step");
    Statement body = braced();
    inDStep = outer;
    return body;
  }

  private <T> T looping(Supplier<T> body) {
    boolean outer = inLoop;
    inLoop = true;
    T result = body.get();
    inLoop = outer;
    return result;
  }

  private Statement word(Token word) {
    if (cursor.peek().is("(") && cursor.peek(1).is(")")) {
      expressions.arguments();
    }
    if (word.is("break") && !inLoop) {
      throw word.error("break stands outside every loop");
    } else if (inDStep && (word.is("observe") || word.is("checkpoint"))) {
      throw word.error(word.text() + " cannot stand inside a d_step");
    }
    return switch (word.text()) {
      case "skip" -> new Statement.Guard(TRUE, word.location());
      case "break" -> new Statement.Break();
      case "discard" -> new Statement.Discard(word.location());
      case "progress" -> new Statement.Progress();
      default -> new Statement.Store(word.is("observe"));
    };
  }

  private Statement ranged(Token keyword) {
    cursor.expect("(");
    Token name = cursor.peek();
    Expr.Read target = ExpressionParser.target(expressions.expression(), name);
    if (keyword.is("for") && cursor.accept("in")) {
      Token array = cursor.expect(Token.Kind.WORD, "an array");
      Variable variable = context.variable(array.text());
      if (variable == null || variable.size() == null) {
        throw array.error("expected an array");
      }
      cursor.expect(")");
      Expr last = new Expr.Binary("-", variable.size(), TRUE, array.location());
      return new Statement.For(target, FALSE, last, looping(this::braced));
    }
    cursor.expect(":");
    Expr from = expressions.expression();
    cursor.expect("..");
    Expr to = expressions.expression();
    cursor.expect(")");
    if (keyword.is("for")) {
      return new Statement.For(target, from, to, looping(this::braced));
    } else if (inDStep) {
      throw keyword.error("a d_step makes no choices; move this select out of it");
    }
    return new Statement.Select(target, from, to);
  }

  private Statement message(Token keyword) {
    cursor.expect("(");
    String text = cursor.expect(Token.Kind.STRING, "a text in double quotes").text();
    var arguments = new ArrayList<Expr>();
    while (cursor.accept(",")) {
      arguments.add(expressions.expression());
    }
    cursor.expect(")");
    if (keyword.is("printf")) {
      return SKIP;
    } else if (arguments.size() != (text.contains("{}") ? 1 : 0)) {
      throw keyword.error("write uncovered(\"reason\"), or uncovered(\"{} does this\", member)");
    }
    return new Statement.Uncovered(
        text, arguments.isEmpty() ? new Expr.Constant(-1) : arguments.get(0), keyword.location());
  }

  private Statement assignmentOrGuard(Token first) {
    Expr left = expressions.expression();
    Token sign = cursor.peek();
    if (cursor.accept("=")) {
      return new Statement.Assign(ExpressionParser.target(left, first), expressions.expression());
    } else if (cursor.accept("++") || cursor.accept("--")) {
      Expr next = new Expr.Binary(sign.text().substring(1), left, TRUE, sign.location());
      return new Statement.Assign(ExpressionParser.target(left, first), next);
    }
    return new Statement.Guard(left, first.location());
  }

  private Statement.Choice choice(Token keyword, String closer) {
    var options = new ArrayList<Statement.Option>();
    Statement otherwise = null;
    do {
      cursor.expect("::");
      Token first = cursor.peek();
      if (cursor.accept("else")) {
        if (otherwise != null) {
          throw first.error("this is the second else of its " + keyword.text());
        }
        otherwise = sequence();
        continue;
      }
      List<Statement> body = sequence().statements();
      if (body.isEmpty()) {
        throw first.error("expected a statement after ::");
      }
      Statement head = body.get(0);
      List<Statement> rest = head instanceof Statement.Guard ? body.subList(1, body.size()) : body;
      options.add(new Statement.Option(enabled(head), new Statement.Block(rest)));
    } while (cursor.peek().is("::"));
    cursor.expect(closer);
    return new Statement.Choice(options, otherwise, inDStep, keyword.location());
  }

  /** When Promela lets an option that starts with this statement be taken. */
  private static Expr enabled(Statement statement) {
    if (statement instanceof Statement.Guard guard) {
      return guard.condition();
    } else if (statement instanceof Statement.Choice choice && choice.otherwise() == null) {
      return choice.anyOpen();
    } else if (statement instanceof Statement.Loop loop) {
      return enabled(loop.round());
    } else if (statement instanceof Statement.Block block && !block.statements().isEmpty()) {
      return enabled(block.statements().get(0));
    }
    return TRUE;
  }
}
