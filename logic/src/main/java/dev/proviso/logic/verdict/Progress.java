package dev.proviso.logic.verdict;

/** Hears how long work advances. It may be called from any thread. */
@FunctionalInterface
public interface Progress {
  Progress NONE = (activity, done, total) -> {};

  /** The activity is over when {@code done} reaches {@code total}. */
  void update(String activity, long done, long total);
}
