package dev.proviso.analyses.packing;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Threads that are confined to some processors and need more than those, by load alone.
 *
 * @param groups no two threads of different groups may share a processor
 */
record Shortage(BitSet processors, List<BitSet> groups) {
  /** The shortage on the fewest processors, among the sets that some thread is allowed. */
  static Optional<Shortage> find(Problem problem) {
    var all = new BitSet();
    all.set(0, problem.bins().size());
    return Stream.concat(problem.allowed().stream(), Stream.of(all))
        .distinct()
        .sorted(Comparator.comparingInt(BitSet::cardinality))
        .flatMap(processors -> on(problem, processors).stream())
        .findFirst();
  }

  private static Optional<Shortage> on(Problem problem, BitSet processors) {
    var outside = new BitSet();
    outside.set(0, problem.bins().size());
    outside.andNot(processors);
    var confined = new BitSet();
    for (int thread = 0; thread < problem.threads(); thread++) {
      confined.set(thread, !problem.allowed().get(thread).intersects(outside));
    }
    return Stream.of(List.of(confined), problem.groups(confined))
        .filter(groups -> !confined.isEmpty())
        .map(groups -> new Shortage(processors, groups))
        .filter(shortage -> shortage.needed(problem) > processors.cardinality())
        .findFirst();
  }

  static int needed(Problem problem, BitSet group) {
    return Math.max(1, Problem.needs(problem.load(group)));
  }

  int needed(Problem problem) {
    return groups.stream().mapToInt(group -> needed(problem, group)).sum();
  }
}
