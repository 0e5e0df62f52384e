package dev.proviso.simulation.trace;

import com.google.common.math.LongMath;
import dev.proviso.logic.eval.Arithmetic;
import dev.proviso.logic.type.ValueText;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.sosy_lab.common.rationals.Rational;

/** Times as whole picoseconds in a long. */
public final class Times {
  public static final long SECOND = 1_000_000_000_000L;

  /** The longest trace. It leaves room in a long for a skew on either side. */
  public static final int MAX_DAYS = 100;

  public static final long MAX = MAX_DAYS * 86_400L * SECOND;

  private static final BigInteger LARGEST = BigInteger.valueOf(Long.MAX_VALUE);

  private Times() {}

  /** Rounded down, and cut to the range of a long. */
  public static long floor(Rational picoseconds) {
    return Arithmetic.floor(picoseconds).getNum().min(LARGEST).max(LARGEST.negate()).longValue();
  }

  /** Rounded up, and cut to the range of a long. */
  public static long ceiling(Rational picoseconds) {
    return -floor(picoseconds.negate());
  }

  /** The sum, cut to the range of a long. */
  public static long plus(long a, long b) {
    return LongMath.saturatedAdd(a, b);
  }

  /** A length of time, in a fitting unit. */
  public static String length(long picoseconds) {
    return ValueText.time(Rational.of(picoseconds));
  }

  /** The exact decimal seconds of a time that is not negative. */
  public static StringBuilder appendSeconds(StringBuilder text, long picoseconds) {
    text.append(picoseconds / SECOND);
    long fraction = picoseconds % SECOND;
    if (fraction == 0) {
      return text;
    }
    // The added 1 keeps the leading zeros, and makes room for the point.
    long digits = SECOND + fraction;
    while (digits % 1000 == 0) {
      digits /= 1000;
    }
    while (digits % 10 == 0) {
      digits /= 10;
    }
    int point = text.length();
    text.append(digits).setCharAt(point, '.');
    return text;
  }

  /** A time stamp as a trace has it. */
  public static String stamp(long originSeconds, long picoseconds) {
    BigDecimal seconds = BigDecimal.valueOf(picoseconds, 12).add(BigDecimal.valueOf(originSeconds));
    return seconds.stripTrailingZeros().toPlainString() + " s";
  }
}
