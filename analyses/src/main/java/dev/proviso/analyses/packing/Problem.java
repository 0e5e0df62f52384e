package dev.proviso.analyses.packing;

import dev.proviso.analyses.TimeLimit;
import dev.proviso.analyses.realtime.EarliestDeadline;
import dev.proviso.analyses.realtime.Scheduler;
import dev.proviso.analyses.realtime.Task;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * A packing problem. Threads and processors are known by their positions.
 *
 * @param allowed for each thread, the processors that it may use
 * @param apart for each thread, those that it may not share a processor with; symmetric
 */
record Problem(List<Bin> bins, List<BitSet> allowed, List<BitSet> apart) {
  /** Loads are rounded, so a bound may rule out only what is beyond this margin. */
  static final double MARGIN = 1e-9;

  /**
   * A processor. Those of one protocol are one object.
   *
   * @param tasks each thread as it would run there
   */
  record Bin(Scheduler scheduler, List<Task> tasks) {}

  int threads() {
    return allowed.size();
  }

  /** Only its rank differs from one processor to another. */
  Task task(int thread) {
    return bins.get(0).tasks().get(thread);
  }

  double load(int thread) {
    return task(thread).load();
  }

  double load(BitSet threads) {
    return threads.stream().mapToDouble(this::load).sum();
  }

  /** The fewest processors that can carry this load. */
  static int needs(double load) {
    return (int) Math.ceil(load - MARGIN);
  }

  BitSet everyThread() {
    var all = new BitSet();
    all.set(0, threads());
    return all;
  }

  /**
   * The finest split of some threads such that no two of different groups can share a processor.
   */
  List<BitSet> groups(BitSet threads) {
    var groups = new ArrayList<BitSet>();
    var left = (BitSet) threads.clone();
    while (!left.isEmpty()) {
      var group = new BitSet();
      var frontier = new ArrayDeque<>(List.of(left.nextSetBit(0)));
      left.clear(left.nextSetBit(0));
      while (!frontier.isEmpty()) {
        int thread = frontier.remove();
        group.set(thread);
        var companions = (BitSet) left.clone();
        companions.andNot(apart.get(thread));
        left.andNot(companions);
        companions.stream().forEach(frontier::add);
      }
      groups.add(group);
    }
    return groups;
  }

  /** The same, except that a processor takes any load up to 1, as the best offsets might allow. */
  Problem byLoadAlone(TimeLimit limit) {
    List<Task> tasks =
        bins.get(0).tasks().stream()
            .map(t -> new Task(t.period(), t.period(), t.demand(), 0))
            .toList();
    var any = new Bin(new EarliestDeadline(limit), tasks);
    return new Problem(Collections.nCopies(bins.size(), any), allowed, apart);
  }

  /** The same with one thread free to use any processor. */
  Problem withoutRestriction(int thread) {
    var all = new BitSet();
    all.set(0, bins.size());
    var relaxed = new ArrayList<>(allowed);
    relaxed.set(thread, all);
    return new Problem(bins, relaxed, apart);
  }

  /** The same with two threads free to share a processor. */
  Problem withoutSeparation(int a, int b) {
    var relaxed = new ArrayList<>(apart);
    relaxed.set(a, (BitSet) apart.get(a).clone());
    relaxed.set(b, (BitSet) apart.get(b).clone());
    relaxed.get(a).clear(b);
    relaxed.get(b).clear(a);
    return new Problem(bins, allowed, relaxed);
  }
}
