package dev.proviso.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.logic.term.Term;
import dev.proviso.report.text.TextReport;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.Inputs;
import dev.proviso.verifier.Verifier;
import dev.proviso.verifier.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextReportTest {
  @TempDir private Path folder;

  @Test
  void aViolationShowsTheFormulaTheRiskTheComponentAndEachValueWithItsLine() throws IOException {
    String rules =
        """
        name: timing
        assumes:
          implicit:
            formula: "forall t: thread : t.Period = t.Deadline"
            if-false: The wrong windows are studied.
        guarantees:
          periodic: "forall t: thread : t.Period > 0"
        """;
    assertThat(
            TextReport.of(Example.report(folder, Example.MODEL, rules), false)
                .replace(folder + "/", ""))
        .isEqualTo(
            """
            Plane::Top.impl: 1 analysis

            1. timing
               violated   assumes implicit     for app.slow
               holds      guarantees periodic

            Violated: timing assumes implicit  rules.yaml:3
              Formula   forall t: thread : t.Period = t.Deadline
              If false  The wrong windows are studied.

              False for t = app.slow  model.aadl:9
                app.slow.Period   = 19 ms  model.aadl:10
                app.slow.Deadline = 18 ms  model.aadl:11

            Failed. 2 clauses: 1 violated, 1 holds.
            """);
  }

  @Test
  void whatIsNoProofIsNamedAndNotCountedAsOne() throws IOException {
    assertThat(text(Example.MODEL, Example.EVERY_VERDICT))
        .contains(
            "2. timing after ranking",
            "vacuous assumes buses",
            "unknown assumes stacks",
            "holds assumes ranked follows from ranking/positive",
            "deferred assumes low",
            "The guarantees allow an output that makes it false for t = app.",
            "(not written yet)",
            "on trust measured: Execution times were measured on the target.",
            "7 clauses: 1 violated, 1 unknown, 2 deferred, 1 vacuous, 2 hold. 1 assumption taken on trust.");
  }

  @Test
  void aStrictCheckSaysWhyAVacuousClauseFails() throws IOException {
    Report report =
        Example.report(
            folder, Example.MODEL, Example.assuming("forall b: bus : false"), "strict: true");
    assertThat(Example.text(report, folder))
        .contains("fails because the check is strict", "Failed.");
  }

  @Test
  void aWitnessNamesItsMode() throws IOException {
    String modal =
        Example.MODEL
            .replace(
                "Deadline => 18 ms;",
                "Deadline => 18 ms in modes (landing), 19 ms in modes (cruise);")
            .replace(
                "thread Task end", "thread Task modes cruise: initial mode; landing: mode; end");
    assertThat(text(modal, Example.assuming("forall t: thread : t.Period = t.Deadline")))
        .contains("False for t = app.slow, app.slow in mode landing");
  }

  @Test
  void manyFindingsAreCutUnlessAllAreAskedFor() throws IOException {
    Report report =
        Example.report(
            folder, Example.crowd(9), Example.assuming("forall t: thread : t.Period = t.Deadline"));
    assertThat(TextReport.of(report, false))
        .contains("app.slow[3]", "And 6 more.")
        .doesNotContain("app.slow[4]");
    assertThat(TextReport.of(report, new TextReport.Style(false, true)))
        .contains("app.slow[9].Deadline")
        .doesNotContain("And ");
  }

  @Test
  void aRunIsToldInTheModelsNamesAndUnitsWithItsBreakingStepMarked() throws IOException {
    String text =
        text(
            Example.MODEL,
            Example.assuming(
                "forall a: thread, b: thread | a != b : G(CanPreempt(a, b) => a.Deadline <= b.Deadline)"));
    assertThat(text)
        .contains(
            "In words For every thread a and thread b where a != b: in every run, at every moment, if a runs and outranks the waiting b, then a.Deadline <= b.Deadline.")
        .contains("False for a = app.slow, b = app.fast", "Running Ready", " steps ...")
        .containsPattern(
            "> \\d+ ms app.slow app.fast app.slow runs and outranks the waiting app.fast: this breaks the clause");
  }

  @Test
  void aRunOfABatteryEndsWithAPictureOfItsCells() throws IOException {
    assertThat(text(Example.BATTERY, Example.assuming("forall b: battery : G(TN(b, 0) = 6)")))
        .contains(
            "TN(pack, 0): cells of pack with 0 thermal neighbours",
            "# discharging",
            "# # # # # # . . . . . .");
  }

  @Test
  void colourComesOnlyOnRequestAndNeverFromTheUsersText() throws IOException {
    Report report = Example.report(folder, Example.MODEL, Example.HOSTILE_CONTRACT);
    assertThat(TextReport.of(report, false))
        .doesNotContain("\u001b", "\u0007", "\u202e", "\nholds")
        .contains("<U+001B>[31m", "😀");
    assertThat(TextReport.of(report, true))
        .contains("\u001b[1;31mviolated\u001b[0m")
        .doesNotContain("\u001b[31m");
  }

  @Test
  void aSurveySortsTheAnalysesAndSaysHowToSeeMore() throws IOException {
    assertThat(text(Example.MODEL, ""))
        .containsSubsequence(
            "Cannot be trusted on this model",
            "thread-safety implicit-deadlines is false for app.slow",
            "Do not apply",
            "no battery",
            "--only ")
        .doesNotContain("Formula");
  }

  @Test
  void aSurveyTellsAMissingValueFromAWrongOne() throws IOException {
    assertThat(text(Example.MODEL, ""))
        .containsSubsequence(
            "Can be trusted on this model bin-packing its 2 assumptions hold",
            "Need values that the model does not give",
            "secure-allocation no SecurityLevel for app.fast, app.slow ");
  }

  @Test
  void findingsThatWereCutOffAreNotCounted() throws IOException {
    String claim = Example.assuming("forall t: thread : t.Period = t.Deadline");
    assertThat(text(Example.crowd(9), claim)).contains("for app.slow[1], app.slow[2] and 7 more");
    Workspace workspace = Workspace.open(Inputs.of(folder));
    try (var verifier = new Verifier(workspace.vocabulary(), CheckOptions.defaults())) {
      assertThat(Example.text(Report.of(verifier.check(workspace), false), folder))
          .contains("for app.slow[1], app.slow[2] and others", "There may be more");
    }
  }

  @Test
  void aRunComesWithTheValuesThatShapedItAndADefaultWithItsSource() throws IOException {
    assertThat(
            text(
                Example.MODEL,
                Example.assuming("forall t: thread | t.Deadline < 17 ms : G !Running(t)")))
        .contains(
            "app.fast.Deadline = 16 ms (default) app.fast.Period = 16 ms model.aadl:8",
            "cpu.Scheduling_Protocol = (EDF) model.aadl:18",
            "app.fast.Compute_Execution_Time = 1 ms .. 2 ms model.aadl:8");
  }

  @Test
  void aContractWithoutClausesIsNoPass() throws IOException {
    assertThat(text(Example.MODEL, "name: empty")).endsWith("Undecided. Nothing was checked. ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " :: ",
      value = {
        "G !Late(t) :: in every run, it never happens that t is past its deadline",
        "G F Running(t) :: in every run, again and again, for ever, t runs",
        "F G Ready(t) :: in every run, from some moment on, for ever, t has an unfinished job",
        "G(Ready(t) => F Running(t)) :: in every run, at every moment, if t has an unfinished job, then at once or later t runs",
        "G(Running(t) => G !Late(t)) :: in every run, at every moment, if t runs, then from then on it never happens that t is past its deadline",
        "(G Running(t)) || Late(t) :: in every run, (at every moment, t runs) or t is past its deadline",
        "Ready(t) U Running(t) :: in every run, t has an unfinished job until t runs, which must come"
      })
  void aTemporalFormulaIsPutIntoWords(String formula, String words) throws IOException {
    Files.writeString(folder.resolve("model.aadl"), Example.MODEL);
    Term term = Workspace.open(Inputs.of(folder)).formula("forall t: thread : " + formula);
    assertThat(Paraphrase.of(term)).contains("For every thread t: " + words + ".");
  }

  private String text(String model, String contracts) throws IOException {
    return Example.text(Example.report(folder, model, contracts), folder);
  }
}
