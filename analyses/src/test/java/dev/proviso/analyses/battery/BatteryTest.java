package dev.proviso.analyses.battery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.proviso.analyses.Rig;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BatteryTest {
  /** It needs 2 cells in series and 1 in parallel. */
  private static final String PACK =
      """
      device {
        Proviso_Battery::Is_Multicell_Battery => true;
        Proviso_Battery::Cell_Rows => 1;
        Proviso_Battery::Cell_Cols => 6;
        Proviso_Power::Required_Voltage => 7.0 V;
        Proviso_Power::Required_Current => 9000.0 mA;
        Proviso_Power::Base_Load => 41.0 W;
        Proviso_Power::Cell_Voltage => 3.6 V;
        Proviso_Power::Cell_Current => 10.0 A;
        Proviso_Power::Cell_Resistance => 45.0 mOhm;
        Proviso_Power::Cell_Thermal_Resistance => 9.0 K_per_W;
        Proviso_Power::Neighbour_Coupling => 0.3;
        Proviso_Power::Ambient_Temperature => 25.0 degC;
        Proviso_Power::Temperature_Limit => 60.0 degC;
      }""";

  private Rig rig;

  @BeforeEach
  void start(@TempDir Path folder) {
    rig = new Rig(folder).part("pack", PACK);
  }

  private Rig processorAt(double speed) {
    return rig.processor(
        "cpu",
        "RMS",
        "Proviso_Scheduling::Speed => " + speed,
        "Proviso_Power::Static_Power => 1.0 W",
        "Proviso_Power::Dynamic_Power => 20.0 W");
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.2, 0.7, 1.0})
  void aWeightIsTheMarginAtWhichAHeatedCellSettles(double speed) {
    Rig.Run run = processorAt(speed).run("thermal-runaway");

    double amperes = (41 + 1 + 20 * Math.pow(speed, 3)) / 7.2;
    for (int neighbours = 0; neighbours < 4; neighbours++) {
      double heat = amperes * amperes * 0.045 * (1 + 0.3 * neighbours);
      double celsius = 25;
      for (int second = 0; second < 20_000; second++) {
        celsius += (heat - (celsius - 25) / 9) / 40;
      }
      assertThat(run.values("K" + neighbours))
          .containsExactly(entry("pack", Long.toString((long) Math.floor(60 - celsius))));
    }
  }

  @Test
  void aLoadBeyondTheCellsIsAFailure() {
    processorAt(1).property("Proviso_Power::Base_Load => 60.0 W applies to pack");

    assertThat(rig.run("thermal-runaway").told())
        .startsWith("no-result:")
        .contains("above Cell_Current");
  }

  @Test
  void aMissingParameterIsNamed() {
    assertThat(rig.processor("cpu", "RMS").run("thermal-runaway").told())
        .startsWith("unknown:")
        .contains("Static_Power", "cpu");
  }

  private Rig.Run schedule(int... weights) {
    IntStream.range(0, 4)
        .forEach(
            i ->
                rig.property(
                    "Proviso_Battery::K%d => %d applies to pack".formatted(i, weights[i])));
    return rig.run("battery-scheduling");
  }

  /**
   * In one row, a fixed group has two cells with one neighbour, and the rest have two. A packed
   * pair can also be far apart, so that neither has a neighbour.
   */
  @ParameterizedTest
  @CsvSource({"1, 1, GPWRR", "-1, 1, FGWRR"})
  void itPicksTheFreestSchedulerThatStaysCool(int alone, int paired, String scheduler) {
    assertThat(choice(schedule(alone, paired, -9, -9))).containsExactly(scheduler, "2", "1");
  }

  /** Two groups of two can have the weights -1, -1, -1, -1; one of three has -1, 2, -1. */
  @Test
  void itUsesMoreCellsWhereTheFewestOverheat() {
    assertThat(choice(schedule(-9, -1, 2, -9))).containsExactly("FGWRR", "3", "1");
  }

  private static List<String> choice(Rig.Run run) {
    assertThat(run.wrote()).isTrue();
    return Stream.of("Bat_Scheduler", "Serial_Req", "Paral_Req")
        .map(p -> run.values(p).get("pack"))
        .toList();
  }

  @Test
  void theCurrentSetsTheGroupsInParallel() {
    rig.property("Proviso_Power::Required_Current => 20.5 A applies to pack");

    assertThat(schedule(0, 0, 0, 0).values("Paral_Req")).containsExactly(entry("pack", "3"));
  }

  @Test
  void everyWiringMayOverheat() {
    rig.property("Proviso_Power::Max_Voltage => 8.0 V applies to pack");

    assertThat(schedule(-1, -1, -1, -1).told())
        .startsWith("no-result: every wiring of pack")
        .doesNotContain("3 in series");
  }

  @Test
  void thePackMayBeTooSmall() {
    rig.property("Proviso_Power::Required_Voltage => 22.0 V applies to pack");

    assertThat(schedule(0, 0, 0, 0).told()).startsWith("no-result: pack needs 7 cells in series");
  }

  @Test
  void weightsForTheSmallestWiringDoNotRuleOutLargerOnes() {
    processorAt(1).property("Proviso_Power::Temperature_Limit => 40.0 degC applies to pack");

    assertThat(rig.run("thermal-runaway", "battery-scheduling").told())
        .contains("unknown: no wiring of pack stays cool with the weights of the smallest");
  }
}
