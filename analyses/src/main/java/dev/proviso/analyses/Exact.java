package dev.proviso.analyses;

import com.google.common.math.BigIntegerMath;
import java.math.RoundingMode;
import org.sosy_lab.common.rationals.Rational;

/** Rounds exact numbers in a stated direction. */
public final class Exact {
  private Exact() {}

  public static Rational floor(Rational value) {
    return round(value, RoundingMode.FLOOR);
  }

  public static Rational ceiling(Rational value) {
    return round(value, RoundingMode.CEILING);
  }

  private static Rational round(Rational value, RoundingMode direction) {
    return Rational.ofBigInteger(BigIntegerMath.divide(value.getNum(), value.getDen(), direction));
  }
}
