package dev.proviso.promela.language;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;

/** A word, number, string or sign of a Promela file. */
record Token(Kind kind, String text, Location location) {
  enum Kind {
    WORD,
    NUMBER,
    STRING,
    SIGN,
    /** The text between the braces of embedded C. */
    CODE,
    END_OF_DEFINE,
    END
  }

  boolean is(String wordOrSign) {
    return (kind == Kind.WORD || kind == Kind.SIGN) && text.equals(wordOrSign);
  }

  BadInputException error(String message) {
    return new BadInputException(location, message);
  }

  String describe() {
    return switch (kind) {
      case END -> "the end";
      case END_OF_DEFINE -> "the end of the #define";
      default -> "'" + text + "'";
    };
  }
}
