package dev.proviso.bench;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/** Reading long logs, simulating, and searching a design space. */
final class Timing {
  private static final int ROWS = 10_000_000;
  private static final String PREDICATES =
      "Within(\"sense\", \"act\", 12 ms) && Precedes(\"sense\", \"act\") && Periodic(\"sense\", 20 ms, 2 ms)";

  private final Lab lab;
  private final Table table = new Table("Work", "Time", "Rate", "Memory", "Target");

  private Timing(Lab lab) {
    this.lab = lab;
  }

  static Table measure(Lab lab) throws IOException, InterruptedException {
    var timing = new Timing(lab);
    timing.logs();
    timing.simulation("10 threads, EDF", "EDF", 1, 10, "10000s");
    timing.simulation("1,000 threads on 50 processors, RMS", "RMS", 50, 20, "100s");
    Path paperFeed = Path.of("sample-aadl", "paper-feed").toAbsolutePath();
    timing.written(
        "the paper feed with its plant", Job.of("simulate", paperFeed, "--for", "2h"), "");
    Measurement search = lab.measure(Job.of("explore", paperFeed));
    timing.table.row(
        "Explore the paper feed's 108 designs", search.time(), "", search.memory(), "10 s");
    return timing.table;
  }

  private void logs() throws IOException, InterruptedException {
    Random random = lab.random("logs");
    Path events =
        log(
            row ->
                stamp(row / 2 * 20_000 + row % 2 * random.nextInt(3_000, 9_000))
                    + (row % 2 == 0 ? ",sense," : ",act,"));
    read("three predicates", Job.of("eval", PREDICATES, "--trace", events));
    read(
        "the same with a skew, on standard input",
        Job.of("eval", PREDICATES, "--trace", "-", "--skew", "1ms").withInput(events));
    Files.delete(events);
    Path values = log(row -> stamp(row * 1000) + ",volts," + (115 + random.nextDouble()));
    read("a bound on a signal", Job.of("eval", "AtMost(\"volts\", 120)", "--trace", values));
    Files.delete(values);
  }

  private Path log(LongFunction<String> row) throws IOException {
    Path file = lab.folder().resolve("log.csv");
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write("time,event,value\n");
      for (long i = 0; i < ROWS; i++) {
        out.append(row.apply(i)).append('\n');
      }
    }
    return file;
  }

  private static String stamp(long microseconds) {
    return BigDecimal.valueOf(microseconds, 6).toPlainString();
  }

  private void read(String work, Job job) throws IOException, InterruptedException {
    row("Check a log of 10 million rows: " + work, lab.measure(job), ROWS, "10 s, 256 MB");
  }

  private void simulation(String work, String policy, int processors, int threads, String length)
      throws IOException, InterruptedException {
    Random random = lab.random(work);
    List<List<Task>> sets =
        Stream.generate(() -> TaskSets.free(random, threads)).limit(processors).toList();
    Path model = lab.model(TaskSets.aadl(policy, sets));
    written(work, Job.of("simulate", model, "--for", length, "--demand", "random"), "2 million/s");
  }

  private void written(String work, Job job, String target)
      throws IOException, InterruptedException {
    Measurement cost = lab.measure(job);
    try (Stream<String> lines = Files.lines(lab.output())) {
      long rows = lines.count() - 1;
      row(Table.format("Simulate %s: %.1f million rows", work, rows / 1e6), cost, rows, target);
    }
    Files.delete(lab.output());
  }

  private void row(String work, Measurement cost, long rows, String target) {
    table.row(
        work,
        cost.time(),
        cost.derived("%.1f million/s", rows / 1e6 / cost.seconds()),
        cost.memory(),
        target);
  }
}
