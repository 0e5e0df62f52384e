package dev.proviso.simulation.trace;

import java.math.BigDecimal;
import java.math.MathContext;
import org.sosy_lab.common.rationals.Rational;

/** Goes between the exact numbers of formulas and the floating-point ones of signals. */
public final class Doubles {
  private static final int BRIEF_DIGITS = 6;

  private Doubles() {}

  public static double nearest(Rational value) {
    return new BigDecimal(value.getNum())
        .divide(new BigDecimal(value.getDen()), MathContext.DECIMAL128)
        .doubleValue();
  }

  /** The short decimal that reads as this finite number, so that a logged 0.1 is one tenth. */
  public static Rational exact(double value) {
    return Rational.ofBigDecimal(BigDecimal.valueOf(value));
  }

  /** A finite number, to a few digits. */
  public static String brief(double value) {
    return text(BigDecimal.valueOf(value).round(new MathContext(BRIEF_DIGITS)));
  }

  /** Brief, unless it would then read like the other number. */
  public static String beside(double value, double other) {
    boolean alike = Double.isFinite(other) && brief(value).equals(brief(other));
    return alike ? text(BigDecimal.valueOf(value)) : brief(value);
  }

  private static String text(BigDecimal value) {
    BigDecimal stripped = value.stripTrailingZeros();
    return Math.abs(stripped.scale()) > 20 || stripped.precision() - stripped.scale() > 15
        ? stripped.toString()
        : stripped.toPlainString();
  }
}
