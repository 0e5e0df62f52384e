package dev.proviso.aadl.syntax;

import dev.proviso.aadl.grammar.AadlParser;
import dev.proviso.aadl.source.Names;
import java.util.List;
import java.util.function.BiConsumer;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.NoViableAltException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;

/** Words each syntax error, and goes on after the declaration that holds it. */
final class SyntaxErrors extends BailErrorStrategy {
  private static final int MOST_ALTERNATIVES = 6;

  private final BiConsumer<Token, String> report;
  private @Nullable RecognitionException reported;

  // The first decision at the current token: it knows all that could have come there.
  private int decidedAt = -1;
  private int decisionState;
  private @Nullable ParserRuleContext decisionContext;

  SyntaxErrors(BiConsumer<Token, String> report) {
    this.report = report;
  }

  @Override
  public void sync(Parser parser) {
    int index = parser.getInputStream().index();
    if (index != decidedAt) {
      decidedAt = index;
      decisionState = parser.getState();
      decisionContext = parser.getContext();
    }
  }

  @Override
  public Token recoverInline(Parser parser) {
    throw new InputMismatchException(parser);
  }

  @Override
  public void reportError(Parser parser, RecognitionException e) {
    if (e.equals(reported)) {
      return;
    }
    reported = e;
    Token found = e.getOffendingToken();
    report.accept(found, message(found, expected(parser, e)));
  }

  @Override
  public void recover(Parser parser, RecognitionException e) {
    ParserRuleContext context = parser.getContext();
    TokenStream tokens = parser.getInputStream();
    boolean isMember =
        context.getParent() instanceof AadlParser.SectionContext
            || context instanceof AadlParser.DeclarationContext;
    if (isMember && skipToNextLine(tokens, context.getStart())) {
      return;
    }
    if (context instanceof AadlParser.ClassifierContext && skipPastEnd(tokens)) {
      return;
    }
    throw e;
  }

  /** Skips to what follows a semicolon and is indented no further than the broken member. */
  private static boolean skipToNextLine(TokenStream tokens, Token start) {
    while (tokens.LA(1) != Token.EOF && !atEnd(tokens)) {
      boolean ends = tokens.LA(1) == AadlParser.SEMICOLON;
      tokens.consume();
      Token next = tokens.LT(1);
      if (ends
          && next.getLine() > start.getLine()
          && next.getCharPositionInLine() <= start.getCharPositionInLine()
          && (next.getType() == AadlParser.ID || WordLexer.isReserved(next.getType()))) {
        return true;
      }
    }
    return atEnd(tokens);
  }

  private static boolean skipPastEnd(TokenStream tokens) {
    boolean ending = false;
    while (tokens.LA(1) != Token.EOF) {
      ending |= atEnd(tokens);
      boolean done = ending && tokens.LA(1) == AadlParser.SEMICOLON;
      tokens.consume();
      if (done) {
        return tokens.LA(1) != Token.EOF;
      }
    }
    return false;
  }

  private static boolean atEnd(TokenStream tokens) {
    return tokens.LA(1) == AadlParser.END && tokens.LA(2) == AadlParser.ID;
  }

  private IntervalSet expected(Parser parser, RecognitionException e) {
    if (e.getOffendingToken().getTokenIndex() == decidedAt) {
      return parser.getATN().getExpectedTokens(decisionState, decisionContext);
    }
    if (e instanceof NoViableAltException stuck && stuck.getDeadEndConfigs() != null) {
      var expected = new IntervalSet();
      for (var config : stuck.getDeadEndConfigs()) {
        expected.addAll(parser.getATN().nextTokens(config.state));
      }
      expected.remove(Token.EPSILON);
      return expected;
    }
    return e.getExpectedTokens();
  }

  static String message(Token found, IntervalSet expected) {
    String text = found.getText();
    if (found.getType() == AadlParser.STRAY) {
      return stray(text);
    }
    List<String> alternatives = expected.toList().stream().map(SyntaxErrors::describe).toList();
    String seen =
        switch (found.getType()) {
          case Token.EOF, AadlParser.STRING, AadlParser.ANNEX_TEXT -> describe(found.getType());
          default -> "'" + text + "'";
        };
    String message =
        alternatives.isEmpty() || alternatives.size() > MOST_ALTERNATIVES
            ? "did not expect " + seen + " here"
            : "expected " + String.join(" or ", alternatives) + " but found " + seen;
    if (WordLexer.isReserved(found.getType()) && expected.contains(AadlParser.PROPERTY)) {
      return message + "; unlike AADL v1, v2 has every classifier in a package";
    }
    if (WordLexer.isReserved(found.getType()) && expected.contains(AadlParser.ID)) {
      return message + "; it is a reserved word, so it cannot be a name";
    }
    return found.getType() == AadlParser.ID
        ? message + Names.didYouMean("'" + text + "'", alternatives)
        : message;
  }

  private static String stray(String text) {
    return switch (text) {
      case "{**" -> "this annex has no closing **}";
      case "\"" -> "this string has no closing quote";
      case "/", "#" -> "did not expect '" + text + "'; a comment starts with --";
      case "\uFFFD" -> "a byte here is not UTF-8; save the file as UTF-8";
      case "\u201C", "\u201D" -> "a string needs straight quotes (\"), not " + text;
      default ->
          "did not expect the character %s (U+%04X)"
              .formatted(Character.isISOControl(text.charAt(0)) ? "" : text, text.codePointAt(0));
    };
  }

  private static String describe(int type) {
    return switch (type) {
      case Token.EOF -> "the end of the file";
      case AadlParser.ID -> "a name";
      case AadlParser.NUMBER -> "a number";
      case AadlParser.STRING -> "a string";
      case AadlParser.ANNEX_TEXT -> "annex text";
      default ->
          WordLexer.isReserved(type)
              ? "'" + Names.key(AadlParser.VOCABULARY.getSymbolicName(type)) + "'"
              : AadlParser.VOCABULARY.getDisplayName(type);
    };
  }
}
