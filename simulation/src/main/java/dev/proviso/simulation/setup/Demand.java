package dev.proviso.simulation.setup;

import dev.proviso.aadl.source.Names;
import java.util.SplittableRandom;

/** Which time is taken from a range, for each job and each message. */
public enum Demand {
  WCET,
  BCET,
  RANDOM;

  public long pick(TimeRange range, SplittableRandom random) {
    return switch (this) {
      case WCET -> range.most();
      case BCET -> range.least();
      case RANDOM -> random.nextLong(range.least(), range.most() + 1);
    };
  }

  @Override
  public String toString() {
    return Names.key(name());
  }
}
