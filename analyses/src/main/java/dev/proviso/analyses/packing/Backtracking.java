package dev.proviso.analyses.packing;

import dev.proviso.analyses.TimeLimit;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** The complete search. It skips only placements that are mirror images or lack the capacity. */
final class Backtracking {
  /** How a search ended. */
  enum Ending {
    PACKED,
    IMPOSSIBLE,
    OUT_OF_STEPS
  }

  private final Problem problem;
  private final TimeLimit limit;
  private final Placement placement;
  private final int[] order;
  private final int[] groupOf;

  /** For each processor, the last earlier one that no thread can tell from it, or -1. */
  private final int[] twin;

  /** For each position in the order, the lightest load from there on. */
  private final double[] lightest;

  /** For each position in the order, the load that its thread's group has left after it. */
  private final double[] groupLoadAfter;

  private final double[] waitingLoad;
  private long steps;

  Backtracking(Problem problem, BitSet threads, TimeLimit limit) {
    this.problem = problem;
    this.limit = limit;
    this.placement = new Placement(problem);
    List<BitSet> groups = problem.groups(threads);
    this.groupOf = new int[problem.threads()];
    for (int group = 0; group < groups.size(); group++) {
      for (int thread : groups.get(group).stream().toArray()) {
        groupOf[thread] = group;
      }
    }
    this.order =
        threads.stream()
            .boxed()
            .sorted(
                Comparator.<Integer>comparingInt(t -> problem.allowed().get(t).cardinality())
                    .thenComparingInt(t -> groupOf[t])
                    .thenComparingDouble(t -> -problem.load(t)))
            .mapToInt(Integer::intValue)
            .toArray();
    this.twin = twins(problem, threads);
    this.waitingLoad = new double[groups.size()];
    this.groupLoadAfter = new double[order.length];
    this.lightest = new double[order.length + 1];
    lightest[order.length] = 1;
    for (int i = order.length - 1; i >= 0; i--) {
      lightest[i] = Math.min(lightest[i + 1], problem.load(order[i]));
      groupLoadAfter[i] = waitingLoad[groupOf[order[i]]];
      waitingLoad[groupOf[order[i]]] += problem.load(order[i]);
    }
  }

  private static int[] twins(Problem problem, BitSet threads) {
    List<BitSet> restrictions =
        threads.stream().mapToObj(problem.allowed()::get).distinct().toList();
    var latest = new IdentityHashMap<Problem.Bin, Map<List<Boolean>, Integer>>();
    int[] twins = new int[problem.bins().size()];
    for (int bin = 0; bin < twins.length; bin++) {
      int at = bin;
      Integer earlier =
          latest
              .computeIfAbsent(problem.bins().get(bin), kind -> new HashMap<>())
              .put(restrictions.stream().map(allowed -> allowed.get(at)).toList(), bin);
      twins[bin] = earlier == null ? -1 : earlier;
    }
    return twins;
  }

  /** Searches from the start, for at most this many steps. */
  Ending run(long allowedSteps) {
    steps = allowedSteps;
    return place(0);
  }

  Placement placement() {
    return placement;
  }

  private Ending place(int position) {
    if (position == order.length) {
      return Ending.PACKED;
    } else if (steps-- <= 0) {
      return Ending.OUT_OF_STEPS;
    }
    limit.step();
    if (!hasCapacity(position)) {
      return Ending.IMPOSSIBLE;
    }
    int thread = order[position];
    double before = waitingLoad[groupOf[thread]];
    waitingLoad[groupOf[thread]] = groupLoadAfter[position];
    boolean repeats = position > 0 && areAlike(order[position - 1], thread);
    Ending ending = Ending.IMPOSSIBLE;
    for (int bin = repeats ? placement.binOf(order[position - 1]) : 0;
        bin < twin.length && ending == Ending.IMPOSSIBLE;
        bin++) {
      boolean mirrors = isEmpty(bin) && twin[bin] >= 0 && isEmpty(twin[bin]);
      if (!mirrors && placement.fits(thread, bin)) {
        placement.add(thread, bin);
        ending = place(position + 1);
        if (ending != Ending.PACKED) {
          placement.remove(thread);
        }
      }
    }
    waitingLoad[groupOf[thread]] = before;
    return ending;
  }

  private boolean isEmpty(int bin) {
    return placement.members(bin).isEmpty();
  }

  private boolean areAlike(int a, int b) {
    return problem.task(a).equals(problem.task(b))
        && problem.allowed().get(a).equals(problem.allowed().get(b))
        && problem.apart().get(a).equals(problem.apart().get(b))
        && problem.bins().stream().allMatch(bin -> bin.tasks().get(a).equals(bin.tasks().get(b)));
  }

  /** Each group's waiting load must fit in the room on its processors, and on empty ones. */
  private boolean hasCapacity(int position) {
    double[] unplaced = waitingLoad.clone();
    int empty = 0;
    for (int bin = 0; bin < twin.length; bin++) {
      double room = 1 - placement.load(bin);
      if (isEmpty(bin)) {
        empty++;
      } else if (room + Problem.MARGIN >= lightest[position]) {
        unplaced[groupOf[placement.members(bin).get(0)]] -= room;
      }
    }
    for (double load : unplaced) {
      empty -= Math.max(0, Problem.needs(load));
    }
    return empty >= 0;
  }
}
