package dev.proviso.report.html;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;

/**
 * Maps the values from {@code from} to a greater {@code to} onto the pixels from {@code start} to
 * {@code end}.
 */
public record Axis(double from, double to, double start, double end) {
  /** With some room around the values, which may be equal. */
  public static Axis around(double least, double most, double start, double end) {
    double size = Math.max(Math.abs(least), Math.abs(most));
    // Rounding noise on a constant is no shape to show.
    double room = most - least > size * 1e-5 ? (most - least) / 16 : size == 0 ? 1 : size / 100;
    return new Axis(least - room, most + room, start, end);
  }

  public double pixel(double value) {
    return start + (value - from) / (to - from) * (end - start);
  }

  /**
   * Round values within the range, at most {@code most} steps of 1, 2 or 5 times a power of ten.
   */
  public List<BigDecimal> ticks(int most) {
    double rough = (to - from) / most;
    if (!(rough > 0) || Double.isInfinite(rough)) {
      return List.of();
    }
    int exponent = (int) Math.floor(Math.log10(rough));
    BigDecimal step =
        Stream.of(1, 2, 5)
            .map(digit -> BigDecimal.valueOf(digit).scaleByPowerOfTen(exponent))
            .filter(size -> size.doubleValue() >= rough)
            .findFirst()
            .orElse(BigDecimal.TEN.scaleByPowerOfTen(exponent));
    BigDecimal first =
        BigDecimal.valueOf(from).divide(step, 0, RoundingMode.CEILING).multiply(step);
    return Stream.iterate(first, tick -> tick.doubleValue() <= to, step::add)
        .limit(most + 1L)
        .toList();
  }
}
