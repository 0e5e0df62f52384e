package dev.proviso.cli;

import dev.proviso.simulation.setup.Demand;
import dev.proviso.simulation.setup.Scenario;
import dev.proviso.verifier.Workspace;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.rationals.Rational;
import picocli.CommandLine.Option;

/** The options that override the simulation section of the project file. */
final class ScenarioOptions {
  @Option(
      names = "--for",
      paramLabel = "TIME",
      converter = Amounts.Picoseconds.class,
      description = "How long to simulate (default: two hyperperiods).")
  private @Nullable Rational length;

  @Option(
      names = "--demand",
      paramLabel = "wcet|bcet|random",
      description = "How long each simulated job and message takes (default: wcet).")
  private @Nullable Demand demand;

  @Option(names = "--seed", paramLabel = "N", description = "For --demand random (default: 1).")
  private @Nullable Long seed;

  boolean anyGiven() {
    return length != null || demand != null || seed != null;
  }

  Scenario of(Workspace workspace) {
    return Scenario.of(workspace)
        .with(
            Optional.ofNullable(length).map(time -> Scenario.length(time, null)),
            Optional.ofNullable(demand),
            Optional.ofNullable(seed));
  }
}
