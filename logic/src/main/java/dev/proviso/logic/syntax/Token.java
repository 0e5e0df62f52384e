package dev.proviso.logic.syntax;

import java.util.Collection;

/** A word of a formula. The text of a string is its value. */
record Token(Kind kind, String text, Span span) {
  enum Kind {
    WORD,
    NUMBER,
    STRING,
    SYMBOL,
    END
  }

  /** Keywords ignore case, except the temporal operators. The connectives are also words. */
  boolean is(String expected) {
    return switch (kind) {
      case SYMBOL -> text.equals(expected);
      case WORD ->
          switch (expected) {
            case "&&" -> text.equalsIgnoreCase("and");
            case "||" -> text.equalsIgnoreCase("or");
            case "!" -> text.equalsIgnoreCase("not");
            default ->
                expected.length() == 1 ? text.equals(expected) : text.equalsIgnoreCase(expected);
          };
      default -> false;
    };
  }

  boolean isAny(Collection<String> expected) {
    for (String one : expected) {
      if (is(one)) {
        return true;
      }
    }
    return false;
  }
}
