package dev.proviso.bench;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Random task sets for the claim that preemption follows deadlines. */
final class TaskSets {
  static final String CLAIM =
      "forall a: thread, b: thread | a != b && cpu(a) = cpu(b) :"
          + " G(CanPreempt(a, b) => a.Deadline <= b.Deadline)";

  private static final long FRAME = 5_000;
  private static final int FRAMES = 60;
  private static final int[] PERIODS_IN_FRAMES = {2, 3, 4, 6, 10, 15, 20, 30};
  private static final long[] FREE_PERIODS = {
    8_000, 12_000, 15_000, 24_000, 40_000, 60_000, 120_000
  };

  private TaskSets() {}

  /**
   * A set whose verdict is known by construction, and depends on which jobs meet in time.
   *
   * <p>Jobs are released at the starts of frames, and no frame is more than 80% full, so two jobs
   * meet only if they share a frame. Under EDF they then run in the order of their relative
   * deadlines. Under RMS a deadline is raised to that of each faster thread that it meets.
   */
  static List<Task> framed(Random random, String policy, int count, boolean holds) {
    List<Task> tasks = spreadOverFrames(random, count);
    if (policy.equals("RMS")) {
      for (int slow = 0; slow < count; slow++) {
        for (Task fast : List.copyOf(tasks.subList(0, slow))) {
          Task task = tasks.get(slow);
          if (fast.period() < task.period() && meet(fast, task)) {
            tasks.set(
                slow, task.withTiming(Math.max(task.deadline(), fast.deadline()), task.offset()));
          }
        }
      }
    }
    if (!holds) {
      // The slowest thread comes just after the fastest, with a deadline that is just shorter.
      Task first = tasks.get(0);
      tasks.set(
          count - 1, tasks.get(count - 1).withTiming(first.deadline() - 1, first.offset() + 2));
    }
    Collections.shuffle(tasks, random);
    return tasks;
  }

  /** In order of period. The last thread starts in the first one's frame, and is slower. */
  private static List<Task> spreadOverFrames(Random random, int count) {
    int[] periods =
        random
            .ints(count, 0, PERIODS_IN_FRAMES.length - 1)
            .sorted()
            .map(i -> PERIODS_IN_FRAMES[i])
            .toArray();
    periods[count - 1] = PERIODS_IN_FRAMES[PERIODS_IN_FRAMES.length - 1];
    int[] starts = Arrays.stream(periods).map(random::nextInt).toArray();
    starts[count - 1] = starts[0];
    int[] weights = random.ints(count, 20, 100).toArray();
    long[] load = new long[FRAMES];
    for (int i = 0; i < count; i++) {
      for (int frame = starts[i]; frame < FRAMES; frame += periods[i]) {
        load[frame] += weights[i];
      }
    }
    long fullest = Arrays.stream(load).max().orElseThrow();
    List<Task> tasks = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      long period = periods[i] * FRAME;
      long deadline = FRAME + random.nextLong(period - FRAME + 1);
      tasks.add(
          new Task(period, deadline, starts[i] * FRAME, weights[i] * FRAME * 4 / 5 / fullest));
    }
    return tasks;
  }

  private static boolean meet(Task a, Task b) {
    long common = BigInteger.valueOf(a.period()).gcd(BigInteger.valueOf(b.period())).longValue();
    return (a.offset() - b.offset()) % common == 0;
  }

  /**
   * A set with long jobs that preempt each other, at a load of 65%, which either policy can
   * schedule. Its verdict under EDF is not known beforehand.
   */
  static List<Task> free(Random random, int count) {
    double[] shares = random.doubles(count, 0.2, 1).toArray();
    double total = Arrays.stream(shares).sum();
    List<Task> tasks = new ArrayList<>();
    for (double share : shares) {
      long period = FREE_PERIODS[random.nextInt(FREE_PERIODS.length)];
      tasks.add(new Task(period, period, 0, Math.max(1, (long) (0.65 * period * share / total))));
    }
    return tasks;
  }

  /** One process and one processor for each set. */
  static String aadl(String policy, List<List<Task>> sets) {
    StringBuilder parts = new StringBuilder();
    StringBuilder members = new StringBuilder();
    StringBuilder bindings = new StringBuilder();
    for (int p = 0; p < sets.size(); p++) {
      parts.append("  process implementation Software.v" + p + "\n  subcomponents\n");
      for (int t = 0; t < sets.get(p).size(); t++) {
        parts.append(
            "    task" + t + ": thread Cyclic { " + sets.get(p).get(t).properties() + " };\n");
      }
      parts.append("  end Software.v" + p + ";\n");
      members.append(
          "    sw" + p + ": process Software.v" + p + ";\n    hw" + p + ": processor Board;\n");
      bindings.append(
          "    Actual_Processor_Binding => (reference (hw" + p + ")) applies to sw" + p + ";\n");
    }
    return """
        package Bench
        public
          thread Cyclic properties Dispatch_Protocol => Periodic; end Cyclic;
          processor Board properties Scheduling_Protocol => (%s); end Board;
          process Software end Software;
        %s  system Rig end Rig;
          system implementation Rig.full
          subcomponents
        %s  properties
        %s  end Rig.full;
        end Bench;
        """
        .formatted(policy, parts, members, bindings);
  }
}
