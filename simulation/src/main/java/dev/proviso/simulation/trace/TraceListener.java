package dev.proviso.simulation.trace;

/** Hears a trace. Times are in picoseconds and never go back. */
public interface TraceListener {
  /** Where the rows of an event or signal go. It may be asked again for the same name. */
  Channel channel(String name);

  /** Whether the values of this name matter, so that they must be numbers. */
  default boolean needsValues(String name) {
    return true;
  }

  /** The trace has reached this time. More rows may follow at the same time. */
  default void advance(long time) {}

  /** The trace is over. */
  void end(long time);
}
