package dev.proviso.cli;

import dev.proviso.aadl.source.Names;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sosy_lab.common.rationals.Rational;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the times, sizes and counts that options take. */
final class Amounts {
  private static final Pattern AMOUNT =
      Pattern.compile("(\\d{1,18}(?:\\.\\d{1,18})?|\\.\\d{1,18})\\s*(\\p{L}*)");
  private static final long SECOND = 1_000_000_000_000L;
  private static final long LONGEST_TIMEOUT_MILLIS = Duration.ofDays(3650).toMillis();

  private Amounts() {}

  /** A time with a unit, in picoseconds. */
  static final class Picoseconds implements ITypeConverter<Rational> {
    @Override
    public Rational convert(String text) {
      return amount(text, "a time such as 30s or 200ms", Amounts::picoseconds);
    }
  }

  /** A time above zero. A bare number is in seconds. */
  static final class Timeout implements ITypeConverter<Duration> {
    @Override
    public Duration convert(String text) {
      Rational time =
          amount(
              text,
              "a time such as 30s or 5m",
              unit -> unit.isEmpty() ? SECOND : picoseconds(unit));
      return Duration.ofMillis(
          positive(time.divides(Rational.of(SECOND / 1000)), LONGEST_TIMEOUT_MILLIS, "1ms"));
    }
  }

  /** A size, in bytes. */
  static final class Bytes implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      Rational bytes =
          amount(
              text,
              "a size such as 512M or 2G",
              unit ->
                  unit.matches("[kmgt](i?b)?")
                      ? 1024L << (10 * "kmgt".indexOf(unit.charAt(0)))
                      : 0);
      return positive(bytes.divides(Rational.of(1 << 20)), Integer.MAX_VALUE, "1M") << 20;
    }
  }

  /** A whole number above zero. */
  static final class Count implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.matches("[1-9]\\d{0,5}")) {
        throw new TypeConversionException(
            "expected a whole number from 1 to 999999, not '" + text + "'");
      }
      return Integer.valueOf(text);
    }
  }

  private static long picoseconds(String unit) {
    return switch (unit) {
      case "ps" -> 1;
      case "ns" -> 1000;
      case "us", "µs", "μs" -> SECOND / 1_000_000;
      case "ms" -> SECOND / 1000;
      case "s", "sec" -> SECOND;
      case "m", "min" -> 60 * SECOND;
      case "h", "hr" -> 3600 * SECOND;
      default -> 0;
    };
  }

  /** {@code sizeOf} gives 0 for what is not a unit. */
  private static Rational amount(
      String text, String expected, java.util.function.ToLongFunction<String> sizeOf) {
    Matcher parts = AMOUNT.matcher(text.strip());
    long size = parts.matches() ? sizeOf.applyAsLong(Names.key(parts.group(2))) : 0;
    if (size == 0 && !text.equals("0")) {
      throw new TypeConversionException("expected " + expected + ", not '" + text + "'");
    }
    return Rational.ofBigDecimal(new BigDecimal(parts.group(1))).times(Rational.of(size));
  }

  private static long positive(Rational amount, long most, String least) {
    if (amount.compareTo(Rational.ONE) < 0) {
      throw new TypeConversionException("expected at least " + least);
    }
    return amount.getNum().divide(amount.getDen()).min(BigInteger.valueOf(most)).longValueExact();
  }
}
