package dev.proviso.analyses.realtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.proviso.analyses.Rig;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SchedulabilityTest {
  private static final String UNTRUSTED = "Enforcement::Untrusted => true";
  private static final String BUDGET = "Enforcement::Budget_Enforced => true";

  private Rig rig;

  @BeforeEach
  void bindEverythingToOneProcessor(@TempDir Path folder) {
    rig = new Rig(folder).processor("cpu", "RMS").bind("app", "cpu");
  }

  private Map<String, String> responses() {
    return rig.run("schedulability").values("Response_Time");
  }

  @ParameterizedTest
  @CsvSource({"RMS, 2, 5, 18", "DMS, 5, 3, 18", "HPF, 10, 3, 8", "EDF, 5, 3, 18"})
  void eachProtocolRanksInItsOwnWay(String protocol, int a, int b, int c) {
    rig.processor("cpu", protocol)
        .thread("a", 10, 2, "Priority => 1")
        .thread("b", 20, 3, "Priority => 3", "Deadline => 6 ms")
        .thread("c", 40, protocol.equals("HPF") ? 5 : 11, "Priority => 2");

    assertThat(responses().values())
        .containsExactly("0 ps .. " + a + " ms", "0 ps .. " + b + " ms", "0 ps .. " + c + " ms");
  }

  @Test
  void threadsOfEqualPriorityWaitForEachOther() {
    rig.processor("cpu", "HPF")
        .thread("a", 10, 2, "Priority => 1")
        .thread("b", 30, 5, "Priority => 1");

    assertThat(responses().values()).containsExactly("0 ps .. 7 ms", "0 ps .. 7 ms");
  }

  @Test
  void aSlowClockStretchesTheTimeAndTheBoundIsRoundedUp() {
    rig.processor("cpu", "RMS", "Proviso_Scheduling::Speed => 0.3").thread("a", 10, 1);

    assertThat(responses()).containsExactly(entry("app.a", "0 ps .. 3333333334 ps"));
  }

  @Test
  void aMissedDeadlineIsAFailure() {
    Rig.Run run = rig.thread("a", 10, 5).thread("b", 14, 6).run("schedulability");

    assertThat(run.told()).startsWith("no-result: a deadline can be missed").endsWith("for app.b");
    assertThat(run.wrote()).isFalse();
  }

  @Test
  void offsetsCanKeepThreadsOutOfEachOthersWay() {
    rig.thread("a", 10, 4, "Deadline => 5 ms")
        .thread("b", 20, 4, "Deadline => 5 ms", "Dispatch_Offset => 3 ms");
    assertThat(responses().values()).containsExactly("0 ps .. 4 ms", "0 ps .. 5 ms");

    rig.thread("b", 20, 4, "Deadline => 5 ms", "Dispatch_Offset => 2 ms");
    assertThat(rig.run("schedulability").told()).startsWith("no-result:");
  }

  /** Neither is late, as a job that has started goes on, but the test lets either go last. */
  @Test
  void aMissThatOffsetsMayAvoidIsUnknown() {
    rig.thread("a", 10, 4, "Deadline => 5 ms")
        .thread("b", 10, 4, "Deadline => 5 ms", "Dispatch_Offset => 3 ms");

    assertThat(rig.run("schedulability").told()).startsWith("unknown:").contains("Dispatch_Offset");
  }

  @Test
  void aFeatureThatIsNotCoveredBlocksIt() {
    Rig.Run run = rig.thread("a", 10, 1, "Dispatch_Jitter => 1 ms").run("schedulability");

    assertThat(run.told())
        .isEqualTo("blocked: it did not run, as the assumption covered is unknown");
  }

  @Test
  void anEnforcersTimeCounts() {
    rig.thread("a", 10, 2, UNTRUSTED, BUDGET, "Enforcement::Enforcer_Time => 1 ms")
        .thread("b", 20, 8);

    assertThat(responses().values()).containsExactly("0 ps .. 3 ms", "0 ps .. 14 ms");
  }

  @Test
  void anUntrustedThreadWithoutAnEnforcerGetsNoResponseTime() {
    rig.thread("a", 10, 2, UNTRUSTED, BUDGET).thread("b", 20, 8);

    assertThat(responses()).containsExactly(entry("app.b", "0 ps .. 10 ms"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"schedulability", "bin-packing", "frequency-scaling"})
  void anUntrustedThreadWithoutABudgetBlocks(String analysis) {
    Rig.Run run = rig.thread("a", 10, 2, UNTRUSTED).run(analysis);

    assertThat(run.endings()).containsExactly(entry(analysis, "blocked"));
    assertThat(run.verdicts()).containsEntry(analysis + "/budgets", "violated");
  }

  @Test
  void aLaterContractCanRelyOnTheResponseTimes() {
    rig.contracts(
            """
            name: quick
            assumes:
              soon: "forall t: thread : t.SEI::Response_Time.max <= 4 ms"
            """)
        .thread("a", 10, 2);

    assertThat(rig.thread("b", 20, 2).run("quick", "schedulability").wrote()).isTrue();
    assertThat(rig.thread("b", 20, 3).run("quick", "schedulability").verdicts())
        .containsEntry("quick/soon", "violated");
  }
}
