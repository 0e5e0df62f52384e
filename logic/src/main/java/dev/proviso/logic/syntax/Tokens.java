package dev.proviso.logic.syntax;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits the text of a formula into tokens, and reads them in order. */
final class Tokens {
  static final int MAX_CHARACTERS = 1_000_000;

  private static final List<String> SYMBOLS =
      List.of(
          "<=>", "=>", "->", "||", "&&", "!=", "<=", ">=", "==", "=", "<", ">", "!", "+", "-", "*",
          "/", "%", "(", ")", "[", "]", ",", ".", ":", "|", ";");
  private static final Pattern WORD = Pattern.compile("[A-Za-z_]\\w*+(?:::[A-Za-z_]\\w*+)*+");
  private static final Pattern NUMBER =
      Pattern.compile("\\d[\\d_]*+(?:\\.\\d[\\d_]*+)?(?:[eE][+-]?\\d++)?");

  private final FormulaText source;
  private final List<Token> tokens = new ArrayList<>();
  private int position;

  /** With {@code comments}, two hyphens start a comment, as they do in AADL. */
  Tokens(FormulaText source, boolean comments) {
    this.source = source;
    String text = source.text();
    if (text.length() > MAX_CHARACTERS) {
      throw new Span(source, 0, 0)
          .error("the text is longer than " + MAX_CHARACTERS + " characters");
    }
    int at = 0;
    while (at < text.length()) {
      if (Character.isWhitespace(text.charAt(at)) || Character.isSpaceChar(text.charAt(at))) {
        at++;
      } else if (comments && text.startsWith("--", at)) {
        int lineEnd = text.indexOf('\n', at);
        at = lineEnd < 0 ? text.length() : lineEnd;
      } else {
        Token token = scan(text, at);
        tokens.add(token);
        at = token.span().end();
      }
    }
    int end = tokens.isEmpty() ? 0 : tokens.get(tokens.size() - 1).span().end();
    tokens.add(new Token(Token.Kind.END, "", new Span(source, end, end)));
  }

  private Token scan(String text, int at) {
    Matcher word = WORD.matcher(text).region(at, text.length());
    if (word.lookingAt()) {
      return new Token(Token.Kind.WORD, word.group(), new Span(source, at, word.end()));
    }
    Matcher number = NUMBER.matcher(text).region(at, text.length());
    if (number.lookingAt()) {
      return new Token(Token.Kind.NUMBER, number.group(), new Span(source, at, number.end()));
    }
    if (text.charAt(at) == '"' || text.charAt(at) == '\'') {
      return string(text, at);
    }
    for (String symbol : SYMBOLS) {
      if (text.startsWith(symbol, at)) {
        return new Token(Token.Kind.SYMBOL, symbol, new Span(source, at, at + symbol.length()));
      }
    }
    String found = Character.toString(text.codePointAt(at));
    throw new Span(source, at, at + 1).error("unexpected character " + found + hint(found));
  }

  private Token string(String text, int start) {
    var value = new StringBuilder();
    int at = start + 1;
    char quote = text.charAt(start);
    while (at < text.length() && text.charAt(at) != quote) {
      boolean escaped = text.startsWith("\\" + quote, at) || text.startsWith("\\\\", at);
      value.append(text.charAt(escaped ? at + 1 : at));
      at += escaped ? 2 : 1;
    }
    if (at == text.length()) {
      throw new Span(source, start, start + 1).error("this string has no closing quote");
    }
    return new Token(Token.Kind.STRING, value.toString(), new Span(source, start, at + 1));
  }

  Token peek() {
    return peek(0);
  }

  Token peek(int ahead) {
    return tokens.get(Math.min(position + ahead, tokens.size() - 1));
  }

  Token next() {
    Token token = peek();
    position = Math.min(position + 1, tokens.size() - 1);
    return token;
  }

  boolean accept(String text) {
    boolean found = peek().is(text);
    position += found ? 1 : 0;
    return found;
  }

  void expect(String text) {
    if (!accept(text)) {
      throw expected("'" + text + "'");
    }
  }

  Syntax.Name name(String what) {
    if (peek().kind() != Token.Kind.WORD) {
      throw expected(what);
    }
    Token word = next();
    return new Syntax.Name(word.span(), word.text());
  }

  /** From {@code start} through the last token that was read. */
  Span since(Span start) {
    return start.through(tokens.get(position - 1).span());
  }

  BadInputException expected(String what) {
    Token found = peek();
    String before = source.text().substring(0, found.span().start()).strip();
    if (before.endsWith("[]")
        || (before + found.text()).endsWith("<>")
        || (found.is("<") && peek(1).is(">"))) {
      return found.span().error("write G for Spin's [], F for its <>, and != for unequal");
    }
    return found
        .span()
        .error(
            found.kind() == Token.Kind.END
                ? "expected " + what + ", but the text ends"
                : "expected " + what + ", not '" + found.span().text() + "'" + hint(found.text()));
  }

  /** For operators as other languages and word processors write them. */
  private static String hint(String found) {
    String meant =
        switch (Names.key(found)) {
          case "&", "∧" -> "&&";
          case "∨" -> "||";
          case "~", "¬" -> "!";
          case "implies", "→", "⇒" -> "=>";
          case "==" -> "=";
          case "≠" -> "!=";
          case "≤" -> "<=";
          case "≥" -> ">=";
          case "·", "×" -> "*";
          case "−", "–" -> "-";
          case "“", "”" -> "\"";
          case "µ", "μ" -> "u";
          default -> "";
        };
    return meant.isEmpty() ? "" : "; write " + meant;
  }
}
