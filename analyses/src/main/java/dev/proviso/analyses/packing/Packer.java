package dev.proviso.analyses.packing;

import static java.util.Objects.requireNonNull;

import dev.proviso.analyses.TimeLimit;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Solves a problem: first fit, then local and complete search in turns that double in length. */
final class Packer {
  private static final long FIRST_MOVES = 200;
  private static final long STEPS_PER_MOVE = 20;
  private static final int BALANCING_ROUNDS = 8;

  private Packer() {}

  /**
   * A placement of these threads, or empty if there is none.
   *
   * @throws GiveUp at the time limit
   */
  static Optional<Placement> pack(Problem problem, BitSet threads, TimeLimit limit) {
    // Threads with few choices are settled first, while the processors are empty and moves cheap.
    BitSet confined = confined(problem, threads);
    Optional<Placement> start =
        confined.isEmpty() ? Optional.of(new Placement(problem)) : pack(problem, confined, limit);
    if (start.isEmpty()) {
      return start;
    }
    List<Integer> others = threads.stream().filter(t -> !confined.get(t)).boxed().toList();
    Repair repair = null;
    int fewestLeft = Integer.MAX_VALUE;
    for (Comparator<Integer> order :
        List.of(FirstFit.heaviestFirst(problem), FirstFit.harmonicFirst(problem))) {
      var placement = new Placement(problem);
      confined.stream().forEach(thread -> placement.add(thread, start.get().binOf(thread)));
      List<Integer> left =
          FirstFit.fill(placement, problem, others.stream().sorted(order).toList());
      if (left.isEmpty()) {
        return Optional.of(placement);
      } else if (left.size() < fewestLeft) {
        fewestLeft = left.size();
        repair = new Repair(problem, placement, left, limit);
      }
    }
    var search = new Backtracking(problem, threads, limit);
    for (long moves = FIRST_MOVES; ; moves *= 2) {
      Backtracking.Ending ending = search.run(moves * STEPS_PER_MOVE);
      if (ending != Backtracking.Ending.OUT_OF_STEPS) {
        return Optional.of(search.placement()).filter(p -> ending == Backtracking.Ending.PACKED);
      }
      Optional<Placement> repaired = requireNonNull(repair).run(moves);
      if (repaired.isPresent()) {
        return repaired;
      }
    }
  }

  /** The threads that may use less than half as many processors as the freest one. */
  private static BitSet confined(Problem problem, BitSet threads) {
    int most = threads.stream().map(t -> problem.allowed().get(t).cardinality()).max().orElse(0);
    var confined = new BitSet();
    threads.stream()
        .filter(t -> 2 * problem.allowed().get(t).cardinality() < most)
        .forEach(confined::set);
    return confined;
  }

  /** Evens out the loads, which leaves room to grow and lets clocks go lower. */
  static void balance(Problem problem, Placement placement) {
    boolean moved = true;
    for (int round = 0; moved && round < BALANCING_ROUNDS; round++) {
      moved = false;
      for (int thread = 0; thread < problem.threads(); thread++) {
        int mover = thread;
        double without = placement.load(placement.binOf(thread)) - problem.load(thread);
        Optional<Integer> lighter =
            problem.allowed().get(thread).stream()
                .filter(bin -> placement.load(bin) < without - Problem.MARGIN)
                .boxed()
                .sorted(Comparator.comparingDouble(placement::load))
                .filter(bin -> placement.fits(mover, bin))
                .findFirst();
        if (lighter.isPresent()) {
          placement.remove(thread);
          placement.add(thread, lighter.get());
          moved = true;
        }
      }
    }
  }
}
