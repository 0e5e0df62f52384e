package dev.proviso.promela.spin;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The sizes that pan fixes before it starts. They begin small, because allocating them is most of
 * the time of a small search, and grow when a search runs into them.
 *
 * @param hashBits the hash table's first size; pan enlarges it after each million states
 */
record Limits(int megabytes, long depth, int hashBits, int vectorBytes) {
  /** pan's cost of one step on its stack. */
  private static final int STEP_BYTES = 56;

  private static final int FIRST_DEPTH = 20_000;
  private static final int DEPTH_GROWTH = 12;

  /** Room to spare costs little, and a second compile costs much. */
  private static final int LEAST_VECTOR = 4096;

  private static final int MOST_VECTOR = 1 << 20;

  static Limits first(Search search, long memoryBytes) {
    int megabytes = (int) Math.max(1, Math.min(memoryBytes >> 20, Integer.MAX_VALUE));
    long depth = Math.max(FIRST_DEPTH, Math.min(search.expectedStates(), 1_000_000));
    int hashBits = Math.max(18, Math.min(bitsFor(search.expectedStates()), 24));
    return new Limits(
        megabytes,
        Math.min(depth, mostDepth(megabytes)),
        Math.min(hashBits, bitsFor(megabytes) + 14),
        vectorFor(search.vectorBytes()));
  }

  private static int bitsFor(long count) {
    return Long.SIZE - Long.numberOfLeadingZeros(Math.max(0, count - 1));
  }

  private static int vectorFor(long bytes) {
    return 1 << bitsFor(Math.max(LEAST_VECTOR, Math.min(bytes, MOST_VECTOR)));
  }

  /** Each step on the stack also stores a state, so the stack alone never gets all the memory. */
  private static long mostDepth(int megabytes) {
    return Math.min(((long) megabytes << 20) / 2 / STEP_BYTES, Integer.MAX_VALUE / 2);
  }

  Optional<Limits> deeper() {
    long next = Math.min(depth * DEPTH_GROWTH, mostDepth(megabytes));
    int bits = Math.max(hashBits, Math.min(bitsFor(next) - 2, 24));
    return next > depth
        ? Optional.of(new Limits(megabytes, next, bits, vectorBytes))
        : Optional.empty();
  }

  Optional<Limits> wider(long neededBytes) {
    int next = vectorFor(Math.max(neededBytes + 64, 2L * vectorBytes));
    return next > vectorBytes ? Optional.of(withVector(next)) : Optional.empty();
  }

  Limits withVector(int bytes) {
    return new Limits(megabytes, depth, hashBits, bytes);
  }

  /** pan's options for a search; {@code -b} makes the depth limit an error, not a silent cut. */
  List<String> searchOptions(@Nullable String claim) {
    List<String> options = new ArrayList<>(List.of("-b", "-n", "-w" + hashBits, "-m" + depth));
    if (claim != null) {
      options.addAll(List.of("-a", "-N", claim));
    }
    return options;
  }

  static List<String> replayOptions(@Nullable String claim) {
    return claim == null ? List.of("-w10", "-S") : List.of("-w10", "-N", claim, "-S");
  }

  static String describe(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
  }
}
