package dev.proviso.simulation.sketch;

import java.util.List;
import java.util.Optional;

/**
 * What there is to draw of a trace. Its size is bounded, however long the trace is.
 *
 * @param source which run this is
 * @param originSeconds to be added to each time, which is in picoseconds
 * @param closeUp a short stretch of a long run, around the first violation or else at the start
 * @param leftOut whether the trace has more events or signals than are drawn
 */
public record Sketch(
    String source,
    long originSeconds,
    View whole,
    Optional<View> closeUp,
    Optional<Violation> firstViolation,
    boolean leftOut) {
  /** A stretch of the run. */
  public record View(long from, long to, List<Curve> curves, List<Lane> lanes) {}

  /** A signal, whose values each last until the next, and the limits that clauses put on it. */
  public record Curve(String name, List<Point> points, List<Double> limits) {}

  /** One value of a signal. */
  public record Point(long time, double value) {}

  /** The jobs of a task, the samples in a flow, or the occurrences of a plain event. */
  public record Lane(String name, boolean violated, List<Bar> bars) {}

  /** A stretch of time, which for a plain event has no length. */
  public record Bar(long from, long to, State state) {}

  /** The most alarming first. */
  public enum State {
    LATE,
    RUNNING,
    READY
  }

  /** When a predicate became false, and why. */
  public record Violation(long time, String summary) {}
}
