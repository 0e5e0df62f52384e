package dev.proviso.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs and measures whole processes. Inputs stay under target/bench until the next benchmark. */
final class Lab {
  /** A command that takes longer is stopped. */
  static final int LIMIT_SECONDS = 60;

  /** A command that takes longer is measured only once. */
  private static final double LONG_SECONDS = 8;

  private static final int UNKNOWN = 3;
  private static final int STOPPED = -1;

  private final Path home = Path.of("target", "bench").toAbsolutePath();
  private final int seed;
  private final int runs;
  private final double roundSeconds;
  private int folders;
  private boolean sawWrongAnswer;

  Lab(int seed, int runs) throws IOException, InterruptedException {
    this.seed = seed;
    this.runs = runs;
    this.roundSeconds = measureRound();
  }

  /** The same numbers for the same seed and purpose, whichever sections are run. */
  Random random(String purpose) {
    return new Random(31L * seed + purpose.hashCode());
  }

  Path folder() throws IOException {
    return Files.createDirectories(home.resolve(Integer.toString(++folders)));
  }

  Path model(String aadl) throws IOException {
    Path folder = folder();
    Files.writeString(folder.resolve("model.aadl"), aadl);
    return folder;
  }

  double rounds(Measurement measurement) {
    return measurement.seconds() / roundSeconds;
  }

  boolean sawWrongAnswer() {
    return sawWrongAnswer;
  }

  /** One run while memory is watched, then the median of runs that nothing watches. */
  Measurement measure(Job job) throws IOException, InterruptedException {
    Measurement watched = once(job, true);
    if (watched.problem() != null || watched.seconds() > LONG_SECONDS) {
      return watched;
    }
    double[] seconds = new double[runs];
    for (int run = 0; run < runs; run++) {
      Measurement timed = once(job, false);
      if (timed.problem() != null) {
        return timed;
      }
      seconds[run] = timed.seconds();
    }
    return new Measurement(watched.status(), median(seconds), watched.peakBytes(), null);
  }

  Measurement once(Job job, boolean watchMemory) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(Path.of("proviso").toAbsolutePath().toString()));
    for (String argument : job.arguments()) {
      command.add(argument.equals(Job.NEW_FOLDER) ? folder().resolve("out").toString() : argument);
    }
    ProcessBuilder builder = new ProcessBuilder(command);
    builder
        .environment()
        .put("PROVISO_CACHE", (job.cache() == null ? folder() : job.cache()).toString());
    builder.redirectInput(job.input() == null ? new File("/dev/null") : job.input().toFile());
    Measurement raw = run(builder, watchMemory);
    if (job.statuses().contains(raw.status())) {
      return raw;
    }
    String problem = raw.status() == STOPPED ? "over " + LIMIT_SECONDS + " s" : "unknown";
    if (raw.status() != STOPPED && raw.status() != UNKNOWN) {
      sawWrongAnswer = true;
      problem = "WRONG: exit " + raw.status();
      System.err.println(
          String.join(" ", command) + "\n" + Files.readString(home.resolve("errors")));
    }
    return new Measurement(raw.status(), raw.seconds(), 0, problem);
  }

  /** What the latest command wrote to its standard output. */
  Path output() {
    return home.resolve("output");
  }

  private Measurement run(ProcessBuilder builder, boolean watchMemory)
      throws IOException, InterruptedException {
    Files.deleteIfExists(output());
    builder.redirectOutput(output().toFile()).redirectError(home.resolve("errors").toFile());
    long start = System.nanoTime();
    Process process = builder.start();
    long peak = 0;
    while (!process.waitFor(watchMemory ? 10 : 1000, TimeUnit.MILLISECONDS)) {
      if (System.nanoTime() - start > TimeUnit.SECONDS.toNanos(LIMIT_SECONDS)) {
        process.destroy();
        process.waitFor();
        return new Measurement(STOPPED, LIMIT_SECONDS, 0, null);
      }
      if (watchMemory) {
        peak =
            Math.max(
                peak,
                Stream.concat(Stream.of(process.toHandle()), process.descendants())
                    .mapToLong(Lab::peakBytes)
                    .sum());
      }
    }
    return new Measurement(process.exitValue(), (System.nanoTime() - start) / 1e9, peak, null);
  }

  private static long peakBytes(ProcessHandle process) {
    return field(Path.of("/proc", Long.toString(process.pid()), "status"), "VmHWM")
        .map(kilobytes -> Long.parseLong(kilobytes.replace(" kB", "")) << 10)
        .orElse(0L);
  }

  /** A value from one of Linux's "name: value" files. */
  private static Optional<String> field(Path file, String name) {
    try {
      return Files.readAllLines(file).stream()
          .filter(line -> line.startsWith(name))
          .map(line -> line.substring(line.indexOf(':') + 1).strip())
          .findFirst();
    } catch (IOException goneOrNotLinux) {
      return Optional.empty();
    }
  }

  /** The time to generate, compile and run a trivial Spin model with the tools' own defaults. */
  private double measureRound() throws IOException, InterruptedException {
    Path folder = folder();
    Files.writeString(
        folder.resolve("round.pml"),
        "bit lit; init { do :: lit = !lit od }\nltl blinks { [] (lit <= 1) }\n");
    ProcessBuilder round =
        new ProcessBuilder(
                "sh",
                "-c",
                "\"${PROVISO_SPIN:-spin}\" -a round.pml && gcc -w -o pan pan.c && ./pan -a")
            .directory(folder.toFile());
    double[] seconds = new double[7];
    for (int i = 0; i < seconds.length; i++) {
      Measurement measured = run(round, false);
      if (measured.status() != 0) {
        throw new IOException("the benchmark needs gcc, and Spin on the PATH or in PROVISO_SPIN");
      }
      seconds[i] = measured.seconds();
    }
    return median(seconds);
  }

  private static double median(double[] values) {
    Arrays.sort(values);
    return (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
  }

  String conditions() {
    boolean tcc =
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(folder -> new File(folder, "tcc").canExecute());
    return Table.format(
        "Measured on %s: %d cores of %s, %s, Java %s, %s tcc. One round: %.2f s. Seed %d, %d timed runs.",
        LocalDate.now(ZoneOffset.UTC),
        Runtime.getRuntime().availableProcessors(),
        field(Path.of("/proc/cpuinfo"), "model name").orElse(System.getProperty("os.arch")),
        System.getProperty("os.name"),
        System.getProperty("java.version"),
        tcc ? "with" : "without",
        roundSeconds,
        seed,
        runs);
  }
}
