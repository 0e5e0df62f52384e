package dev.proviso.promela.language;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The Promela files of one program of a domain, parsed and checked. */
public final class PromelaProgram {
  /** The parameter that gives each member's scope. */
  public static final String SCOPE_OF = "scope_of";

  private final Definitions definitions;
  private final List<Statement> statements = new ArrayList<>();
  private final List<String> embeddedDeclarations = new ArrayList<>();
  private Definitions.@Nullable Template process;
  private int literals;

  private PromelaProgram(Given given) {
    definitions = new Definitions(given);
    literals = given.constants().size();
  }

  /** Reads the files as one text. {@code place} is blamed for what all of them lack. */
  public static PromelaProgram parse(List<Source> files, Given given, Location place) {
    var program = new PromelaProgram(given);
    program.declare(new Given.Parameter(SCOPE_OF, 1, false, place));
    given.parameters().forEach(program::declare);
    for (Source file : files) {
      List<Token> tokens = Lexer.tokens(file);
      if (!tokens.isEmpty()) {
        var context =
            new Context(program.definitions, new Cursor(tokens, tokens.get(tokens.size() - 1)));
        while (!context.cursor.atEnd()) {
          program.topLevel(context);
        }
      }
    }
    program.readProcess(place);
    return program;
  }

  /** The declarations of the global variables, then the statements of the process. */
  public Statement.Block body() {
    return new Statement.Block(statements);
  }

  public List<Variable> parameters() {
    return definitions.globals.values().stream().filter(Variable::isParameter).toList();
  }

  /** The parameters, and the global and local variables. */
  public List<Variable> variables() {
    var variables = new ArrayList<>(parameters());
    body()
        .visit(
            statement -> {
              if (statement instanceof Statement.Declare declare) {
                variables.add(declare.variable());
              }
            });
    return variables;
  }

  public List<String> embeddedDeclarations() {
    return embeddedDeclarations;
  }

  public boolean asks(Expr.Question question) {
    return definitions.asked.contains(question);
  }

  /** The index of the function whose weights it asks for. */
  public OptionalInt weighed() {
    return definitions.weighed;
  }

  public Optional<Location> placeOf(String macro) {
    return Optional.ofNullable(definitions.templates.get(macro)).map(m -> m.name().location());
  }

  /** The value of a {@code #define} for the arguments of the call that is being evaluated. */
  public Optional<Expr> definition(String name, int arity) {
    Definitions.Template macro = definitions.templates.get(name);
    if (macro == null) {
      return Optional.empty();
    } else if (macro.inline() || macro.formals().size() != arity) {
      throw macro.name().error(name + " must be a #define with " + arity + " parameter(s)");
    }
    var arguments = new ArrayList<Expr>();
    for (int i = 0; i < arity; i++) {
      arguments.add(new Expr.Query(Expr.Question.ARGUMENT, List.of(new Expr.Constant(i))));
    }
    return Optional.of(definitions.expand(macro, macro.name(), arguments, ExpressionParser::body));
  }

  public Set<String> macros() {
    return definitions.templates.keySet();
  }

  private void declare(Given.Parameter parameter) {
    var name = new Token(Token.Kind.WORD, parameter.name(), parameter.location());
    definitions.requireUnused(name);
    Expr members = new Expr.Query(Expr.Question.MEMBERS, List.of());
    Expr size =
        switch (parameter.members()) {
          case 0 -> new Expr.Query(Expr.Question.SCOPES, List.of());
          case 1 -> members;
          default -> new Expr.Binary("*", members, members, parameter.location());
        };
    definitions.globals.put(
        parameter.name(),
        definitions.newVariable(
            name,
            parameter.bool() ? Variable.Width.BOOL : Variable.Width.INT,
            size,
            parameter.members() == 0 ? Variable.Role.SCOPE_PARAMETER : Variable.Role.PARAMETER));
  }

  private void topLevel(Context context) {
    Cursor cursor = context.cursor;
    Token first = cursor.peek();
    var parser = new StatementParser(context);
    if (first.is("mtype") && (cursor.peek(1).is("=") || cursor.peek(1).is("{"))) {
      readLiterals(cursor);
    } else if (parser.atDeclaration()) {
      statements.addAll(parser.declarations(true));
    } else if (cursor.accept("#define") || cursor.accept("inline")) {
      readTemplate(cursor, first.is("inline"));
    } else if (cursor.accept("init") || cursor.accept("active")) {
      if (process != null || cursor.peek().is("[")) {
        throw first.error(
            requireNonNull(Context.refusal("proctype")).replace("'proctype'", "a second one"));
      } else if (first.is("active")) {
        cursor.expect("proctype");
        cursor.expect(Token.Kind.WORD, "a name");
        cursor.expect("(");
        cursor.expect(")");
      }
      process = new Definitions.Template(first, List.of(), cursor.braced(), true);
    } else if (cursor.accept("c_decl") || cursor.accept("c_code")) {
      definitions.requireC(first);
      embeddedDeclarations.add(cursor.expect(Token.Kind.CODE, "C in braces").text());
    } else if (Context.refusal(first.text()) != null) {
      throw context.unknown(first);
    } else if (!cursor.accept(";")) {
      throw cursor.unexpected("a declaration, #define, inline or init");
    }
  }

  private void readLiterals(Cursor cursor) {
    cursor.expect("mtype");
    cursor.accept("=");
    cursor.expect("{");
    do {
      Token name = cursor.expect(Token.Kind.WORD, "a name");
      Optional<String> given = definitions.literalLike(name);
      if (given.isEmpty() || !given.get().equals(name.text())) {
        definitions.requireUnused(name);
      }
      // Formulas ignore case, so a literal has one value however it is spelt.
      definitions.constants.put(
          name.text(), given.map(definitions.constants::get).orElseGet(() -> ++literals));
    } while (cursor.accept(","));
    cursor.expect("}");
  }

  private void readTemplate(Cursor cursor, boolean inline) {
    Token name = cursor.expect(Token.Kind.WORD, "a name");
    Optional<String> literal =
        definitions
            .literalLike(name)
            .filter(given -> !inline && !definitions.given.functions().contains(name.text()));
    if (literal.isPresent() && !opensParameters(cursor, name)) {
      throw name.error(
          "the domain's literal "
              + literal.get()
              + " has a value already; use it, and remove this #define");
    }
    definitions.requireUnused(name);
    var formals = new ArrayList<String>();
    if ((inline || opensParameters(cursor, name)) && cursor.accept("(") && !cursor.accept(")")) {
      do {
        formals.add(cursor.expect(Token.Kind.WORD, "the name of a parameter").text());
      } while (cursor.accept(","));
      cursor.expect(")");
    }
    List<Token> body = inline ? cursor.braced() : cursor.restOfDefine();
    definitions.templates.put(name.text(), new Definitions.Template(name, formals, body, inline));
  }

  /** As in C, a blank after the name of a macro makes the parenthesis part of its body. */
  private static boolean opensParameters(Cursor cursor, Token name) {
    return cursor.peek().is("(")
        && cursor.peek().location().column() == name.location().column() + name.text().length();
  }

  private void readProcess(Location place) {
    if (process == null) {
      throw new BadInputException(place, "the program has no process; add init { ... }");
    }
    Statement.Block body =
        definitions.expand(
            process, process.name(), List.of(), context -> new StatementParser(context).sequence());
    if (!body.contains(statement -> statement instanceof Statement.Store s && s.observed())) {
      throw process
          .name()
          .error("the process never says observe, so formulas would have no state to look at");
    }
    body.visit(
        statement -> {
          if (statement instanceof Statement.Loop loop
              && !loop.round().breaks()
              && !loop.contains(
                  s -> s instanceof Statement.Store || s instanceof Statement.Uncovered)) {
            throw new BadInputException(
                loop.round().location(), "this loop neither ends nor observes a state");
          }
        });
    statements.addAll(body.statements());
  }
}
