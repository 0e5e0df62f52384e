package dev.proviso.analyses.packing;

import dev.proviso.analyses.realtime.Task;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Some threads of a problem on its processors. */
final class Placement {
  private final Problem problem;
  private final int[] binOf;
  private final double[] loads;
  private final List<List<Integer>> members = new ArrayList<>();

  Placement(Problem problem) {
    this.problem = problem;
    this.binOf = new int[problem.threads()];
    this.loads = new double[problem.bins().size()];
    Arrays.fill(binOf, -1);
    problem.bins().forEach(bin -> members.add(new ArrayList<>()));
  }

  int binOf(int thread) {
    return binOf[thread];
  }

  double load(int bin) {
    return loads[bin];
  }

  List<Integer> members(int bin) {
    return members.get(bin);
  }

  boolean fits(int thread, int bin) {
    return problem.allowed().get(thread).get(bin)
        && fitsWith(thread, bin, members(bin), loads[bin]);
  }

  /** Whether it could run on that processor beside these threads, whose load is given. */
  boolean fitsWith(int thread, int bin, List<Integer> others, double load) {
    if (load + problem.load(thread) > 1 + Problem.MARGIN) {
      return false;
    }
    BitSet apart = problem.apart().get(thread);
    Problem.Bin processor = problem.bins().get(bin);
    var tasks = new ArrayList<Task>(others.size() + 1);
    for (int other : others) {
      if (apart.get(other)) {
        return false;
      }
      tasks.add(processor.tasks().get(other));
    }
    tasks.add(processor.tasks().get(thread));
    return processor.scheduler().meetsDeadlines(tasks);
  }

  void add(int thread, int bin) {
    binOf[thread] = bin;
    members(bin).add(thread);
    loads[bin] += problem.load(thread);
  }

  void remove(int thread) {
    int bin = binOf[thread];
    binOf[thread] = -1;
    members(bin).remove(Integer.valueOf(thread));
    // Summed afresh, so that rounding cannot build up over a long search.
    loads[bin] = 0;
    for (int other : members(bin)) {
      loads[bin] += problem.load(other);
    }
  }
}
