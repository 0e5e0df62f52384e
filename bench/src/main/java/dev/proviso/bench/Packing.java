package dev.proviso.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Whole runs that bind threads, with every assumption and guarantee checked twice. */
final class Packing {
  private static final double LOAD = 0.85;
  private static final int LEVELS = 4;
  private static final long[] ENGINE_MILLISECONDS = {1, 2, 5, 10, 20, 50, 100, 200, 1000};
  private static final String SCALING = "secure-allocation,bin-packing,frequency-scaling";
  private static final String RESPONSES = "secure-allocation,bin-packing,schedulability";

  private enum Twist {
    NONE,
    /** Some threads have allowed bindings, or replicas that must be apart. */
    TIES,
    OFFSETS
  }

  /**
   * A kind of input.
   *
   * @param earliestDeadline as a fraction of the period
   */
  private record Family(
      String name,
      String policy,
      ToLongFunction<Random> period,
      double earliestDeadline,
      int threadsEach,
      Twist twist,
      String analyses) {}

  private static final List<Family> FAMILIES =
      List.of(
          new Family(
              "harmonic periods", "RMS", r -> 10_000L << r.nextInt(4), 1, 10, Twist.NONE, SCALING),
          new Family(
              "periods of 1 to 1,000 ms", "RMS", Packing::roundPeriod, 1, 10, Twist.NONE, SCALING),
          new Family("any periods", "RMS", Packing::anyPeriod, 1, 10, Twist.NONE, SCALING),
          new Family("short deadlines", "DMS", Packing::anyPeriod, 0.6, 10, Twist.NONE, SCALING),
          new Family("short deadlines", "EDF", Packing::anyPeriod, 0.4, 10, Twist.NONE, RESPONSES),
          new Family(
              "allowed bindings, replicas",
              "RMS",
              Packing::anyPeriod,
              1,
              10,
              Twist.TIES,
              RESPONSES),
          new Family("heavy threads", "RMS", Packing::anyPeriod, 1, 3, Twist.NONE, RESPONSES),
          new Family(
              "short deadlines, offsets",
              "DMS",
              r -> 10_000L << r.nextInt(5),
              0.6,
              10,
              Twist.OFFSETS,
              SCALING));

  /** A thread, with the processor on which it is known to fit. */
  private record Planted(Task task, int home) {}

  private Packing() {}

  static Table measure(Lab lab) throws IOException, InterruptedException {
    Table table =
        new Table("Threads", "Processors", "Family", "Last analysis", "Time", "Target", "Memory");
    for (int processors : List.of(20, 200)) {
      int target = processors == 20 ? 5 : 60;
      for (Family family : FAMILIES) {
        Random random = lab.random(family.name() + family.policy() + processors);
        Path model = lab.model(aadl(random, family, processors));
        Measurement cost =
            lab.measure(Job.of("run", model, "--only", family.analyses(), "--out", Job.NEW_FOLDER));
        table.row(
            Table.format("%,d", processors * family.threadsEach()),
            Integer.toString(processors),
            family.policy() + ", " + family.name(),
            family.analyses().substring(family.analyses().lastIndexOf(',') + 1),
            cost.time(),
            target + " s" + (cost.problem() == null && cost.seconds() <= target ? "" : " (missed)"),
            cost.memory());
      }
    }
    return table;
  }

  private static long roundPeriod(Random random) {
    return 1000 * ENGINE_MILLISECONDS[random.nextInt(ENGINE_MILLISECONDS.length)];
  }

  /** Whole milliseconds from 10 to 1,000, spread evenly on a logarithmic scale. */
  private static long anyPeriod(Random random) {
    return 1000 * Math.round(10 * Math.pow(100, random.nextDouble()));
  }

  /** The threads of one processor, drawn until they fit under deadline-monotonic priorities. */
  private static List<Task> fitting(Random random, Family family) {
    while (true) {
      double[] shares = random.doubles(family.threadsEach()).map(x -> -Math.log(1 - x)).toArray();
      double total = Arrays.stream(shares).sum();
      List<Task> tasks = new ArrayList<>();
      for (double share : shares) {
        long period = family.period().applyAsLong(random);
        long deadline =
            period - (long) (period * (1 - family.earliestDeadline()) * random.nextDouble());
        long offset = family.twist() == Twist.OFFSETS ? 1000 * random.nextLong(period / 1000) : 0;
        tasks.add(
            new Task(
                period, deadline, offset, Math.max(1, (long) (LOAD * period * share / total))));
      }
      if (tasks.stream().allMatch(task -> isOnTime(task, tasks))) {
        return tasks;
      }
    }
  }

  private static boolean isOnTime(Task task, List<Task> tasks) {
    long window = 0;
    long work = 1;
    while (work != window && work <= task.deadline()) {
      window = work;
      work = 0;
      for (Task other : tasks) {
        long jobs = (window + other.period() - 1) / other.period();
        work += other.deadline() <= task.deadline() ? jobs * other.worstCase() : 0;
      }
    }
    return work <= task.deadline();
  }

  private static String aadl(Random random, Family family, int processors) {
    List<Planted> threads = new ArrayList<>();
    StringBuilder boards = new StringBuilder();
    for (int home = 0; home < processors; home++) {
      for (Task task : fitting(random, family)) {
        threads.add(new Planted(task, home));
      }
      boards.append("    hw" + home + ": processor Board;\n");
    }
    Collections.shuffle(threads, random);
    StringBuilder members = new StringBuilder();
    StringBuilder ties = new StringBuilder();
    for (int t = 0; t < threads.size(); t++) {
      Planted thread = threads.get(t);
      members.append(
          Table.format(
              "    task%d: thread Cyclic { %s SEI::SecurityLevel => %d; };\n",
              t, thread.task().properties(), thread.home() % LEVELS));
      if (family.twist() == Twist.TIES) {
        ties.append(tie(random, threads, t, processors));
      }
    }
    return """
        package Bench
        public
          with SEI, Proviso_Scheduling;
          thread Cyclic properties Dispatch_Protocol => Periodic; end Cyclic;
          processor Board properties Scheduling_Protocol => (%s); end Board;
          process Software end Software;
          process implementation Software.full
          subcomponents
        %s  end Software.full;
          system Rig end Rig;
          system implementation Rig.full
          subcomponents
            sw: process Software.full;
        %s%s  end Rig.full;
        end Bench;
        """
        .formatted(family.policy(), members, boards, ties.isEmpty() ? "" : "  properties\n" + ties);
  }

  /** One thread in five may use only three processors, and one in five has a replica. */
  private static String tie(Random random, List<Planted> threads, int t, int processors) {
    int home = threads.get(t).home();
    if (t % 5 == 0) {
      List<String> allowed =
          Stream.of(home, (home + 1) % processors, random.nextInt(processors))
              .distinct()
              .sorted()
              .map(p -> "reference (hw" + p + ")")
              .toList();
      return Table.format(
          "    Allowed_Processor_Binding => (%s) applies to sw.task%d;\n",
          String.join(", ", allowed), t);
    } else if (t % 5 != 1) {
      return "";
    }
    int replica = t;
    while (threads.get(replica).home() == home
        || (threads.get(replica).home() - home) % LEVELS != 0) {
      replica = random.nextInt(threads.size());
    }
    return Table.format(
        "    Proviso_Scheduling::Not_Colocated => (reference (sw.task%d)) applies to sw.task%d;\n",
        replica, t);
  }
}
