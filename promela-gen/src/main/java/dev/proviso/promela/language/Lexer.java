package dev.proviso.promela.language;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Splits a Promela file into tokens. */
final class Lexer {
  private static final List<String> SIGNS =
      List.of(
          "::", "->", "..", "==", "!=", "<=", ">=", "&&", "||", "++", "--", "<<", ">>", "+", "-",
          "*", "/", "%", "<", ">", "=", "!", "~", "&", "|", "^", "(", ")", "[", "]", "{", "}", ",",
          ";", ":", ".", "?");
  private static final Set<String> BEFORE_CODE = Set.of("c_code", "c_expr", "c_decl");

  private final String file;
  private final String text;
  private final List<Token> tokens = new ArrayList<>();
  private int at;
  private int line = 1;
  private int lineStart;
  private boolean inDefine;

  private Lexer(Source source) {
    this.file = source.name();
    this.text = source.text();
  }

  static List<Token> tokens(Source source) {
    var lexer = new Lexer(source);
    while (lexer.at < lexer.text.length()) {
      lexer.next();
    }
    lexer.endDefine();
    return lexer.tokens;
  }

  private void next() {
    char c = text.charAt(at);
    if (c == '\n') {
      endDefine();
      moveTo(at + 1);
    } else if (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\uFEFF') {
      at++;
    } else if (c == '\\' && text.substring(at + 1, lineEnd()).isBlank()) {
      moveTo(Math.min(lineEnd() + 1, text.length()));
    } else if (text.startsWith("//", at)) {
      at = lineEnd();
    } else if (text.startsWith("/*", at)) {
      moveTo(closing("*/", at + 2, text.length(), "comment") + 2);
    } else if (c == '"') {
      int end = closing("\"", at + 1, lineEnd(), "string");
      add(Token.Kind.STRING, text.substring(at + 1, end), end + 1);
    } else if (c == '#') {
      directive();
    } else if (c == '{' && !tokens.isEmpty() && BEFORE_CODE.contains(last().text())) {
      code();
    } else if (isWordPart(c)) {
      int end = wordEnd(at);
      add(c <= '9' ? Token.Kind.NUMBER : Token.Kind.WORD, text.substring(at, end), end);
    } else {
      sign();
    }
  }

  private void sign() {
    for (String sign : SIGNS) {
      if (text.startsWith(sign, at)) {
        add(Token.Kind.SIGN, sign, at + sign.length());
        return;
      }
    }
    throw new BadInputException(
        here(), "Promela has no use for '" + Character.toString(text.codePointAt(at)) + "'");
  }

  private void directive() {
    String name = text.substring(at, wordEnd(at + 1));
    if (!name.equals("#define") || inDefine) {
      throw new BadInputException(
          here(),
          "the only preprocessor line that semantics may use is #define; to share text between"
              + " programs, list several files under promela:");
    }
    inDefine = true;
    add(Token.Kind.WORD, name, at + name.length());
  }

  private void code() {
    int depth = 0;
    for (int i = at; i < text.length(); i++) {
      depth += text.charAt(i) == '{' ? 1 : text.charAt(i) == '}' ? -1 : 0;
      if (depth == 0) {
        add(Token.Kind.CODE, text.substring(at + 1, i), i + 1);
        return;
      }
    }
    throw new BadInputException(here(), "this brace is never closed");
  }

  private void endDefine() {
    if (inDefine) {
      add(Token.Kind.END_OF_DEFINE, "", at);
      inDefine = false;
    }
  }

  private int closing(String mark, int from, int limit, String what) {
    int end = text.indexOf(mark, from);
    if (end < 0 || end >= limit) {
      throw new BadInputException(here(), "this " + what + " is never closed");
    }
    return end;
  }

  private int lineEnd() {
    int end = text.indexOf('\n', at);
    return end < 0 ? text.length() : end;
  }

  private int wordEnd(int from) {
    int end = from;
    while (end < text.length() && isWordPart(text.charAt(end))) {
      end++;
    }
    return end;
  }

  private static boolean isWordPart(char c) {
    return c == '_' || (c < 128 && Character.isLetterOrDigit(c));
  }

  private Token last() {
    return tokens.get(tokens.size() - 1);
  }

  private void add(Token.Kind kind, String token, int end) {
    tokens.add(new Token(kind, token, here()));
    moveTo(end);
  }

  private void moveTo(int end) {
    for (; at < end; at++) {
      if (text.charAt(at) == '\n') {
        line++;
        lineStart = at + 1;
      }
    }
  }

  private Location here() {
    return new Location(file, line, at - lineStart + 1);
  }
}
