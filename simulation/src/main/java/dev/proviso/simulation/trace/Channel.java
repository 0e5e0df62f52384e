package dev.proviso.simulation.trace;

/** Hears the rows of one event or signal. */
@FunctionalInterface
public interface Channel {
  Channel IGNORED = (time, value, place) -> {};

  /**
   * One row.
   *
   * @param value NaN for an event without a value
   * @param place what {@link Trace#locate} takes
   */
  void occur(long time, double value, long place);

  default Channel andThen(Channel next) {
    if (this == IGNORED || next == IGNORED) {
      return this == IGNORED ? next : this;
    }
    return (time, value, place) -> {
      occur(time, value, place);
      next.occur(time, value, place);
    };
  }
}
