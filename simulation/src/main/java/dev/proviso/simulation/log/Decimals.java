package dev.proviso.simulation.log;

import dev.proviso.simulation.trace.Times;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/**
 * Reads the numbers of one log, which has a decimal point or a decimal comma throughout. A faulty
 * number is thrown as {@link NumberFormatException}, with a message for the user.
 */
final class Decimals {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(?:\\d+[.,]?\\d*|[.,]\\d+)(?:[eE][+-]?\\d{1,3})?");
  private static final Pattern THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");
  private static final int MAX_LENGTH = 400;
  private static final int DIGITS_IN_A_LONG = 18;
  private static final BigInteger SECOND = BigInteger.valueOf(Times.SECOND);
  private static final long[] TENS = LongStream.iterate(1, n -> n * 10).limit(13).toArray();

  private final Matcher number = NUMBER.matcher("");
  private final char separator;
  private final int unitDigits;
  private char mark;
  private long seconds;
  private long picoseconds;

  Decimals(Header header) {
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

  void readTime(String text) {
    if (readPlainTime(text)) {
      return;
    }
    BigInteger[] parts =
        new BigDecimal(normalised(text, "a time in decimal seconds, such as 1.25"))
            .movePointRight(12 - unitDigits)
            .setScale(0, RoundingMode.HALF_EVEN)
            .toBigInteger()
            .divideAndRemainder(SECOND);
    if (parts[0].bitLength() > 60) {
      throw new NumberFormatException("the time " + Header.shown(text) + " is too large");
    }
    seconds = parts[0].longValue();
    picoseconds = parts[1].longValue();
  }

  double value(String text) {
    double value = Double.parseDouble(normalised(text, "a number"));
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
      } else if (c == mark && mark != 0 && point < 0 && i > 0) {
        point = i;
      } else {
        return false;
      }
    }
    int lacking = 12 - unitDigits - (point < 0 ? 0 : length - point - 1);
    seconds = whole / TENS[unitDigits];
    picoseconds = whole % TENS[unitDigits] * TENS[12 - unitDigits] + fraction * TENS[lacking];
    return length > 0;
  }

  private String normalised(String text, String expected) {
    if (text.length() > MAX_LENGTH || !number.reset(text).matches()) {
      throw new NumberFormatException("expected " + expected + ", not " + Header.shown(text));
    }
    char used = text.indexOf('.') >= 0 ? '.' : text.indexOf(',') >= 0 ? ',' : mark;
    if (mark != 0 && used != mark) {
      throw new NumberFormatException(
          "%s has '%c' where the numbers above have '%c' as their decimal mark; use one mark, and no thousands separators"
              .formatted(Header.shown(text), used, mark));
    } else if (mark == 0 && separator != ';' && THOUSANDS.matcher(text).matches()) {
      throw new NumberFormatException(
          "the comma in "
              + Header.shown(text)
              + " could mark decimals or thousands; use a decimal point, and no thousands separators");
    }
    mark = used;
    return text.replace(',', '.');
  }
}
