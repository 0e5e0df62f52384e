package dev.proviso.promela.language;

import dev.proviso.aadl.source.BadInputException;
import java.util.List;

/** A position in a list of tokens. */
final class Cursor {
  private final List<Token> tokens;
  private final Token end;
  private int at;

  /** {@code end} is what follows the tokens. */
  Cursor(List<Token> tokens, Token end) {
    this.tokens = tokens;
    this.end = new Token(Token.Kind.END, "", end.location());
  }

  Token peek() {
    return peek(0);
  }

  Token peek(int ahead) {
    return at + ahead < tokens.size() ? tokens.get(at + ahead) : end;
  }

  Token next() {
    Token token = peek();
    at++;
    return token;
  }

  boolean atEnd() {
    return at >= tokens.size();
  }

  boolean accept(String wordOrSign) {
    boolean found = peek().is(wordOrSign);
    at += found ? 1 : 0;
    return found;
  }

  void expect(String wordOrSign) {
    if (!accept(wordOrSign)) {
      throw unexpected("'" + wordOrSign + "'");
    }
  }

  Token expect(Token.Kind kind, String what) {
    if (peek().kind() != kind) {
      throw unexpected(what);
    }
    return next();
  }

  BadInputException unexpected(String wanted) {
    return peek().error("expected " + wanted + ", not " + peek().describe());
  }

  /** The tokens between a brace and its partner. */
  List<Token> braced() {
    Token open = peek();
    expect("{");
    int from = at;
    for (int depth = 1; depth > 0; at++) {
      if (atEnd()) {
        throw open.error("this brace is never closed");
      }
      depth += peek().is("{") ? 1 : peek().is("}") ? -1 : 0;
    }
    return tokens.subList(from, at - 1);
  }

  List<Token> restOfDefine() {
    int from = at;
    while (next().kind() != Token.Kind.END_OF_DEFINE) {
      // The lexer ends every #define.
    }
    return tokens.subList(from, at - 1);
  }
}
