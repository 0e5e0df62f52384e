package dev.proviso.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.proviso.aadl.source.Location;
import dev.proviso.logic.library.Project;
import dev.proviso.report.accept.Baseline;
import dev.proviso.report.accept.Policy;
import dev.proviso.report.accept.Waiver;
import dev.proviso.verifier.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WaiverTest {
  private static final String IMPLICIT =
      Example.assuming("forall t: thread : t.Period = t.Deadline");

  @TempDir private Path folder;

  @Test
  void aWaivedViolationPassesButNeverHolds() throws IOException {
    Report report =
        Example.report(
            folder, Example.MODEL, IMPLICIT, Example.waiver("Rules", "CLAIM", "App.Slow"));
    assertThat(report.status()).isEqualTo(Status.PASSED);
    assertThat(Example.text(report, folder))
        .contains(
            "accepted assumes claim violated for app.slow, but waived: It ends early.",
            "1 violated but accepted")
        .doesNotContain("hold", "stale");
  }

  @Test
  void exactlyTheFindingsWhoseComponentsAreAllListedAreWaived() throws IOException {
    Report plain =
        Example.report(
            folder,
            Example.crowd(5),
            Example.assuming("forall a: thread, b: thread : a.Period != b.Period || a = b"));
    var random = new Random(11);
    for (int round = 0; round < 50; round++) {
      Set<String> paths =
          IntStream.rangeClosed(1, 5)
              .filter(i -> random.nextInt(4) > 0)
              .mapToObj(i -> "app.slow[" + i + "]")
              .collect(Collectors.toSet());
      var waiver =
          new Waiver(
              "rules",
              "claim",
              Optional.empty(),
              paths,
              "known",
              new Location("proviso.yaml", 1, 1));
      Report report =
          new Policy(List.of(waiver), Baseline.NONE, false).report(plain.check(), true, true);
      assertThat(report.clauses().get(0).judgement().newFindings())
          .isEqualTo(20 - paths.size() * (paths.size() - 1));
      assertThat(report.status()).isEqualTo(paths.size() == 5 ? Status.PASSED : Status.FAILED);
    }
  }

  @Test
  void aWaiverDoesNotHideThatAnotherComponentIsUnknown() throws IOException {
    String model = Example.MODEL.replace("Period => 16 ms;", "");
    Report report =
        Example.report(
            folder, model, IMPLICIT, Example.waiver("rules", "claim", "app.slow, app.fast"));
    assertThat(report.status()).isEqualTo(Status.UNDECIDED);
    assertThat(Example.text(report, folder))
        .contains("unknown assumes claim", "app.fast")
        .doesNotContain("stale");
  }

  @Test
  void aWaiverDoesNothingForAnUnknownClause() throws IOException {
    Report report =
        Example.report(
            folder,
            Example.MODEL,
            Example.assuming("forall t: thread : t.Stack_Size > 0"),
            Example.waiver("rules", "claim", "app.slow, app.fast"));
    assertThat(report.status()).isEqualTo(Status.UNDECIDED);
  }

  @Test
  void aClauseWithoutComponentsIsWaivedWithoutAPath() throws IOException {
    String few = Example.assuming("count(t: thread | true) = 1");
    assertThat(
            Example.report(folder, Example.MODEL, few, Example.waiver("rules", "claim", ""))
                .status())
        .isEqualTo(Status.PASSED);
    assertThat(
            Example.report(folder, Example.MODEL, few, Example.waiver("rules", "claim", "app.slow"))
                .stale())
        .singleElement()
        .extracting(Stale::message)
        .asString()
        .contains("leave out the path");
  }

  @Test
  void aNameThatAnAssumptionAndAGuaranteeShareNeedsAKind() throws IOException {
    String both = IMPLICIT + "guarantees:\n  claim: 'forall t: thread : t.Period < 17 ms'\n";
    String waiver = Example.waiver("rules", "claim", "app.slow");
    assertThat(Example.text(Example.report(folder, Example.MODEL, both, waiver), folder))
        .contains("2 violated.", "add kind");
    assertThat(
            Example.text(
                Example.report(
                    folder, Example.MODEL, both, waiver.replace("{", "{kind: guarantee, ")),
                folder))
        .contains("violated assumes claim", "accepted guarantees claim");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " :: ",
      value = {
        "rule :: claim :: app.slow :: no contract rule is checked; did you mean rules?",
        "rules :: clam :: app.slow :: rules has no clause clam; did you mean claim?",
        "rules :: claim :: app.fast :: rules assumes claim is not violated for app.fast",
        "rules :: claim :: app :: rules assumes claim is not violated for app",
        "rules :: claim :: '' :: name them, as in path: app.slow"
      })
  void aWaiverThatCoversNothingIsFlaggedWithTheCause(
      String contract, String clause, String path, String cause) throws IOException {
    Report report =
        Example.report(folder, Example.MODEL, IMPLICIT, Example.waiver(contract, clause, path));
    assertThat(report.status()).isEqualTo(Status.FAILED);
    assertThat(Example.text(report, folder)).contains("proviso.yaml:3: stale waiver: ", cause);
  }

  @Test
  void aWaiverForOneOfAPairSaysToNameBoth() throws IOException {
    Report report =
        Example.report(
            folder,
            Example.MODEL,
            Example.assuming("forall a: thread, b: thread : a.Period <= b.Period"),
            Example.waiver("rules", "claim", "app.slow"));
    assertThat(Example.text(report, folder))
        .contains("name them all, as in path: app.slow, app.fast", "Failed.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " :: ",
      value = {
        "[{contract: a, clause: b, path: [c, d], kind: guarantee, reason: e}] :: ''",
        "{contract: a, clause: b, reason: e} :: ''",
        "[] :: ''",
        "[{contract: a, clause: b, path: c}] :: the key reason is required",
        "[{contract: a, clause: b, reason: \" \"}] :: a waiver needs a reason",
        "[{contract: a, clause: b, paths: c, reason: e}] :: did you mean path?",
        "[{contract: a, clause: b, path: c.*, reason: e}] :: would hide later findings",
        "[{contract: a, clause: b, kind: both, reason: e}] :: expected assumption or guarantee",
        "[a] :: key: value"
      })
  void theReaderAndTheSchemaAgree(String section, String error) throws IOException {
    Schema schema =
        SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(Files.readString(Path.of("../schemas/waivers.schema.json")));
    assertThat(schema.getSchemaNode().at("/$defs/waiver/properties").propertyNames())
        .containsExactlyElementsOf(Waiver.KEYS);
    Project project =
        Project.read(Files.writeString(folder.resolve("proviso.yaml"), "waivers: " + section));
    assertThat(schema.validate(section, InputFormat.YAML).isEmpty()).isEqualTo(error.isEmpty());
    if (error.isEmpty()) {
      assertThat(Waiver.of(project)).hasSize(section.equals("[]") ? 0 : 1);
    } else {
      assertThatThrownBy(() -> Waiver.of(project))
          .hasMessageContainingAll("proviso.yaml:1:", error);
    }
  }
}
