package dev.proviso.analyses.realtime;

import java.util.List;
import java.util.OptionalLong;
import org.sosy_lab.common.rationals.Rational;

/**
 * The tests for one preemptive processor. They are exact for tasks that may all be released
 * together. Arithmetic that would overflow throws {@link ArithmeticException}.
 */
public sealed interface Scheduler permits FixedPriority, EarliestDeadline, Staggered {
  boolean meetsDeadlines(List<Task> tasks);

  /** For each task, a bound on the time from release to end; empty if it may miss its deadline. */
  List<OptionalLong> responseTimes(List<Task> tasks);

  /** Whether the tasks need more than the whole processor, so that no order or offset can help. */
  static boolean overloads(List<Task> tasks) {
    double load = 0;
    for (Task task : tasks) {
      load += task.load();
    }
    if (Math.abs(load - 1) > 1e-9) {
      return load > 1;
    }
    return tasks.stream()
            .map(task -> Rational.ofLongs(task.demand(), task.period()))
            .reduce(Rational.ZERO, Rational::plus)
            .compareTo(Rational.ONE)
        > 0;
  }
}
