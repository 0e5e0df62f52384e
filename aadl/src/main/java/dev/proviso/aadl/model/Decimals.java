package dev.proviso.aadl.model;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import org.sosy_lab.common.rationals.Rational;

/** Converts between exact numbers and their decimal form. */
public final class Decimals {
  private Decimals() {}

  public static Rational exact(BigDecimal decimal) {
    return decimal.scale() <= 0
        ? Rational.ofBigInteger(decimal.toBigInteger())
        : Rational.of(decimal.unscaledValue(), BigInteger.TEN.pow(decimal.scale()));
  }

  /** Exact if the number has a finite decimal form, and else rounded to 34 digits. */
  public static BigDecimal of(Rational value) {
    var numerator = new BigDecimal(value.getNum());
    var denominator = new BigDecimal(value.getDen());
    try {
      return numerator.divide(denominator);
    } catch (ArithmeticException endless) {
      return numerator.divide(denominator, MathContext.DECIMAL128);
    }
  }
}
