package dev.proviso.analyses;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.verifier.Status;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sosy_lab.common.rationals.Rational;

class PipelineTest {
  private static final String CONTRACTS =
      """
      name: first
      outputs: [thread.Priority]
      assumes:
        light: "forall t: thread : t.Compute_Execution_Time.max <= 5 ms"
        modest: "forall t: thread | defined(t.Priority) : t.Priority < 50"
      guarantees:
        positive: "forall t: thread : t.Priority > 0"
      ---
      name: second
      inputs: [thread.Priority]
      outputs: [thread.Criticality]
      ---
      name: unrelated
      outputs: [thread.SEI::SecurityLevel]
      """;

  private final List<String> started = new ArrayList<>();
  private Rig rig;

  @BeforeEach
  void start(@TempDir Path folder) {
    rig =
        new Rig(folder)
            .thread("a", 10, 1)
            .thread("b", 10, 1)
            .contracts(CONTRACTS)
            .analysis("first", writing("Priority", "7"))
            .analysis("second", writing("Criticality", "x.Priority + 1"))
            .analysis("unrelated", writing("SEI::SecurityLevel", "2"));
  }

  private Analysis writing(String property, String formula) {
    return job -> {
      started.add(job.contract().name());
      Facts facts = job.facts();
      return result(
          facts.members("thread").stream()
              .map(t -> job.assign(t, property, facts.value(t, formula)))
              .toList());
    };
  }

  private static Answer result(List<Assignment> values) {
    return new Answer.Result(values, "done", List.of());
  }

  /** The first analysis ended thus; the one behind it did not run, and the unrelated one did. */
  private Rig.Run stopped(String ending) {
    Rig.Run run = rig.run();
    assertThat(run.endings())
        .containsOnly(
            entry("first", ending), entry("second", "skipped"), entry("unrelated", "ran"));
    assertThat(started).contains("unrelated").doesNotContain("second");
    assertThat(run.values("Priority")).isEmpty();
    assertThat(rig.out()).doesNotExist();
    return run;
  }

  @Test
  void eachAnalysisSeesWhatTheEarlierOnesWrote() {
    Rig.Run run = rig.run();

    assertThat(run.values("Criticality")).containsExactly(entry("app.a", "8"), entry("app.b", "8"));
    assertThat(run.verdicts().values()).containsOnly("holds");
    assertThat(run.wrote()).isTrue();
  }

  @Test
  void aViolatedAssumptionStopsItsBranch() {
    rig.thread("a", 10, 6);

    assertThat(stopped("blocked").verdicts()).containsEntry("first/light", "violated");
    assertThat(started).doesNotContain("first");
  }

  @Test
  void anUnknownAssumptionStopsItsBranch() {
    rig.contracts(CONTRACTS.replace("t.Compute_Execution_Time.max", "t.Dispatch_Jitter"));

    assertThat(stopped("blocked").verdicts()).containsEntry("first/light", "unknown");
  }

  @Test
  void aBrokenGuaranteeDropsTheOutputs() {
    rig.analysis("first", writing("Priority", "0"));

    assertThat(stopped("rejected").verdicts()).containsEntry("first/positive", "violated");
  }

  @Test
  void anUndeclaredOutputIsRefused() {
    rig.analysis("first", writing("Criticality", "1"));

    assertThat(stopped("unknown").told())
        .contains("Criticality for app.a, which is not among the outputs");
  }

  @Test
  void anOutputOfTheWrongTypeIsRefused() {
    rig.analysis("first", writing("Priority", "true"));

    assertThat(stopped("unknown").told()).contains("it must be a whole number");
  }

  @Test
  void anOutputThatIsLeftOutIsNamed() {
    rig.analysis(
        "first",
        job ->
            result(
                List.of(
                    job.assign(
                        job.model().find("app.a").orElseThrow(),
                        "Priority",
                        new Value.Num(Rational.ONE)))));

    assertThat(stopped("unknown").told()).contains("it did not write Priority for app.b");
  }

  @Test
  void aCrashIsUnknown() {
    rig.analysis(
        "first",
        job -> {
          throw new IllegalStateException("no luck");
        });

    Rig.Run run = stopped("unknown");

    assertThat(run.told()).contains("it crashed", "no luck");
    assertThat(run.result().status(Status.PASSED)).isEqualTo(Status.UNDECIDED);
  }

  @Test
  void noResultIsAFailure() {
    rig.analysis("first", job -> new Answer.NoResult("none", List.of()));

    assertThat(stopped("no-result").result().status(Status.PASSED)).isEqualTo(Status.FAILED);
  }

  @Test
  void anAssumptionThatAnOutputUndoesKeepsTheModelFromBeingWritten() {
    Rig.Run run = rig.analysis("first", writing("Priority", "60")).run();

    assertThat(run.endings().values()).containsOnly("ran");
    assertThat(run.verdicts()).containsEntry("first/modest", "violated");
    assertThat(rig.out()).doesNotExist();
  }

  @Test
  void aContractWithNothingBehindItNeedsItsOutputsInTheModel() {
    rig.contracts("{name: by-hand, outputs: [thread.Priority]}");
    assertThat(rig.run().told()).startsWith("unknown: it has no command to run");

    assertThat(rig.property("Priority => 1").run().endings())
        .containsExactly(entry("by-hand", "checked"));
  }

  @Test
  void aRunNeedsASelection(@TempDir Path other) {
    assertThatThrownBy(() -> new Rig(other).run())
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("no analysis is selected");
  }
}
