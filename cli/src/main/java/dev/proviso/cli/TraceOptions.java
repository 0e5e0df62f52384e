package dev.proviso.cli;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.simulation.LogChecker;
import dev.proviso.simulation.SimulationChecker;
import dev.proviso.simulation.log.Log;
import dev.proviso.simulation.setup.Scenario;
import dev.proviso.simulation.trace.Times;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.rationals.Rational;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which run timing clauses are checked on. */
final class TraceOptions {
  private static final Path STANDARD_INPUT = Path.of("-");
  private static final long MAX_SKEW = 86_400 * Times.SECOND;

  @Option(
      names = "--trace",
      paramLabel = "FILE",
      description = "A CSV log for timing clauses, or - for standard input. Repeatable.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--skew",
      paramLabel = "TIME",
      converter = Amounts.Picoseconds.class,
      description = "How far each time stamp of a log may be from the true time.")
  private @Nullable Rational skew;

  @Option(
      names = "--simulate",
      description =
          "Check timing clauses on a simulated run (default: if the project file has a simulation section).")
  private boolean simulate;

  @Mixin private ScenarioOptions scenario;

  /** The files that the logs come from. */
  List<Path> files() {
    return files.stream()
        .map(file -> file.equals(STANDARD_INPUT) ? Destinations.STANDARD_INPUT : file)
        .toList();
  }

  boolean namesLog() {
    return !files.isEmpty();
  }

  /** The options, with the checker of the logs or of a simulation if there is to be one. */
  CheckOptions addTo(CheckOptions options, Workspace workspace, Commentary commentary) {
    boolean asked = simulate || scenario.anyGiven();
    if (namesLog() && asked) {
      throw new BadInputException(
          null, "--trace names a log, so --simulate, --for, --demand and --seed do not apply");
    } else if (namesLog()) {
      return options.withTrace(new LogChecker(logs(commentary.terminal()), skew(), commentary));
    } else if (skew != null) {
      throw new BadInputException(null, "--skew applies to logs; name one with --trace");
    }
    return asked || workspace.project().sections().containsKey(Scenario.SECTION)
        ? options.withTrace(new SimulationChecker(scenario.of(workspace), commentary))
        : options;
  }

  private List<Log> logs(Terminal terminal) {
    var seen = new HashSet<Path>();
    var logs = new ArrayList<Log>();
    for (Path file : files) {
      if (!seen.add(file.toAbsolutePath().normalize())) {
        throw new BadInputException(null, "--trace names " + file + " twice");
      }
      logs.add(file.equals(STANDARD_INPUT) ? new Log("<stdin>", true, terminal::in) : Log.of(file));
    }
    return logs;
  }

  private long skew() {
    long picoseconds = skew == null ? 0 : Times.ceiling(skew);
    if (picoseconds > MAX_SKEW) {
      throw new BadInputException(null, "--skew is above the limit of one day");
    }
    return picoseconds;
  }
}
