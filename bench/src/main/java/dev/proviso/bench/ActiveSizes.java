package dev.proviso.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The sizes up to ACTIVE's published limits, by the default path and by {@code --plain}. */
final class ActiveSizes {
  private final Lab lab;
  private final Table table =
      new Table("Work", "Verdict", "Default", "`--plain`", "ACTIVE, as published");

  private ActiveSizes(Lab lab) {
    this.lab = lab;
  }

  static Table measure(Lab lab) throws IOException, InterruptedException {
    ActiveSizes sizes = new ActiveSizes(lab);
    sizes.threads("RMS", 4, "");
    sizes.threads("RMS", 7, "");
    sizes.threads("RMS", 10, "421 s");
    sizes.threads("EDF", 4, "");
    sizes.threads("EDF", 6, "2,290 s");
    for (String scheduler : Pack.SCHEDULERS) {
      sizes.cells(new Pack(scheduler, 3, 4, 3, 3), "");
      sizes.cells(
          new Pack(scheduler, 4, 5, 4, 3), scheduler.equals("GPWRR") ? "about 1,000 s" : "");
    }
    return sizes.table;
  }

  private void threads(String policy, int count, String published)
      throws IOException, InterruptedException {
    String name = count + " threads, " + policy;
    List<Task> tasks = TaskSets.framed(lab.random(name), policy, count, true);
    row(
        name,
        Job.of("eval", TaskSets.CLAIM, lab.model(TaskSets.aadl(policy, List.of(tasks)))),
        published);
  }

  private void cells(Pack pack, String published) throws IOException, InterruptedException {
    Path model = pack.write(lab);
    row(pack.name(), Pack.claim(model, pack.tightestBound(lab, model)), published);
  }

  private void row(String work, Job job, String published)
      throws IOException, InterruptedException {
    Measurement usual = lab.measure(job);
    table.row(
        work,
        usual.verdict(),
        usual.time(),
        lab.once(job.plus("--plain"), false).time(),
        published);
  }
}
