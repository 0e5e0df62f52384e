package dev.proviso.analyses.realtime;

import com.google.common.math.LongMath;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;

/** Plays a schedule tick by tick. It shares no formula with the analyses that it checks. */
public final class Ticking {
  private static final long[] PERIODS = {3, 4, 5, 6, 8, 10, 12, 15, 20};

  private Ticking() {}

  /** With a demand of at most that share of the period, and one of three ranks. */
  public static Task randomTask(Random random, double share) {
    long period = PERIODS[random.nextInt(PERIODS.length)];
    long demand = 1 + random.nextLong(Math.max(1, (long) (period * share)));
    long deadline = random.nextBoolean() ? period : random.nextLong(demand, period + 1);
    return new Task(period, deadline, demand, random.nextInt(3));
  }

  public static boolean onTime(List<Task> tasks, boolean byDeadline) {
    return IntStream.range(0, tasks.size())
        .allMatch(i -> response(tasks, byDeadline, i).isPresent());
  }

  /** With the tasks' own offsets; a sporadic one starts at once. */
  static OptionalLong response(List<Task> tasks, boolean byDeadline, int watched) {
    return response(
        tasks,
        byDeadline,
        watched,
        tasks.stream().mapToLong(t -> Math.max(0, t.offset())).toArray());
  }

  /** The worst over every combination of first releases. */
  static long worstResponse(List<Task> tasks, boolean byDeadline, int watched) {
    long[] offsets = new long[tasks.size()];
    long worst = 0;
    for (int carry = 0; carry < offsets.length; ) {
      worst = Math.max(worst, response(tasks, byDeadline, watched, offsets).orElseThrow());
      for (carry = 0;
          carry < offsets.length && ++offsets[carry] == tasks.get(carry).period();
          carry++) {
        offsets[carry] = 0;
      }
    }
    return worst;
  }

  /** The watched task loses every tie. Empty if one of its jobs is late. */
  private static OptionalLong response(
      List<Task> tasks, boolean byDeadline, int watched, long[] offsets) {
    long cycle = 1;
    for (Task task : tasks) {
      cycle = cycle / LongMath.gcd(cycle, task.period()) * task.period();
    }
    var pending = new ArrayList<Pending>();
    long worst = 0;
    for (long now = 0; now < 3 * cycle + 2 * Longs.max(offsets); now++) {
      for (int i = 0; i < tasks.size(); i++) {
        Task task = tasks.get(i);
        if (now >= offsets[i] && (now - offsets[i]) % task.period() == 0) {
          long rank = byDeadline ? now + task.deadline() : task.rank();
          pending.add(new Pending(i, now, 2 * rank + (i == watched ? 1 : 0), task.demand()));
        }
      }
      Pending best = null;
      for (Pending job : pending) {
        if (job.task == watched && now - job.release >= tasks.get(watched).deadline()) {
          return OptionalLong.empty();
        }
        best = best == null || job.rank < best.rank ? job : best;
      }
      if (best != null && --best.left == 0) {
        pending.remove(best);
        worst = best.task == watched ? Math.max(worst, now + 1 - best.release) : worst;
      }
    }
    return OptionalLong.of(worst);
  }

  private static final class Pending {
    final int task;
    final long release;
    final long rank;
    long left;

    Pending(int task, long release, long rank, long left) {
      this.task = task;
      this.release = release;
      this.rank = rank;
      this.left = left;
    }
  }
}
