package dev.proviso.analyses.packing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The fast heuristic: each thread goes to the first processor in use that takes it. */
final class FirstFit {
  private FirstFit() {}

  /** The most restricted threads first, and among those the heaviest. */
  static Comparator<Integer> heaviestFirst(Problem problem) {
    return restrictedFirst(problem).thenComparingDouble(thread -> -problem.load(thread));
  }

  /** Periods that are close to multiples of each other fill a fixed-priority processor best. */
  static Comparator<Integer> harmonicFirst(Problem problem) {
    return restrictedFirst(problem)
        .thenComparingDouble(
            thread -> {
              double period = problem.task(thread).period();
              return Math.scalb(period, -Math.getExponent(period));
            })
        .thenComparingDouble(thread -> -problem.load(thread));
  }

  private static Comparator<Integer> restrictedFirst(Problem problem) {
    return Comparator.comparingInt(thread -> problem.allowed().get(thread).cardinality());
  }

  /** Returns the threads that found no place. */
  static List<Integer> fill(Placement placement, Problem problem, List<Integer> order) {
    var left = new ArrayList<Integer>();
    for (int thread : order) {
      BitSet allowed = problem.allowed().get(thread);
      IntStream.concat(
              allowed.stream().filter(bin -> !placement.members(bin).isEmpty()),
              allowed.stream().filter(bin -> placement.members(bin).isEmpty()))
          .filter(bin -> placement.fits(thread, bin))
          .findFirst()
          .ifPresentOrElse(bin -> placement.add(thread, bin), () -> left.add(thread));
    }
    return left;
  }
}
