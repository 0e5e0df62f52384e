package dev.proviso.simulation.log;

import dev.proviso.simulation.trace.Times;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.NumberInput;

/**
 * Reads the numbers of one log, which has a decimal point or a decimal comma throughout. A faulty
 * number is thrown as {@link NumberFormatException}, with a message for the user.
 */
final class Decimals {
  private static final Pattern THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final int MAX_LENGTH = 400;
  private static final int DIGITS_IN_A_LONG = 18;
  private static final BigInteger SECOND = BigInteger.valueOf(Times.SECOND);
  private static final long[] TENS = LongStream.iterate(1, n -> n * 10).limit(13).toArray();

  private final char separator;
  private final int unitDigits;
  private final LongSupplier line;
  private char mark;
  private boolean markIsCertain;
  private @Nullable Doubt doubt;
  private long seconds;
  private long picoseconds;

  /** A number such as 1,250, whose mark could be for decimals or for thousands. */
  record Doubt(String number, long line) {}

  Decimals(Header header, LongSupplier line) {
    this.line = line;
    this.separator = header.separator();
    this.unitDigits = header.unitDigits();
  }

  /** The whole seconds of the last time that was read. */
  long seconds() {
    return seconds;
  }

  /** The rest of the last time that was read, to the nearest picosecond. */
  long picoseconds() {
    return picoseconds;
  }

  /** The first doubtful number, unless another has shown what the mark means. */
  Optional<Doubt> doubt() {
    return markIsCertain ? Optional.empty() : Optional.ofNullable(doubt);
  }

  void readTime(String text) {
    if (readPlainTime(text)) {
      return;
    }
    BigInteger[] parts =
        NumberInput.parseBigDecimal(
                normalised(text, "a time in decimal seconds, such as 1.25"), true)
            .movePointRight(12 - unitDigits)
            .setScale(0, RoundingMode.HALF_UP)
            .toBigInteger()
            .divideAndRemainder(SECOND);
    if (parts[0].bitLength() > 60) {
      throw new NumberFormatException("the time " + Header.shown(text) + " is too large");
    }
    seconds = parts[0].longValue();
    picoseconds = parts[1].longValue();
  }

  double value(String text) {
    double value = NumberInput.parseDouble(normalised(text, "a number"), true);
    if (Double.isInfinite(value)) {
      throw new NumberFormatException("the value " + Header.shown(text) + " is too large");
    }
    return value;
  }

  /** The usual case, without big numbers: digits, and the mark that the log is known to have. */
  private boolean readPlainTime(String text) {
    long whole = 0;
    long fraction = 0;
    int point = -1;
    int length = text.length();
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      if (c >= '0' && c <= '9' && point < 0 && i < DIGITS_IN_A_LONG) {
        whole = whole * 10 + (c - '0');
      } else if (c >= '0' && c <= '9' && point >= 0 && i - point <= 12 - unitDigits) {
        fraction = fraction * 10 + (c - '0');
      } else if (c >= '0' && c <= '9' && point >= 0) {
        fraction += i - point == 13 - unitDigits && c >= '5' ? 1 : 0;
      } else if (c == mark && markIsCertain && point < 0 && i > 0) {
        point = i;
      } else {
        return false;
      }
    }
    int lacking = Math.max(0, 12 - unitDigits - (point < 0 ? 0 : length - point - 1));
    seconds = whole / TENS[unitDigits];
    picoseconds = whole % TENS[unitDigits] * TENS[12 - unitDigits] + fraction * TENS[lacking];
    return length > 0;
  }

  private String normalised(String text, String expected) {
    if (text.length() > MAX_LENGTH || !isNumber(text)) {
      throw new NumberFormatException("expected " + expected + ", not " + Header.shown(text));
    }
    char used = text.indexOf('.') >= 0 ? '.' : text.indexOf(',') >= 0 ? ',' : mark;
    if (mark != 0 && used != mark) {
      throw new NumberFormatException(
          "%s has '%c' where the numbers above have '%c' as their decimal mark; use one mark, and no thousands separators"
              .formatted(Header.shown(text), used, mark));
    } else if (!markIsCertain && used != 0 && text.indexOf(used) >= 0) {
      // Where semicolons part the fields, a point is often for thousands.
      markIsCertain = (used == '.' && separator != ';') || !THOUSANDS.matcher(text).matches();
      doubt = doubt == null ? new Doubt(text, line.getAsLong()) : doubt;
    }
    mark = used;
    return text.replace(',', '.');
  }

  /**
   * A sign, digits with at most one mark, and an exponent. A pattern would take most of the time.
   */
  static boolean isNumber(String text) {
    int start = skipOne(text, 0, '+', '-');
    int mark = skipDigits(text, start);
    int fraction = skipOne(text, mark, '.', ',');
    int end = skipDigits(text, fraction);
    if (mark == start && end == fraction) {
      return false;
    } else if (skipOne(text, end, 'e', 'E') == end) {
      return end == text.length();
    }
    int exponent = skipOne(text, end + 1, '+', '-');
    int digits = text.length() - exponent;
    return digits >= 1 && digits <= 3 && skipDigits(text, exponent) == text.length();
  }

  private static int skipOne(String text, int at, char one, char other) {
    return at < text.length() && (text.charAt(at) == one || text.charAt(at) == other) ? at + 1 : at;
  }

  private static int skipDigits(String text, int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
      at++;
    }
    return at;
  }
}
