package dev.proviso.enforcer;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import org.sosy_lab.common.rationals.Rational;

/**
 * An exact number with a positive denominator. Unlike {@link Rational} it is not kept in lowest
 * terms, as finding common divisors would take most of a decision's time.
 */
final class Fraction {
  private static final int REDUCE_ABOVE_BITS = 1 << 13;
  private static final int MAX_BITS = 1 << 16;

  /** As many as it takes to tell two doubles apart. */
  private static final int ROUNDED_DIGITS = 17;

  private final BigInteger numerator;
  private final BigInteger denominator;

  private Fraction(BigInteger numerator, BigInteger denominator) {
    this.numerator = numerator;
    this.denominator = denominator;
  }

  static Fraction of(Rational value) {
    return new Fraction(value.getNum(), value.getDen());
  }

  static Fraction of(int value) {
    return new Fraction(BigInteger.valueOf(value), BigInteger.ONE);
  }

  static Fraction of(BigDecimal value) {
    return value.scale() <= 0
        ? new Fraction(value.toBigInteger(), BigInteger.ONE)
        : new Fraction(value.unscaledValue(), BigInteger.TEN.pow(value.scale()));
  }

  private static Fraction limited(BigInteger numerator, BigInteger denominator) {
    int bits = numerator.bitLength() + denominator.bitLength();
    if (bits > MAX_BITS) {
      throw new ArithmeticException("a number grew past " + MAX_BITS + " bits");
    }
    var fraction = new Fraction(numerator, denominator);
    return bits > REDUCE_ABOVE_BITS ? fraction.reduced() : fraction;
  }

  private Fraction reduced() {
    BigInteger common = numerator.gcd(denominator);
    return new Fraction(numerator.divide(common), denominator.divide(common));
  }

  Fraction plus(Fraction other) {
    return denominator.equals(other.denominator)
        ? new Fraction(numerator.add(other.numerator), denominator)
        : limited(
            numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
            denominator.multiply(other.denominator));
  }

  Fraction times(Fraction other) {
    return limited(numerator.multiply(other.numerator), denominator.multiply(other.denominator));
  }

  /** The divisor is not zero. */
  Fraction over(Fraction divisor) {
    BigInteger top = numerator.multiply(divisor.denominator);
    return limited(
        divisor.signum() < 0 ? top.negate() : top, denominator.multiply(divisor.numerator.abs()));
  }

  Fraction negate() {
    return new Fraction(numerator.negate(), denominator);
  }

  Fraction floor() {
    return new Fraction(
        numerator.subtract(numerator.mod(denominator)).divide(denominator), BigInteger.ONE);
  }

  int signum() {
    return numerator.signum();
  }

  boolean isWhole() {
    return numerator.mod(denominator).signum() == 0;
  }

  /** For a small whole number that was made as one. */
  int position() {
    return numerator.intValueExact();
  }

  int compare(Fraction other) {
    return numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator));
  }

  /** The number itself where its decimals end, and otherwise rounded as told. */
  BigDecimal decimal(RoundingMode rounding) {
    Fraction lowest = reduced();
    int twos = lowest.denominator.getLowestSetBit();
    // Each factor 5 takes more than two bits.
    int places = Math.max(twos, (lowest.denominator.bitLength() - twos) / 2);
    BigInteger[] shifted =
        lowest
            .numerator
            .multiply(BigInteger.TEN.pow(places))
            .divideAndRemainder(lowest.denominator);
    if (shifted[1].signum() != 0) {
      return new BigDecimal(lowest.numerator)
          .divide(new BigDecimal(lowest.denominator), new MathContext(ROUNDED_DIGITS, rounding));
    }
    var exact = new BigDecimal(shifted[0], places);
    return places == 0 ? exact : exact.stripTrailingZeros();
  }
}
