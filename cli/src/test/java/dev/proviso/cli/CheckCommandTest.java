package dev.proviso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest {
  static final String MODEL =
      """
      package Plane public
        thread Task properties Period => 20 ms; end Task;
        process App end App;
        process implementation App.impl subcomponents
          a: thread Task { Deadline => 15 ms; };
          b: thread Task { Deadline => 20 ms; };
          many: thread Task [5] { Deadline => 10 ms; };
        end App.impl;
        system Top end Top;
        system implementation Top.impl subcomponents app: process App.impl; end Top.impl;
      end Plane;
      """;
  static final String IMPLICIT = "forall t: thread : t.Period = t.Deadline";

  @TempDir private Path folder;

  static void writeProject(Path folder, String formula) throws IOException {
    Files.writeString(folder.resolve("model.aadl"), MODEL);
    Files.writeString(
        folder.resolve("rules.yaml"), "name: rules\nassumes:\n  claim: '" + formula + "'\n");
    Files.writeString(folder.resolve("proviso.yaml"), "contracts: rules.yaml\n");
  }

  @ParameterizedTest
  @CsvSource({"t.Period > 0, 0", "t.Period = t.Deadline, 1", "t.Priority > 0, 3"})
  void everyFormatAndEvalGiveTheSameExitCode(String claim, int exitCode) throws IOException {
    writeProject(folder, "forall t: thread : " + claim);
    for (String format : ReportFile.FORMATS) {
      assertThat(Invocation.of("check", folder, "--format", format).exitCode())
          .as(format)
          .isEqualTo(exitCode);
    }
    assertThat(Invocation.of("eval", "forall t: thread : " + claim, folder).exitCode())
        .isEqualTo(exitCode);
  }

  @Test
  void oneRunWritesSeveralReportsBesideTheText() throws IOException {
    writeProject(folder, IMPLICIT);
    Invocation check =
        Invocation.of(
            "check",
            folder,
            "--color",
            "always",
            "--report",
            folder.resolve("out/a.sarif.json"),
            "--report",
            folder.resolve("out/a.xml"),
            "--report",
            folder.resolve("out/a.txt"),
            "--report",
            "html=" + folder.resolve("out/page"));
    assertThat(check.exitCode()).isEqualTo(1);
    assertThat(check.out()).contains("And 3 more.", "\u001b[");
    assertThat(folder.resolve("out/a.txt"))
        .content()
        .contains("And 3 more.")
        .doesNotContain("\u001b");
    assertThat(folder.resolve("out/a.sarif.json")).content().contains("2.1.0", "app.many[5]");
    assertThat(folder.resolve("out/a.xml")).content().contains("<failure", "app.many[5]");
    assertThat(folder.resolve("out/page"))
        .content(StandardCharsets.UTF_8)
        .contains("<!DOCTYPE html>", "app.many[5]");
  }

  @Test
  void aReportThatCannotBeWrittenIsAnErrorAndDoesNotCostTheOthers() throws IOException {
    writeProject(folder, "true");
    Invocation check =
        Invocation.of(
            "check",
            folder,
            "--report",
            folder.resolve("model.aadl/a.xml"),
            "--report",
            folder.resolve("a.json"));
    assertThat(check.exitCode()).isEqualTo(2);
    assertThat(check.err()).contains("cannot write", "a.xml");
    assertThat(folder.resolve("a.json")).content().contains("\"holds\"");
  }

  @ParameterizedTest
  @CsvSource({
    "--report a.pdf, ends in .txt",
    "--report serif=a.json, did you mean sarif?",
    "--format tsv, no format tsv",
    "--report a.xml --output ./a.xml, named twice",
    "--baseline a.json --report a.json, named twice"
  })
  void faultyOptionsAreRefusedBeforeAnythingIsWritten(String options, String message)
      throws IOException {
    writeProject(folder, IMPLICIT);
    Invocation check =
        Invocation.of(
            Stream.concat(Stream.of("check", folder), Stream.of(options.split(" "))).toArray());
    assertThat(check.exitCode()).isEqualTo(2);
    assertThat(check.err()).contains(message);
    assertThat(check.out()).isEmpty();
  }

  @Test
  void strictComesFromTheCommandLineOrTheProjectFile() throws IOException {
    writeProject(folder, "forall b: bus : false");
    assertThat(Invocation.of("check", folder).exitCode()).isEqualTo(0);
    assertThat(Invocation.of("check", folder, "--strict").exitCode()).isEqualTo(1);
    assertThat(Invocation.of("eval", "forall b: bus : false", folder, "--strict").exitCode())
        .isEqualTo(1);
    Files.writeString(folder.resolve("proviso.yaml"), "contracts: rules.yaml\nstrict: true\n");
    assertThat(Invocation.of("check", folder).exitCode()).isEqualTo(1);
  }

  @Test
  void waivingTheFirstFewFindingsDoesNotHideTheRest() throws IOException {
    writeProject(folder, IMPLICIT);
    Files.writeString(
        folder.resolve("proviso.yaml"),
        """
        contracts: rules.yaml
        waivers:
          - contract: rules
            clause: claim
            path: app.a, app.many[1], app.many[2], app.many[3], app.many[4]
            reason: They end early.
        """);
    Invocation check = Invocation.of("check", folder);
    assertThat(check.exitCode()).isEqualTo(1);
    assertThat(check.out())
        .contains("False for t = app.many[5]")
        .doesNotContain("False for t = app.a");
    assertThat(Invocation.of("check", folder, "--only", "secure-allocation").out())
        .doesNotContain("stale");
  }

  @Test
  void warningsGoToStandardErrorAndLeaveTheJsonAlone() throws IOException {
    writeProject(folder, "true");
    Files.writeString(folder.resolve("rules.yaml"), "name: rules\ninputs: [thread.Unheard_Of]\n");
    Invocation check = Invocation.of("check", folder, "--format", "json");
    assertThat(check.err()).contains("warning", "Unheard_Of");
    assertThat(check.out()).startsWith("{").doesNotContain("warning");
  }

  @Test
  void evalNeedsAModelOrATrace() {
    Invocation eval = Invocation.of("eval", "true");
    assertThat(eval.exitCode()).isEqualTo(2);
    assertThat(eval.err()).contains("--trace");
  }
}
