package dev.proviso.analyses.packing;

import dev.proviso.analyses.TimeLimit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Local search: a thread without a place evicts the cheapest set of others that makes room. A
 * thread costs more each time that it is evicted, so the hard ones settle and the search moves on.
 */
final class Repair {
  private record Eviction(int bin, List<Integer> threads, double cost) {}

  private final Problem problem;
  private final Placement placement;
  private final List<Integer> waiting;
  private final double[] costs;
  private final TimeLimit limit;

  /** Seeded, so that one model always gives one packing. */
  private final Random random = new Random(1);

  Repair(Problem problem, Placement placement, List<Integer> waiting, TimeLimit limit) {
    this.problem = problem;
    this.placement = placement;
    this.waiting = new ArrayList<>(waiting);
    this.limit = limit;
    this.costs = IntStream.range(0, problem.threads()).mapToDouble(problem::load).toArray();
  }

  /** Goes on from where it stopped, for at most this many moves. */
  Optional<Placement> run(long moves) {
    for (long move = 0; move < moves && !waiting.isEmpty(); move++) {
      limit.check();
      Integer thread = Collections.max(waiting, Comparator.comparingDouble(t -> costs[t]));
      Eviction best = null;
      for (int bin : problem.allowed().get(thread).stream().toArray()) {
        Eviction eviction = cheapest(thread, bin, best == null ? Double.MAX_VALUE : best.cost());
        best = eviction == null ? best : eviction;
      }
      if (best == null) {
        return Optional.empty();
      }
      for (int evicted : best.threads()) {
        placement.remove(evicted);
        waiting.add(evicted);
      }
      waiting.remove(thread);
      placement.add(thread, best.bin());
      costs[thread] += problem.load(thread) * (0.05 + 0.2 * random.nextDouble());
    }
    return waiting.isEmpty() ? Optional.of(placement) : Optional.empty();
  }

  /** Evicts those that must be apart from it and at most two more, or else everything. */
  private @Nullable Eviction cheapest(int thread, int bin, double bound) {
    var forced = new ArrayList<Integer>();
    var others = new ArrayList<Integer>();
    BitSet apart = problem.apart().get(thread);
    placement.members(bin).forEach(member -> (apart.get(member) ? forced : others).add(member));
    double forcedCost = cost(forced);
    if (forcedCost >= bound) {
      return null;
    }
    double excess = problem.load(thread) + load(others) - 1 - Problem.MARGIN;
    Eviction best = null;
    double toBeat = bound;
    // The position -1 stands for no thread.
    for (int i = -1; i < others.size(); i++) {
      for (int j = -1; j < Math.max(i, 0); j++) {
        double cost = forcedCost + costAt(others, i) + costAt(others, j);
        if (cost < toBeat && loadAt(others, i) + loadAt(others, j) >= excess) {
          var staying = new ArrayList<Integer>();
          var leaving = new ArrayList<>(forced);
          for (int k = 0; k < others.size(); k++) {
            (k == i || k == j ? leaving : staying).add(others.get(k));
          }
          if (placement.fitsWith(thread, bin, staying, load(staying))) {
            best = new Eviction(bin, leaving, cost);
            toBeat = cost;
          }
        }
      }
    }
    double all = forcedCost + cost(others);
    return best == null && all < bound && placement.fitsWith(thread, bin, List.of(), 0)
        ? new Eviction(bin, List.copyOf(placement.members(bin)), all)
        : best;
  }

  private double costAt(List<Integer> threads, int position) {
    return position < 0 ? 0 : costs[threads.get(position)];
  }

  private double loadAt(List<Integer> threads, int position) {
    return position < 0 ? 0 : problem.load(threads.get(position));
  }

  private double cost(List<Integer> threads) {
    double sum = 0;
    for (int thread : threads) {
      sum += costs[thread];
    }
    return sum;
  }

  private double load(List<Integer> threads) {
    double sum = 0;
    for (int thread : threads) {
      sum += problem.load(thread);
    }
    return sum;
  }
}
