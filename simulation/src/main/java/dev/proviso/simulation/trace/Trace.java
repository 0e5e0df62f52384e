package dev.proviso.simulation.trace;

import dev.proviso.aadl.source.Location;
import java.util.Optional;

/** A timed run, recorded or simulated, that can be played to a listener. */
public interface Trace {
  /** Plays the rows in the order of their times, and ends with {@link TraceListener#end}. */
  void play(TraceListener listener);

  /** Which run this is, as in "the log in a.csv". */
  String describe();

  /** Whether it asks for the channel of each name that it could have, before the first row. */
  default boolean declaresNames() {
    return false;
  }

  /** The line of a place that {@link Channel#occur} was given, if the trace has lines. */
  default Optional<Location> locate(long place) {
    return Optional.empty();
  }

  /** The whole seconds that were taken off each time, so that picoseconds fit in a long. */
  default long originSeconds() {
    return 0;
  }
}
