package dev.proviso.analyses.packing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.analyses.TimeLimit;
import dev.proviso.analyses.realtime.EarliestDeadline;
import dev.proviso.analyses.realtime.FixedPriority;
import dev.proviso.analyses.realtime.Task;
import dev.proviso.analyses.realtime.Ticking;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Compares the searches with trying every placement on a played schedule. */
class PackerTest {
  private static final int BINS = 3;
  private static final int THREADS = 7;

  private final TimeLimit limit = new TimeLimit(Duration.ofMinutes(5));
  private final Map<List<Object>, Boolean> played = new HashMap<>();

  @Test
  void aPackingIsFoundExactlyWhenOneExists() {
    var random = new Random(4);
    int possible = 0;
    for (int round = 0; round < 400; round++) {
      Problem problem = randomProblem(random);
      BitSet all = problem.everyThread();
      boolean exists = exists(problem, all);
      possible += exists ? 1 : 0;

      var complete = new Backtracking(problem, all, limit);
      assertThat(complete.run(Long.MAX_VALUE))
          .as("%s", problem)
          .isEqualTo(exists ? Backtracking.Ending.PACKED : Backtracking.Ending.IMPOSSIBLE);
      Optional<Placement> packed = Packer.pack(problem, all, limit);
      assertThat(packed.isPresent()).as("%s", problem).isEqualTo(exists);
      if (exists) {
        Packer.balance(problem, packed.get());
        assertThat(isValid(problem, all, packed.get()::binOf)).isTrue();
        assertThat(isValid(problem, all, complete.placement()::binOf)).isTrue();
        assertThat(Shortage.find(problem)).isEmpty();
      }
    }
    assertThat(possible).isBetween(80, 320);
  }

  @Test
  void localSearchKeepsEveryConstraint() {
    var random = new Random(5);
    int repaired = 0;
    for (int round = 0; round < 300; round++) {
      Problem problem = randomProblem(random);
      List<Integer> waiting = problem.everyThread().stream().boxed().toList();
      Optional<Placement> found =
          new Repair(problem, new Placement(problem), waiting, limit).run(100);
      if (found.isPresent()) {
        repaired++;
        assertThat(isValid(problem, problem.everyThread(), found.get()::binOf)).isTrue();
      }
    }
    assertThat(repaired).isGreaterThan(50);
  }

  @Test
  void aClashHasNoPackingAndNoThreadToSpare() {
    var random = new Random(6);
    for (int found = 0; found < 40; ) {
      Problem problem = randomProblem(random);
      if (exists(problem, problem.everyThread())) {
        continue;
      }
      found++;
      Clash clash = Clash.shrink(problem);
      assertThat(exists(clash.problem(), clash.threads())).isFalse();
      for (int thread : clash.threads().stream().toArray()) {
        var fewer = (BitSet) clash.threads().clone();
        fewer.clear(thread);
        assertThat(exists(clash.problem(), fewer)).isTrue();
      }
    }
  }

  /** Threads and processors repeat, so that the rules on mirror images come into play. */
  private Problem randomProblem(Random random) {
    var tasks = new ArrayList<Task>();
    var allowed = new ArrayList<BitSet>();
    var apart = new ArrayList<BitSet>();
    int levels = 1 + random.nextInt(2);
    for (int t = 0; t < THREADS; t++) {
      tasks.add(
          t > 0 && random.nextInt(3) == 0 ? tasks.get(t - 1) : Ticking.randomTask(random, 0.55));
      int every = (1 << BINS) - 1;
      allowed.add(
          BitSet.valueOf(new long[] {random.nextInt(5) == 0 ? 1 + random.nextInt(every) : every}));
      apart.add(new BitSet());
      for (int other = 0; other < t; other++) {
        if (t * levels / THREADS != other * levels / THREADS || random.nextInt(15) == 0) {
          apart.get(t).set(other);
          apart.get(other).set(t);
        }
      }
    }
    var fixed = new Problem.Bin(new FixedPriority(limit), tasks);
    var earliest = new Problem.Bin(new EarliestDeadline(limit), tasks);
    return new Problem(
        IntStream.range(0, BINS).mapToObj(i -> random.nextBoolean() ? fixed : earliest).toList(),
        allowed,
        apart);
  }

  private boolean exists(Problem problem, BitSet threads) {
    int[] bins = new int[THREADS];
    for (int carry = 0; carry < THREADS; ) {
      if (isValid(problem, threads, thread -> bins[thread])) {
        return true;
      }
      for (carry = 0; carry < THREADS && ++bins[carry] == BINS; carry++) {
        bins[carry] = 0;
      }
    }
    return false;
  }

  private boolean isValid(Problem problem, BitSet threads, IntUnaryOperator binOf) {
    List<BitSet> members = IntStream.range(0, BINS).mapToObj(bin -> new BitSet()).toList();
    for (int t = threads.nextSetBit(0); t >= 0; t = threads.nextSetBit(t + 1)) {
      int bin = binOf.applyAsInt(t);
      if (!problem.allowed().get(t).get(bin)
          || problem.apart().get(t).intersects(members.get(bin))) {
        return false;
      }
      members.get(bin).set(t);
    }
    for (int bin = 0; bin < BINS; bin++) {
      List<Task> tasks = members.get(bin).stream().mapToObj(problem::task).toList();
      boolean byDeadline = problem.bins().get(bin).scheduler() instanceof EarliestDeadline;
      if (!played.computeIfAbsent(
          List.of(tasks, byDeadline), key -> Ticking.onTime(tasks, byDeadline))) {
        return false;
      }
    }
    return true;
  }
}
