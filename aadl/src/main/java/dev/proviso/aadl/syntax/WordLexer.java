package dev.proviso.aadl.syntax;

import dev.proviso.aadl.grammar.AadlLexer;
import dev.proviso.aadl.grammar.AadlParser;
import dev.proviso.aadl.source.Names;
import java.util.HashMap;
import java.util.Map;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

/** Tells reserved words from names, and keeps one copy of each spelling. */
final class WordLexer extends AadlLexer {
  /** A spelling, its lower case and its token type. */
  record Word(String text, String key, int type) {}

  private final Map<String, Integer> reserved = new HashMap<>();
  private final Map<String, Word> words = new HashMap<>();
  private int previous;

  WordLexer(String text) {
    super(CharStreams.fromString(text.replace("\r\n", "\n").replace('\r', '\n')));
    for (int type = AadlParser.AADLBOOLEAN; type <= AadlParser.WITH; type++) {
      reserved.put(Names.key(AadlParser.VOCABULARY.getSymbolicName(type)), type);
    }
  }

  static boolean isReserved(int type) {
    return type >= AadlParser.AADLBOOLEAN && type <= AadlParser.WITH;
  }

  Word word(String text) {
    Word word = words.get(text);
    if (word == null) {
      String key = Names.key(text);
      word = new Word(text, key, reserved.getOrDefault(key, ID));
      words.put(text, word);
    }
    return word;
  }

  @Override
  public Token emit() {
    var token = (CommonToken) super.emit();
    if (_type == ID) {
      Word word = word(token.getText());
      token.setText(word.text());
      token.setType(isPlainName(word.type()) ? ID : word.type());
    } else if (_type == ANNEX_TEXT && !token.getText().substring(3).endsWith("**}")) {
      token.setText("{**");
      token.setType(STRAY);
    }
    previous = token.getType();
    return token;
  }

  /** OSATE has no operators on truth values, so its models name things And, Or and Not. */
  private boolean isPlainName(int type) {
    return switch (type) {
      case AadlParser.AND, AadlParser.OR ->
          !(previous == ID
              || previous == CLOSE
              || previous == AadlParser.TRUE
              || previous == AadlParser.FALSE);
      case AadlParser.NOT -> !(awaitsOperand() && operandFollows());
      default -> false;
    };
  }

  private boolean awaitsOperand() {
    return switch (previous) {
      case ASSIGN, OPEN, COMMA, AadlParser.AND, AadlParser.OR, AadlParser.NOT -> true;
      default -> false;
    };
  }

  private boolean operandFollows() {
    int ahead = 1;
    while (Character.isWhitespace(_input.LA(ahead))) {
      ahead++;
    }
    return _input.LA(ahead) == '(' || Character.isLetter(_input.LA(ahead));
  }
}
