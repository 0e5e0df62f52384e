package dev.proviso.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.Value;
import dev.proviso.analyses.RunResult;
import dev.proviso.logic.contract.Contract;
import dev.proviso.report.html.HtmlReport;
import dev.proviso.report.json.JsonReport;
import dev.proviso.verifier.CheckResult;
import dev.proviso.verifier.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sosy_lab.common.rationals.Rational;
import tools.jackson.databind.JsonNode;

/** What a run of the analyses adds to each format. */
class RunReportTest {
  private static final String RULES = Example.assuming("forall t: thread : t.Period > 0");

  @TempDir private Path folder;

  @Test
  void anAnalysisThatFindsNoResultFailsEveryFormatThoughItsClausesHold() throws Exception {
    Report report = ended(RunResult.Ending.NO_RESULT, Optional.empty());
    assertThat(report.status()).isEqualTo(Status.FAILED);
    assertThat(Example.text(report, folder))
        .contains(
            "no-result the summary a detail",
            "No model was written.",
            "Failed.",
            "0 of 1 analysis finished");
    assertThat(json(report).get("root").isNull()).isTrue();
    assertThat(json(report).at("/analyses/0/ending").asString()).isEqualTo("no-result");
    assertThat(SarifReportTest.run(report).get("results").findValuesAsString("level"))
        .containsExactly("error");
    assertThat(JunitReportTest.find(report, "//testcase[@name='runs']/failure"))
        .contains("a detail");
    assertThat(Example.written(out -> HtmlReport.write(out, report)))
        .contains("analysis failed", "a detail");
  }

  @Test
  void anAnalysisThatGivesUpIsNoPass() throws Exception {
    Report report = ended(RunResult.Ending.UNKNOWN, Optional.empty());
    assertThat(report.status()).isEqualTo(Status.UNDECIDED);
    assertThat(SarifReportTest.run(report).at("/invocations/0/executionSuccessful").asBoolean(true))
        .isFalse();
    assertThat(JunitReportTest.find(report, "/*/@errors")).isEqualTo("1");
  }

  @Test
  void aFinishedRunSaysWhatItWroteAndWhere() throws Exception {
    Report report =
        ended(
            RunResult.Ending.RAN,
            Optional.of(new RunResult.Written(Path.of("out.aadl"), "Out::Top.impl")));
    String wrote = "Wrote 1 value to out.aadl, whose root is Out::Top.impl.";
    assertThat(Example.text(report, folder)).contains(wrote, "Passed.");
    assertThat(json(report).get("root").asString()).isEqualTo("Out::Top.impl");
    assertThat(json(report).at("/outputs/0").toString())
        .isEqualTo(
            "{\"analysis\":\"rules\",\"path\":\"app.slow\",\"property\":\"Deadline\",\"value\":7000000000}");
    assertThat(SarifReportTest.run(report).get("invocations").toString()).contains(wrote);
    assertThat(JunitReportTest.find(report, "/*")).contains(wrote);
    assertThat(Example.written(out -> HtmlReport.write(out, report))).contains(wrote, "7 ms");
  }

  private Report ended(RunResult.Ending ending, Optional<RunResult.Written> written)
      throws IOException {
    Report report = Example.report(folder, Example.MODEL, RULES);
    CheckResult check = report.check();
    Contract contract = check.plan().order().get(0);
    Property deadline = check.model().properties().find("Deadline").get(0);
    var output =
        new RunResult.Output(
            "rules",
            check.model().find("app.slow").orElseThrow(),
            deadline,
            new Value.Num(Rational.of(7_000_000_000L)));
    var step = new RunResult.Step(contract, ending, "the summary", List.of("a detail"));
    return report.with(
        new RunResult(check, List.of(step), List.of(output), written, Optional.empty()));
  }

  private static JsonNode json(Report report) throws IOException {
    return Example.json(Example.written(out -> JsonReport.write(out, report)));
  }
}
