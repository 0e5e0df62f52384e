package dev.proviso.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Temporal clauses on large models, beside the times that proviso aims for. */
final class Targets {
  private final Lab lab;
  private final Table table = new Table("Work", "Verdict", "Time", "Rounds", "Target", "Memory");

  private Targets(Lab lab) {
    this.lab = lab;
  }

  static Table measure(Lab lab) throws IOException, InterruptedException {
    Targets targets = new Targets(lab);
    for (String policy : List.of("RMS", "EDF")) {
      targets.threads(policy, 10, 6);
      targets.threads(policy, 40, 10);
      targets.threads(policy, 100, 15);
    }
    for (String scheduler : Pack.SCHEDULERS) {
      targets.cells(new Pack(scheduler, 5, 5, 4, 3), 6);
      targets.cells(new Pack(scheduler, 7, 7, 6, 4), 15);
      targets.cells(new Pack(scheduler, 8, 8, 7, 4), 60);
    }
    targets.row("1,000 threads on 50 processors, RMS", targets.framed("RMS", 50, 20, true), 15);
    targets.row("10,000 threads on 500 processors, RMS", targets.framed("RMS", 500, 20, true), 60);
    Job again = targets.framed("EDF", 1, 50, true).withCache(lab.folder());
    lab.once(again, false);
    targets.row("50 threads again, EDF, warm cache", again, 3);
    return targets.table;
  }

  private void threads(String policy, int count, int target)
      throws IOException, InterruptedException {
    String name = count + " threads, " + policy;
    row(name, framed(policy, 1, count, true), target);
    row(name, framed(policy, 1, count, false), target);
    if (policy.equals("EDF")) {
      Path model =
          lab.model(TaskSets.aadl(policy, List.of(TaskSets.free(lab.random(name), count))));
      row(name + ", long jobs", Job.of("eval", TaskSets.CLAIM, model).expecting(0, 1), target);
    }
  }

  private Job framed(String policy, int processors, int count, boolean holds) throws IOException {
    Random random = lab.random(policy + processors + " " + count + holds);
    List<List<Task>> sets =
        Stream.generate(() -> TaskSets.framed(random, policy, count, holds))
            .limit(processors)
            .toList();
    return Job.of("eval", TaskSets.CLAIM, lab.model(TaskSets.aadl(policy, sets)))
        .expecting(holds ? 0 : 1);
  }

  private void cells(Pack pack, int target) throws IOException, InterruptedException {
    Path model = pack.write(lab);
    int bound = pack.tightestBound(lab, model);
    row(pack.name(), Pack.claim(model, bound), target);
    row(pack.name(), Pack.claim(model, bound + 1).expecting(1), target);
  }

  private void row(String work, Job job, int target) throws IOException, InterruptedException {
    Measurement cost = lab.measure(job);
    double rounds = lab.rounds(cost);
    boolean met = cost.problem() == null && rounds <= target;
    table.row(
        work,
        cost.verdict(),
        cost.time(),
        cost.derived("%.1f", rounds),
        target + (met ? "" : " (missed)"),
        cost.memory());
  }
}
