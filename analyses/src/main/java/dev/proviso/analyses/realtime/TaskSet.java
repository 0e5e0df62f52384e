package dev.proviso.analyses.realtime;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import org.sosy_lab.common.rationals.Rational;

/**
 * Threads in whole ticks, so that the tests are both exact and quick.
 *
 * @param tick in picoseconds
 */
public record TaskSet(List<Task> tasks, Rational tick) {
  /** Why an analysis cannot call a failed test a missed deadline. */
  public static final String OFFSETS =
      "with Dispatch_Offset, the test is pessimistic for equal ranks, sporadic threads and long cycles";

  /** The tasks are in the order of the timings. */
  public static TaskSet of(List<Timing> timings) {
    BigInteger numerator = BigInteger.ZERO;
    BigInteger denominator = BigInteger.ONE;
    for (Timing timing : timings) {
      for (Rational time :
          List.of(
              timing.period(),
              timing.deadline(),
              timing.worst(),
              timing.offset().orElse(Rational.ZERO))) {
        numerator = numerator.gcd(time.getNum());
        denominator = denominator.divide(denominator.gcd(time.getDen())).multiply(time.getDen());
      }
    }
    Rational tick = Rational.of(numerator.max(BigInteger.ONE), denominator);
    List<Rational> ranks = timings.stream().map(Timing::rank).distinct().sorted().toList();
    return new TaskSet(
        timings.stream()
            .map(
                t ->
                    new Task(
                        ticks(t.period(), tick),
                        ticks(t.deadline(), tick),
                        ticks(t.worst(), tick),
                        Collections.binarySearch(ranks, t.rank()),
                        t.offset().map(first -> ticks(first, tick)).orElse(Task.ANY_TIME)))
            .toList(),
        tick);
  }

  private static long ticks(Rational time, Rational tick) {
    return time.divides(tick).getNum().longValueExact();
  }

  public double load() {
    return tasks.stream().mapToDouble(Task::load).sum();
  }
}
