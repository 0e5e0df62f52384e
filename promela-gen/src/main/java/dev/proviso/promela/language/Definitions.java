package dev.proviso.promela.language;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All that a program has declared so far. */
final class Definitions {
  /** Limits on what macros and inlines may expand to. */
  private static final int MOST_PARTS = 200_000;

  private static final int MOST_DEPTH = 200;

  private static final Set<String> RESERVED =
      Set.of(
          ("N SCOPES assert atomic bit bool break byte checkpoint d_step discard do elapse else false fi"
                  + " for hidden hint hinted if init inline int mtype named observe od printf"
                  + " progress reads select short skip sometime true uncovered weight_of")
              .split(" "));

  /** A {@code #define} or an {@code inline}. */
  record Template(Token name, List<String> formals, List<Token> body, boolean inline) {}

  final Given given;
  final Map<String, Template> templates = new HashMap<>();
  final Map<String, Variable> globals = new LinkedHashMap<>();
  final Map<String, Integer> constants = new HashMap<>();
  final Set<Expr.Question> asked = EnumSet.noneOf(Expr.Question.class);

  /** The index of the function whose weights the program asks for. */
  OptionalInt weighed = OptionalInt.empty();

  /** The operations that stood in brackets of their own. */
  final Set<Expr> bracketed = Collections.newSetFromMap(new IdentityHashMap<>());

  private final Set<String> expanding = new HashSet<>();
  private int variables;
  private int parts;
  private int depth;

  Definitions(Given given) {
    this.given = given;
    constants.putAll(given.constants());
  }

  Variable newVariable(Token name, Variable.Width width, @Nullable Expr size, Variable.Role role) {
    return new Variable(name.text(), variables++, width, size, role, name.location());
  }

  /** The literal of the domain that has this name, in any case. */
  Optional<String> literalLike(Token name) {
    return given.constants().keySet().stream()
        .filter(name.text()::equalsIgnoreCase)
        .min(Comparator.comparing(literal -> !literal.equals(name.text())));
  }

  void requireUnused(Token name) {
    String text = name.text();
    Variable global = globals.get(text);
    if (RESERVED.contains(text)) {
      throw name.error(text + " has a meaning of its own in semantics; choose another name");
    } else if (global != null && global.isParameter()) {
      throw name.error(text + " is already a parameter, from " + global.location());
    } else if (given.constants().containsKey(text)) {
      throw name.error(text + " is a literal of the domain; choose another name");
    } else if (global != null || templates.containsKey(text) || constants.containsKey(text)) {
      throw name.error(text + " is declared twice");
    }
  }

  Set<String> names() {
    var names = new TreeSet<>(RESERVED);
    names.addAll(globals.keySet());
    names.addAll(templates.keySet());
    names.addAll(constants.keySet());
    return names;
  }

  void requireC(Token keyword) {
    if (!given.allowsC()) {
      throw keyword.error(
          "this domain embeds C code, which would run on your machine; if you trust it, pass"
              + " --allow-c");
    }
  }

  /** Reads a template's body, with its formal parameters standing for the arguments. */
  <T> T expand(Template template, Token use, List<Expr> arguments, Function<Context, T> read) {
    String name = template.name().text();
    if (arguments.size() != template.formals().size()) {
      throw use.error(
          "%s needs %d argument(s), not %d"
              .formatted(name, template.formals().size(), arguments.size()));
    }
    if (!expanding.add(name)) {
      throw use.error(name + " is defined in terms of itself");
    }
    var context = new Context(this, new Cursor(template.body(), template.name()));
    for (int i = 0; i < arguments.size(); i++) {
      context.formals.put(template.formals().get(i), arguments.get(i));
    }
    T result = read.apply(context);
    if (!context.cursor.atEnd()) {
      throw context.cursor.unexpected(
          template.inline()
              ? "a statement"
              : "the end of the #define, which holds one expression (use inline for statements)");
    }
    expanding.remove(name);
    return result;
  }

  /** Counts one more part of the program, one level deeper. */
  void enter(Token token) {
    count(token);
    if (++depth > MOST_DEPTH) {
      throw token.error("this is nested more than " + MOST_DEPTH + " deep");
    }
  }

  void count(Token token) {
    if (++parts > MOST_PARTS) {
      throw token.error("the program expands to more than " + MOST_PARTS + " parts");
    }
  }

  void leave() {
    depth--;
  }
}
