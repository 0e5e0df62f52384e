package dev.proviso.aadl.syntax;

import dev.proviso.aadl.grammar.AadlParser;
import dev.proviso.aadl.model.Decimals;
import dev.proviso.aadl.source.AadlLimits;
import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.aadl.source.Location;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.sosy_lab.common.rationals.Rational;

/** Turns tokens into names, numbers, strings and paths, and notes the faults found on the way. */
final class TokenReader {
  private final String file;
  private final WordLexer lexer;
  private final Consumer<Diagnostic> faults;

  TokenReader(String file, WordLexer lexer, Consumer<Diagnostic> faults) {
    this.file = file;
    this.lexer = lexer;
    this.faults = faults;
  }

  static <C, T> List<T> each(List<C> contexts, Function<C, T> reader) {
    if (contexts.size() < 2) {
      return contexts.isEmpty() ? List.of() : List.of(reader.apply(contexts.get(0)));
    }
    List<T> read = new ArrayList<>(contexts.size());
    for (C context : contexts) {
      read.add(reader.apply(context));
    }
    return List.copyOf(read);
  }

  Location at(Token token) {
    return new Location(file, token.getLine(), token.getCharPositionInLine() + 1);
  }

  Location at(ParserRuleContext context) {
    return at(context.getStart());
  }

  void error(Location location, String message) {
    faults.accept(Diagnostic.error(location, message));
  }

  void warn(Location location, String message) {
    faults.accept(Diagnostic.warning(location, message));
  }

  Ident ident(TerminalNode node) {
    return ident(node.getText(), node.getSymbol());
  }

  Ident ident(AadlParser.NameContext name) {
    return ident(name.getChildCount() == 1 ? name.start.getText() : name.getText(), name.start);
  }

  Ident ident(String text, Token start) {
    WordLexer.Word word = lexer.word(text);
    return new Ident(word.text(), word.key(), at(start));
  }

  ElementPath path(AadlParser.PathContext path) {
    List<ElementPath.Step> steps = each(path.step(), this::step);
    return new ElementPath(steps, false, steps.get(0).name().at());
  }

  ElementPath path(AadlParser.TargetContext target) {
    if (target.annexPath() == null) {
      return path(target.path());
    }
    return new ElementPath(
        target.path() == null ? List.of() : path(target.path()).steps(), true, at(target));
  }

  private ElementPath.Step step(AadlParser.StepContext step) {
    return new ElementPath.Step(
        ident(step.start.getText(), step.start), each(step.selection(), this::selection));
  }

  private ElementPath.Selection selection(AadlParser.SelectionContext selection) {
    List<TerminalNode> bounds = selection.NUMBER();
    return new ElementPath.Selection(index(bounds.get(0)), index(bounds.get(bounds.size() - 1)));
  }

  private int index(TerminalNode node) {
    Rational index = number(node);
    if (!index.isIntegral() || index.getNum().bitLength() >= Integer.SIZE) {
      error(at(node.getSymbol()), node.getText() + " cannot be an array index");
      return 1;
    }
    return index.getNum().intValue();
  }

  /** The exact value of a decimal or based number. */
  Rational number(TerminalNode node) {
    String text = node.getText().replace("_", "");
    int close = text.lastIndexOf('#');
    int e = Math.max(text.indexOf('e', close + 1), text.indexOf('E', close + 1));
    try {
      int exponent = e < 0 ? 0 : Integer.parseInt(text.substring(e + 1));
      if (text.length() > AadlLimits.DIGITS || Math.abs((long) exponent) > AadlLimits.DIGITS) {
        error(
            at(node.getSymbol()),
            "this number is beyond the limit of " + AadlLimits.DIGITS + " digits");
        return Rational.ONE;
      }
      if (close < 0) {
        return Decimals.exact(new BigDecimal(text));
      }
      int open = text.indexOf('#');
      int base = Integer.parseInt(text.substring(0, open));
      var digits = new BigInteger(text.substring(open + 1, close), base);
      BigInteger scale = BigInteger.valueOf(base).pow(Math.abs(exponent));
      return exponent < 0
          ? Rational.of(digits, scale)
          : Rational.ofBigInteger(digits.multiply(scale));
    } catch (NumberFormatException malformed) {
      error(at(node.getSymbol()), node.getText() + " is not a valid number");
      return Rational.ONE;
    }
  }

  /** The standard doubles a quote inside a string; OSATE uses backslashes. Both are read. */
  static String string(TerminalNode node) {
    String quoted = node.getText();
    var text = new StringBuilder();
    for (int i = 1; i < quoted.length() - 1; i++) {
      char c = quoted.charAt(i);
      int escape = c == '\\' ? "btnfr\"'\\".indexOf(quoted.charAt(i + 1)) : -1;
      text.append(escape < 0 ? c : "\b\t\n\f\r\"'\\".charAt(escape));
      if (escape >= 0 || c == quoted.charAt(0)) {
        i++;
      }
    }
    return text.toString();
  }
}
