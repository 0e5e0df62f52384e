package dev.proviso.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.report.junit.JunitReport;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class JunitReportTest {
  @TempDir private Path folder;

  /** The value of an XPath expression in the report. */
  static String find(Report report, String path) throws Exception {
    byte[] xml =
        Example.written(out -> JunitReport.write(out, report)).getBytes(StandardCharsets.UTF_8);
    Document document =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(xml));
    return XPathFactory.newInstance().newXPath().evaluate(path, document);
  }

  @Test
  void eachClauseIsOneTestCaseAndOnlyAProofPasses() throws Exception {
    Report report = Example.report(folder, Example.MODEL, Example.EVERY_VERDICT);
    assertThat(
            find(
                report,
                "concat(count(//testcase), /*/@tests, /*/@failures, /*/@errors, /*/@skipped)"))
        .isEqualTo("77112");
    assertThat(find(report, "//testcase[@name='assumes implicit']/failure"))
        .contains("The wrong windows are studied.", "app.slow.Deadline = 18 ms", "model.aadl:11");
    assertThat(find(report, "//testcase[@name='assumes stacks']/error/@message"))
        .contains("unknown", "Stack_Size");
    assertThat(find(report, "//testcase[@name='assumes low']/skipped"))
        .contains("The guarantees allow an output");
    assertThat(find(report, "//testcase[@name='assumes buses']/system-out")).contains("vacuous");
    assertThat(find(report, "//testsuite[@name='timing']/system-out")).contains("taken on trust");
  }

  @Test
  void aFailureNamesEveryViolatingComponent() throws Exception {
    Report report =
        Example.report(
            folder,
            Example.crowd(9),
            Example.assuming("forall t: thread : t.Period = t.Deadline"),
            Example.waiver("rules", "claim", "app.slow[1]"));
    assertThat(find(report, "//failure"))
        .contains(
            IntStream.rangeClosed(2, 9).mapToObj(i -> "False for t = app.slow[" + i + "]").toList())
        .contains("app.slow[1] (waived: It ends early.)");
  }

  @Test
  void aWaivedClauseIsSkippedAndNotPassed() throws Exception {
    Report report =
        Example.report(
            folder,
            Example.MODEL,
            Example.assuming("forall t: thread : t.Period = t.Deadline"),
            Example.waiver("rules", "claim", "app.slow"));
    assertThat(find(report, "//skipped/@message"))
        .contains("violated for app.slow, but waived: It ends early.");
  }

  @Test
  void checkingNothingIsAnError() throws Exception {
    assertThat(find(Example.report(folder, Example.MODEL, "name: empty"), "//error/@message"))
        .isEqualTo("Nothing was checked.");
  }

  @Test
  void theUsersTextStaysText() throws Exception {
    Report report = Example.report(folder, Example.MODEL, Example.HOSTILE_CONTRACT);
    assertThat(find(report, "//testcase/@name"))
        .contains("<script>alert(1)</script> & ]]> \" '", "<U+001B>", "<U+FFFF>", "😀");
    assertThat(find(report, "count(//script | //img)")).isEqualTo("0");
  }
}
