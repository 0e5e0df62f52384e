package dev.proviso.analyses.realtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.proviso.analyses.Rig;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FrequencyScalingTest {
  private static final String SCALING = "frequency-scaling";

  private Rig rig;

  @BeforeEach
  void start(@TempDir Path folder) {
    rig = new Rig(folder);
  }

  @Test
  void eachSpeedIsTheLowestAtWhichAPlayedScheduleIsOnTime() {
    var random = new Random(3);
    var expected = new HashMap<String, String>();
    while (expected.size() < 8) {
      List<Task> tasks = Stream.generate(() -> Ticking.randomTask(random, 0.25)).limit(3).toList();
      if (!isOnTimeAt(100, tasks)) {
        continue;
      }
      String cpu = "cpu" + expected.size();
      rig.processor(cpu, "DMS");
      for (int i = 0; i < tasks.size(); i++) {
        Task task = tasks.get(i);
        rig.thread(
                cpu + "_" + i,
                task.period(),
                task.demand(),
                "Deadline => " + task.deadline() + " ms")
            .bind("app." + cpu + "_" + i, cpu);
      }
      int lowest =
          IntStream.rangeClosed(1, 100).filter(p -> isOnTimeAt(p, tasks)).findFirst().orElseThrow();
      expected.put(cpu, Double.toString(lowest / 100.0));
    }

    Rig.Run run = rig.run(SCALING);

    assertThat(run.values("Speed")).isEqualTo(expected);
    assertThat(run.wrote()).isTrue();
  }

  private static boolean isOnTimeAt(int percent, List<Task> tasks) {
    return Ticking.onTime(
        tasks.stream()
            .map(
                t ->
                    new Task(
                        t.period() * percent,
                        t.deadline() * percent,
                        t.demand() * 100,
                        t.deadline()))
            .toList(),
        false);
  }

  @Test
  void itTakesTheLowestDeclaredLevelAndSaysWhatThatSaves() {
    rig.processor(
            "cpu",
            "RMS",
            "Proviso_Power::Speed_Levels => (1.0, 0.25, 0.5)",
            "Proviso_Power::Dynamic_Power => 8.0 W")
        .thread("a", 10, 3)
        .bind("app", "cpu");

    Rig.Run run = rig.run(SCALING);

    assertThat(run.values("Speed")).containsExactly(entry("cpu", "0.5"));
    assertThat(run.told()).contains("saves 87.5% of its dynamic power (7 W)");
  }

  @Test
  void noDeclaredLevelMayBeFastEnough() {
    rig.processor("cpu", "RMS", "Proviso_Power::Speed_Levels => (0.25)")
        .thread("a", 10, 3)
        .bind("app", "cpu");

    assertThat(rig.run(SCALING).told()).startsWith("no-result:").contains("load 120%");
  }

  @Test
  void anEnforcersTimeCounts() {
    rig.processor("cpu", "RMS")
        .thread(
            "a",
            10,
            3,
            "Enforcement::Untrusted => true",
            "Enforcement::Budget_Enforced => true",
            "Enforcement::Enforcer_Time => 1 ms")
        .bind("app", "cpu");

    Rig.Run run = rig.run(SCALING);

    assertThat(run.values("Speed")).containsExactly(entry("cpu", "0.4"));
    assertThat(run.wrote()).isTrue();
  }

  @Test
  void offsetsAllowALowerSpeed() {
    rig.processor("cpu", "DMS")
        .thread("a", 20, 2, "Deadline => 4 ms")
        .thread("b", 20, 2, "Deadline => 5 ms", "Dispatch_Offset => 10 ms")
        .bind("app", "cpu");

    Rig.Run run = rig.run(SCALING);

    assertThat(run.values("Speed")).containsExactly(entry("cpu", "0.5"));
    assertThat(run.wrote()).isTrue();
  }

  /** At full speed, b has ended when a is released. At the lower speed, a interrupts it. */
  @Test
  void aLowerClockThatUndoesItsOwnAssumptionIsNotWritten() {
    rig.processor("cpu", "RMS", "Proviso_Power::Speed_Levels => (0.5, 1.0)")
        .thread("a", 20, 2, "Dispatch_Offset => 5 ms")
        .thread("b", 40, 4, "Deadline => 19 ms")
        .bind("app", "cpu");

    Rig.Run run = rig.run(SCALING);

    assertThat(run.endings()).containsExactly(entry(SCALING, "ran"));
    assertThat(run.verdicts()).containsEntry(SCALING + "/deadline-monotonic", "violated");
    assertThat(rig.out()).doesNotExist();
  }

  @Test
  void anOldSpeedThatIsTooLowIsReplaced() {
    rig.processor("p", "RMS", "Proviso_Scheduling::Speed => 0.5")
        .thread("a", 10, 4)
        .thread("b", 10, 4)
        .bind("app", "p");

    assertThat(rig.run(SCALING).values("Speed")).containsEntry("p", "0.8");
  }
}
