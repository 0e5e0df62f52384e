package dev.proviso.simulation;

import static dev.proviso.simulation.Rig.job;
import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.simulation.monitor.Audience;
import dev.proviso.simulation.setup.Scenario;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObservedTimingTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiterString = " | ",
      textBlock =
          """
          0 | release@0 complete@4 release@10 complete@14 | holds | holds
          0 | release@0 complete@4 release@11 complete@14 | violated log1:4 | holds
          1 | release@0 complete@4 release@11 complete@14 | holds | holds
          0 | release@0 complete@4 release@10 complete@16 | holds | violated log1:4
          0 | release@0 complete@4 other@25 | violated log1:2: the trace goes on | holds
          0 | release@0 | holds | unknown
          """)
  void aLogIsHeldToThePeriodsAndDeadlines(
      int tolerance, String events, String periods, String deadlines) {
    Map<String, String> verdicts =
        new Rig(folder)
            .threads("RMS", job(10, 1, 1) + "Deadline => 5 ms;")
            .project("use: observed-timing\nparameters: {release_tolerance: " + tolerance + " ms}")
            .check(
                new LogChecker(
                    Logs.of(Logs.csv("app.t0." + events.replace(" ", " app.t0."))),
                    0,
                    Audience.NONE));
    assertThat(verdicts.get("periods")).startsWith(periods);
    assertThat(verdicts.get("deadlines")).startsWith(deadlines);
  }

  @Test
  void aSimulatedThreadThatNeverCompletesIsNotTakenForAMisspelling() {
    Rig rig =
        new Rig(folder).threads("RMS", job(5, 5, 5), job(10, 1, 1)).project("use: observed-timing");
    assertThat(rig.check(new SimulationChecker(Scenario.DEFAULT, Audience.NONE)).get("deadlines"))
        .startsWith("violated app.t1.complete #1 does not come within 10 ms");
    assertThat(rig.decide("Within(\"app.t1.release\", \"app.t1.done\", 1 ms)").word())
        .isEqualTo("unknown");
  }

  @Test
  void aSimulationWaitsForAnOutputThatItWouldRead() {
    Rig rig =
        new Rig(folder)
            .threads("RMS", job(10, 1, 1))
            .write("scale.yaml", "name: scale\noutputs: [processor.Speed]")
            .project("use: observed-timing\ncontracts: scale.yaml");
    assertThat(rig.check(new SimulationChecker(Scenario.DEFAULT, Audience.NONE)))
        .containsEntry("deadlines", "deferred");
  }
}
