package dev.proviso.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** Each command on the aircraft sample, and on 2,000 threads. */
final class EveryCommand {
  private static final String CONTRACTS = "frequency-scaling,schedulability";

  private final Lab lab;
  private final Path small = sample("aircraft");
  private final Path large;
  private final Table table = new Table("Command", "Sample", "Memory", "2,000 threads", "Memory");

  private EveryCommand(Lab lab) throws IOException {
    this.lab = lab;
    Random random = lab.random("commands");
    List<List<Task>> sets =
        Stream.generate(() -> TaskSets.framed(random, "RMS", 20, true)).limit(100).toList();
    large = lab.model(TaskSets.aadl("RMS", sets));
  }

  static Table measure(Lab lab) throws IOException, InterruptedException {
    var bench = new EveryCommand(lab);
    bench.both("model", model -> Job.of("model", model));
    bench.both("plan", model -> Job.of("plan", model, "--only", CONTRACTS));
    bench.both(
        "eval, first-order",
        model -> Job.of("eval", "forall t: thread : t.Deadline <= t.Period", model));
    bench.both("eval, temporal", model -> Job.of("eval", "forall t: thread : G !Late(t)", model));
    for (String format : List.of("text", "sarif", "html")) {
      bench.both(
          "check, " + format,
          model -> Job.of("check", model, "--only", CONTRACTS, "--format", format));
    }
    bench.both(
        "run", model -> Job.of("run", model, "--only", "schedulability", "--out", Job.NEW_FOLDER));
    bench.both("simulate, 10 s", model -> Job.of("simulate", model, "--for", "10s"));
    bench.alone("check, all six analyses", Job.of("check", bench.small));
    bench.alone(
        "run, all six analyses", Job.of("run", sample("aircraft-draft"), "--out", Job.NEW_FOLDER));
    bench.alone(
        "lint, the built-in contracts",
        Job.of("lint", "--contracts", Path.of("contracts").toAbsolutePath()));
    bench.alone("explore, the paper feed", Job.of("explore", sample("paper-feed")));
    Path commands = sample("drone").resolve("commands.jsonl");
    bench.alone(
        "enforce, the drone's proof and " + Files.readAllLines(commands).size() + " commands",
        Job.of("enforce", sample("drone")).withInput(commands));
    return bench.table;
  }

  private static Path sample(String name) {
    return Path.of("sample-aadl", name).toAbsolutePath();
  }

  private void both(String name, Function<Path, Job> job) throws IOException, InterruptedException {
    Measurement onSmall = lab.measure(job.apply(small));
    Measurement onLarge = lab.measure(job.apply(large));
    table.row(name, onSmall.time(), onSmall.memory(), onLarge.time(), onLarge.memory());
  }

  private void alone(String name, Job job) throws IOException, InterruptedException {
    Measurement cost = lab.measure(job);
    table.row(name, cost.time(), cost.memory(), "", "");
  }
}
