package dev.proviso.aadl.syntax;

import dev.proviso.aadl.grammar.AadlParser;
import dev.proviso.aadl.source.AadlLimits;
import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.aadl.source.Source;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.UnbufferedTokenStream;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/**
 * The packages and property sets of one file.
 *
 * @param faults the syntax errors of a file in which no unit could be found
 */
public record AadlFile(List<AadlUnit> units, List<Diagnostic> faults) {
  /**
   * Parses a file. Syntax errors are kept with their unit, since they only matter if it is used.
   */
  public static AadlFile parse(Source source) {
    var lexer = new WordLexer(source.text());
    TokenStream tokens = new UnbufferedTokenStream<>(lexer);
    List<AadlUnit> units = new ArrayList<>();
    List<Diagnostic> stray = new ArrayList<>();
    while (tokens.LA(1) != Token.EOF && stray.size() < AadlLimits.ERRORS) {
      var builder = new UnitBuilder(source, lexer);
      int start = tokens.index();
      try {
        new StreamingParser(tokens, builder).unit();
      } catch (RecognitionException | ParseCancellationException reported) {
        skipToNextUnit(tokens, start);
      }
      AadlUnit unit = builder.unit();
      if (unit == null) {
        stray.addAll(builder.faults());
      } else {
        units.add(unit);
      }
    }
    // Stray text may be a part of any unit around it.
    for (AadlUnit unit : units) {
      unit.faults().addAll(stray);
    }
    return new AadlFile(units, units.isEmpty() ? stray : List.of());
  }

  private static void skipToNextUnit(TokenStream tokens, int start) {
    boolean renames = false;
    while (tokens.LA(1) != Token.EOF) {
      int type = tokens.LA(1);
      boolean opens = type == AadlParser.PACKAGE ? !renames : type == AadlParser.PROPERTY;
      if (opens && tokens.index() > start) {
        return;
      }
      renames = type == AadlParser.RENAMES;
      tokens.consume();
    }
  }

  /** Hands over each declaration as it ends and drops its tree, so memory stays small. */
  private static final class StreamingParser extends AadlParser {
    /** A level of brackets takes up to three rules. */
    private static final int DEEPEST = 3 * AadlLimits.NESTING + 20;

    private final UnitBuilder builder;
    private int depth;

    StreamingParser(TokenStream tokens, UnitBuilder builder) {
      super(tokens);
      this.builder = builder;
      removeErrorListeners();
      setErrorHandler(new SyntaxErrors(builder::syntaxError));
      getInterpreter().setPredictionMode(PredictionMode.SLL);
    }

    @Override
    public void enterRule(ParserRuleContext rule, int state, int ruleIndex) {
      if (++depth > DEEPEST) {
        builder.syntaxError(
            getCurrentToken(),
            "this is nested deeper than the limit of " + AadlLimits.NESTING + " levels");
        throw new ParseCancellationException();
      }
      super.enterRule(rule, state, ruleIndex);
    }

    @Override
    public void exitRule() {
      ParserRuleContext rule = getContext();
      super.exitRule();
      depth--;
      if (builder.take(rule)) {
        rule.getParent().removeLastChild();
      }
    }
  }
}
