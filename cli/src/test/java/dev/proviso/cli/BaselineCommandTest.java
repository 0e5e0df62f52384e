package dev.proviso.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.report.accept.BaselineFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineCommandTest {
  private static final String SCHEDULED =
      """
      package Plane public
        thread Task properties Dispatch_Protocol => Periodic; end Task;
        process App end App;
        process implementation App.impl subcomponents
          a: thread Task { Period => 10 ms; Compute_Execution_Time => 1 ms .. 7 ms; };
          b: thread Task { Period => 20 ms; Compute_Execution_Time => 1 ms .. 8 ms; };
        end App.impl;
        processor Cpu properties Scheduling_Protocol => (RMS); end Cpu;
        system Top end Top;
        system implementation Top.impl subcomponents app: process App.impl; cpu: processor Cpu;
          properties Actual_Processor_Binding => (reference (cpu)) applies to app;
        end Top.impl;
      end Plane;
      """;

  @TempDir private Path folder;
  private Path baseline;

  @BeforeEach
  void recordTheFindings() throws IOException {
    CheckCommandTest.writeProject(folder, CheckCommandTest.IMPLICIT);
    baseline = folder.resolve("baseline.json");
    Invocation recorded = Invocation.of("baseline", folder, "--output", baseline);
    assertThat(recorded.exitCode()).isEqualTo(0);
    assertThat(recorded.err()).contains("Recorded 6 findings");
  }

  @Test
  void knownFindingsPassWhereverTheirLinesMoveAndAreStillShown() throws IOException {
    Invocation check = checkAfter("package Plane", "-- moved\n\npackage Plane");
    assertThat(check.exitCode()).isEqualTo(0);
    assertThat(check.out()).contains("accepted", "in the baseline").doesNotContain("hold", "stale");
  }

  @Test
  void aNewFindingFailsAndIsTheOneShown() throws IOException {
    String recorded = Files.readString(baseline);
    Invocation check = checkAfter("[5]", "[6]");
    assertThat(check.exitCode()).isEqualTo(1);
    assertThat(check.out()).containsOnlyOnce("False for").contains("False for t = app.many[6]");
    assertThat(baseline).hasContent(recorded);
  }

  @Test
  void aFindingWhoseValuesChangeIsNew() throws IOException {
    Invocation check = checkAfter("15 ms", "5 ms");
    assertThat(check.exitCode()).isEqualTo(1);
    assertThat(check.out()).contains("is now violated for t = app.a with other values");
  }

  @Test
  void aMendedFindingIsFlaggedAsStale() throws IOException {
    Invocation check = checkAfter("15 ms", "20 ms");
    assertThat(check.exitCode()).isEqualTo(0);
    assertThat(check.out())
        .contains(
            "baseline.json:4: stale baseline entry: rules assumes claim is no longer violated for t = app.a");
  }

  @Test
  void aBaselineNeverCoversWhatIsUnknown() throws IOException {
    assertThat(checkAfter("b: thread Task { Deadline => 20 ms; }", "b: thread").exitCode())
        .isEqualTo(3);
    Invocation again = Invocation.of("baseline", folder, "--output", baseline);
    assertThat(again.exitCode()).isEqualTo(3);
    assertThat(again.err()).contains("No baseline covers what is unknown", "app.b");
    assertThat(check().exitCode()).isEqualTo(3);
  }

  @Test
  void aClauseThatIsOneFindingFailsWhenAFurtherComponentBreaksIt() throws IOException {
    CheckCommandTest.writeProject(
        folder, "forall p: process : forall t: thread : t.Period = t.Deadline");
    assertThat(Invocation.of("baseline", folder, "--output", baseline).exitCode()).isEqualTo(0);
    assertThat(check().exitCode()).isEqualTo(0);
    assertThat(checkAfter("[5]", "[6]").exitCode()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "count(t: thread | t.Deadline < 20 ms) = 0",
        "forall p: process : forall t: thread : t.Period = t.Deadline",
        "!(exists t: thread : t.Deadline < 20 ms)"
      })
  void aMendedComponentDoesNotMakeRoomForAnother(String formula) throws IOException {
    CheckCommandTest.writeProject(folder, formula);
    String swap =
        "app: process App.impl; properties Deadline => 20 ms applies to app.many[%d]; end";
    checkAfter("app: process App.impl; end", swap.formatted(4));
    assertThat(Invocation.of("baseline", folder, "--output", baseline).exitCode()).isEqualTo(0);
    assertThat(check().exitCode()).isEqualTo(0);
    assertThat(checkAfter("app: process App.impl; end", swap.formatted(5)).exitCode()).isEqualTo(1);
  }

  @Test
  void aRunIsNewWhenAnInterferingThreadChanges() throws IOException {
    CheckCommandTest.writeProject(folder, "forall t: thread : G !Late(t)");
    Files.writeString(folder.resolve("model.aadl"), SCHEDULED);
    assertThat(Invocation.of("baseline", folder, "--output", baseline).err())
        .contains("Recorded 1 finding");
    assertThat(check().exitCode()).isEqualTo(0);
    Files.writeString(folder.resolve("model.aadl"), SCHEDULED.replace("7 ms", "9 ms"));
    assertThat(check().exitCode()).isEqualTo(1);
  }

  @Test
  void aFindingOnATraceIsNeverAccepted() throws IOException {
    Files.writeString(folder.resolve("model.aadl"), SCHEDULED);
    Files.writeString(folder.resolve("proviso.yaml"), "use: [observed-timing]\n");
    Invocation recorded = Invocation.of("baseline", folder, "--simulate", "--output", baseline);
    assertThat(recorded.exitCode()).isEqualTo(1);
    assertThat(recorded.err()).contains("Recorded 0 findings", "Not recorded");
    assertThat(Invocation.of("check", folder, "--simulate", "--baseline", baseline).exitCode())
        .isEqualTo(1);
  }

  @Test
  void aMissingBaselineIsAnErrorAndIsNotCreated() throws IOException {
    Files.delete(baseline);
    assertThat(check().exitCode()).isEqualTo(2);
    assertThat(baseline).doesNotExist();
  }

  @Test
  void aBaselineSavedOnWindowsReadsTheSame() throws IOException {
    Files.writeString(baseline, "\uFEFF" + Files.readString(baseline).replace("\n", "\r\n"));
    assertThat(check().exitCode()).isEqualTo(0);
  }

  @Test
  void aBaselineOfAnotherVersionIsRefused() throws IOException {
    Files.writeString(baseline, Files.readString(baseline).replace("\": 1", "\": 2"));
    assertThat(check().err()).contains("baseline.json:2:", "version 2");
  }

  @Test
  void aBaselineThatIsCutOffAnywhereIsRefusedWithAPlace() throws IOException {
    String whole = Files.readString(baseline).strip();
    for (int length = 0; length < whole.length(); length++) {
      Files.writeString(baseline, whole.substring(0, length));
      assertThatThrownBy(() -> BaselineFile.read(baseline))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("baseline.json:");
    }
  }

  private Invocation checkAfter(String text, String replacement) throws IOException {
    Files.writeString(
        folder.resolve("model.aadl"), CheckCommandTest.MODEL.replace(text, replacement));
    return check();
  }

  private Invocation check() {
    return Invocation.of("check", folder, "--baseline", baseline);
  }
}
