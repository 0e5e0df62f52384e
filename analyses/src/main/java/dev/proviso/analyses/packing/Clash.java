package dev.proviso.analyses.packing;

import dev.proviso.analyses.GiveUp;
import dev.proviso.analyses.TimeLimit;
import java.time.Duration;
import java.util.BitSet;

/**
 * Threads and constraints that together have no packing.
 *
 * @param problem what is left once the constraints that play no part are dropped
 */
record Clash(Problem problem, BitSet threads) {
  /** The answer is already known, so explaining it may not take long. */
  private static final Duration EFFORT = Duration.ofSeconds(3);

  /** Drops threads, then constraints, for as long as there is still no packing. */
  static Clash shrink(Problem whole) {
    var limit = new TimeLimit(EFFORT);
    var clash = new Clash(whole, whole.everyThread());
    try {
      for (int size = Math.max(1, whole.threads() / 2); size > 0; size /= 2) {
        int[] threads = clash.threads.stream().toArray();
        for (int from = 0; from < threads.length; from += size) {
          var fewer = (BitSet) clash.threads.clone();
          fewer.clear(threads[from], threads[Math.min(from + size, threads.length) - 1] + 1);
          clash = clash.orSmaller(new Clash(clash.problem, fewer), limit);
        }
      }
      for (int a : clash.threads.stream().toArray()) {
        if (clash.isRestricted(a)) {
          clash =
              clash.orSmaller(new Clash(clash.problem.withoutRestriction(a), clash.threads), limit);
        }
        for (int b : clash.laterApart(a).stream().toArray()) {
          clash =
              clash.orSmaller(
                  new Clash(clash.problem.withoutSeparation(a, b), clash.threads), limit);
        }
      }
      return clash;
    } catch (GiveUp outOfTime) {
      return clash;
    }
  }

  private Clash orSmaller(Clash smaller, TimeLimit limit) {
    limit.check();
    return Packer.pack(smaller.problem, smaller.threads, limit).isEmpty() ? smaller : this;
  }

  boolean isRestricted(int thread) {
    return problem.allowed().get(thread).cardinality() < problem.bins().size();
  }

  /** The threads of the clash that come after this one and must be apart from it. */
  BitSet laterApart(int thread) {
    var others = (BitSet) problem.apart().get(thread).clone();
    others.and(threads);
    others.clear(0, thread);
    return others;
  }
}
