package dev.proviso.analyses.packing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.proviso.analyses.Rig;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BinPackingTest {
  private static final String PACKING = "bin-packing";
  private static final String ON_P = "(reference (p))";
  private static final String ON_Q = "(reference (q))";

  private Rig rig;

  @BeforeEach
  void startWithTwoProcessors(@TempDir Path folder) {
    rig = new Rig(folder).processor("p", "RMS").processor("q", "RMS");
  }

  private Map<String, String> bindings() {
    return rig.run(PACKING).values("Actual_Processor_Binding");
  }

  @Test
  void itKeepsBindingsAlreadyMadeAndAllowedOnes() {
    rig.thread("a", 10, 1)
        .thread("b", 10, 1)
        .thread("c", 10, 9)
        .bind("app.a", "q")
        .property("Allowed_Processor_Binding => " + ON_Q + " applies to app.b");

    assertThat(bindings())
        .containsExactly(entry("app.a", ON_Q), entry("app.b", ON_Q), entry("app.c", ON_P));
  }

  @Test
  void aThreadStaysOnItsVirtualProcessorAndNoOtherJoinsIt() {
    rig.part("guest", "virtual processor { Scheduling_Protocol => (EDF); }")
        .bind("guest", "p")
        .thread("a", 10, 1)
        .thread("b", 10, 1)
        .bind("app.a", "guest");

    assertThat(bindings())
        .containsExactly(entry("app.a", "(reference (guest))"), entry("app.b", ON_Q));
  }

  @Test
  void itKeepsToAnAllowedClass() {
    rig.part("q", "processor Fast { Scheduling_Protocol => (RMS); }")
        .thread("a", 10, 1)
        .thread("b", 10, 1)
        .property("Allowed_Processor_Binding_Class => (classifier (Test::Fast)) applies to app");

    assertThat(bindings().values()).containsExactly(ON_Q, ON_Q);
  }

  @Test
  void eachProcessorHasTheTestOfItsOwnProtocol() {
    rig.thread("full", 10, 10).thread("a", 10, 5).thread("b", 14, 7);
    assertThat(rig.run(PACKING).told()).startsWith("no-result: no packing exists");

    rig.processor("q", "EDF");
    assertThat(bindings())
        .containsExactly(entry("app.full", ON_P), entry("app.a", ON_Q), entry("app.b", ON_Q));
  }

  @Test
  void itFindsAPackingThatFirstFitMisses() {
    int[] demands = {44, 44, 32, 32, 24, 24};
    for (int i = 0; i < demands.length; i++) {
      rig.thread("t" + i, 100, demands[i]);
    }

    assertThat(rig.run(PACKING).told()).contains("p, load 100%", "q, load 100%");
  }

  @Test
  void theStandardNotCollocatedSeparatesItsTargets() {
    rig.thread("a", 10, 1)
        .thread("b", 10, 1)
        .thread("c", 10, 8)
        .property("Not_Collocated => [Targets => (reference (app.a), reference (app.b));]");

    Map<String, String> bindings = bindings();

    assertThat(Set.of(ON_P, ON_Q))
        .containsExactlyInAnyOrder(bindings.get("app.a"), bindings.get("app.b"));
  }

  @Test
  void aClashNamesItsThreadsAndConstraintsAndNoOthers() {
    rig.thread("a", 10, 1)
        .thread("b", 10, 1)
        .thread("c", 10, 1)
        .thread("bystander", 10, 1)
        .property(
            "Proviso_Scheduling::Not_Colocated => (reference (app.b), reference (app.c)) applies to app.a")
        .property("Allowed_Processor_Binding => " + ON_P + " applies to app.b")
        .bind("app.c", "q");

    assertThat(rig.run(PACKING).told())
        .startsWith("no-result: no packing exists")
        .contains(
            "app.a: load 10%; apart from app.b, app.c",
            "app.b: load 10%; only on p (Allowed_Processor_Binding)",
            "app.c: load 10%; only on q (Actual_Processor_Binding)")
        .doesNotContain("bystander");
  }

  @Test
  void moreSecurityLevelsThanProcessorsIsAShortage() {
    for (int level = 0; level < 3; level++) {
      rig.thread("t" + level, 10, 1, "SEI::SecurityLevel => " + level);
    }

    assertThat(rig.run("secure-allocation", PACKING).told())
        .contains("3 threads in 3 groups that must be kept apart need 3 processors");
  }

  @Test
  void anEnforcersTimeCounts() {
    for (String name : new String[] {"a", "b", "c"}) {
      rig.thread(
          name, 10, 5, "Enforcement::Untrusted => true", "Enforcement::Budget_Enforced => true");
    }
    assertThat(rig.run(PACKING).wrote()).isTrue();

    rig.property("Enforcement::Enforcer_Time => 1 ms applies to app.a, app.b");
    assertThat(rig.run(PACKING).endings()).containsExactly(entry(PACKING, "no-result"));
  }

  @Test
  void aProcessorThatIsNotCoveredMakesAFailureUnknown() {
    rig.processor("q", "RMS", "Preemptive_Scheduler => false").thread("a", 10, 6);
    assertThat(bindings()).containsExactly(entry("app.a", ON_P));

    assertThat(rig.thread("b", 10, 6).run(PACKING).told())
        .startsWith("unknown:")
        .contains("q is not used");
  }

  /** Every demand is even and each processor has an odd capacity, which no bound here sees. */
  @Test
  void givingUpIsUnknown() {
    int left = 8 * 1001;
    for (int t = 0; t < 39; t++) {
      rig.processor("cpu" + t % 6, "RMS").thread("t" + t, 1001, 162 + 2 * t);
      left -= 162 + 2 * t;
    }
    rig.thread("last", 1001, left)
        .check(check -> check.withTools(check.tools().withTimeout(Duration.ofMillis(300))));

    assertThat(rig.run(PACKING).told())
        .isEqualTo("unknown: it reached the time limit; raise --timeout");
  }

  @Test
  void aSpeedThatNoAnalysisReplacesCounts() {
    rig.thread("a", 10, 8)
        .property("Proviso_Scheduling::Speed => 0.5 applies to p")
        .bind("app.a", "p");
    assertThat(rig.run(PACKING).told()).startsWith("unknown:").contains("late at the Speed of p");
    assertThat(rig.run(PACKING, "frequency-scaling").values("Speed")).containsEntry("p", "0.8");

    rig.processor("q", "RMS", "Proviso_Scheduling::Speed => 0.5");
    assertThat(rig.run(PACKING).told()).startsWith("no-result:");
  }

  @Test
  void aThreadLimitIsNeverExceeded() {
    rig.thread("a", 10, 1).thread("b", 10, 1).property("Thread_Limit => 1 applies to p, q");
    assertThat(bindings().values()).containsExactlyInAnyOrder(ON_P, ON_Q);

    assertThat(rig.thread("c", 10, 1).run(PACKING).told())
        .startsWith("unknown:")
        .contains("Thread_Limit");
  }

  @Test
  void timesForAnotherProcessorAreNotTakenAsTheyStand() {
    rig.thread("a", 10, 1, "Reference_Processor => classifier (Test::Fast)").bind("app.a", "p");
    assertThat(rig.run(PACKING).told()).startsWith("unknown:").contains("Reference_Processor");
    assertThat(rig.run("schedulability").told())
        .startsWith("unknown:")
        .contains("Reference_Processor");

    rig.part("p", "processor Fast { Scheduling_Protocol => (RMS); }");
    assertThat(rig.run(PACKING, "schedulability").wrote()).isTrue();
  }
}
