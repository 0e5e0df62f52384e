package dev.proviso.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.SpecificationVersion;
import dev.proviso.report.sarif.SarifReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class SarifReportTest {
  private static final String IMPLICIT =
      Example.assuming("forall t: thread : t.Period = t.Deadline");
  private static final Schema SCHEMA =
      SchemaRegistry.withDefaultDialect(
              SpecificationVersion.DRAFT_7,
              builder ->
                  builder.schemaRegistryConfig(
                      SchemaRegistryConfig.builder().formatAssertionsEnabled(true).build()))
          .getSchema(SarifReportTest.class.getResourceAsStream("/schema/sarif-schema-2.1.0.json"));

  @TempDir private Path folder;

  /** The run of a log, which is first checked against the schema of SARIF. */
  static JsonNode run(Report report) throws IOException {
    String log = Example.written(out -> SarifReport.write(out, report, "1.0"));
    assertThat(SCHEMA.validate(log, InputFormat.JSON)).isEmpty();
    JsonNode run = Example.json(log).at("/runs/0");
    assertThat(run.at("/tool/driver/rules").findValuesAsString("id"))
        .containsAll(run.get("results").findValuesAsString("ruleId"));
    return run;
  }

  @Test
  void theSchemaRefusesALogThatIsWrong() throws IOException {
    Report report = Example.report(folder, Example.MODEL, IMPLICIT);
    String log = Example.written(out -> SarifReport.write(out, report, "1.0"));
    assertThat(SCHEMA.validate(log.replace("\"error\"", "\"fatal\""), InputFormat.JSON))
        .isNotEmpty();
  }

  @Test
  void aViolationIsAnErrorAtItsComponentWithAPathFromTheRootOfTheRepository() throws IOException {
    Files.createDirectory(folder.resolve(".git"));
    JsonNode result =
        run(Example.report(folder.resolve("my: models#1"), Example.MODEL, IMPLICIT))
            .at("/results/0");
    assertThat(result.get("level").asString()).isEqualTo("error");
    assertThat(result.at("/locations/0/physicalLocation/artifactLocation/uri").asString())
        .isEqualTo("my%3A%20models%231/model.aadl");
    assertThat(result.at("/locations/0/physicalLocation/region/startLine").asInt()).isEqualTo(9);
    assertThat(result.get("relatedLocations").findValuesAsString("startLine"))
        .containsExactly("10", "11");
    assertThat(result.at("/message/text").asString()).contains("app.slow.Deadline = 18 ms");
  }

  @Test
  void eachViolatingComponentHasOneResultHoweverManyPairsItIsIn() throws IOException {
    JsonNode results =
        run(Example.report(
                folder,
                Example.crowd(5),
                Example.assuming("forall a: thread, b: thread : a.Period != b.Period || a = b")))
            .get("results");
    assertThat(results.findValuesAsString("fullyQualifiedName"))
        .containsExactly("app.slow[1]", "app.slow[2]", "app.slow[3]", "app.slow[4]", "app.slow[5]");
    assertThat(results.findValuesAsString("provisoFinding/v1")).hasSize(5).doesNotHaveDuplicates();
  }

  @Test
  void fingerprintsSurviveMovedLinesAndFiles() throws IOException {
    JsonNode before = run(Example.report(folder.resolve("a"), Example.MODEL, IMPLICIT));
    JsonNode after =
        run(Example.report(folder.resolve("b"), "\n\n" + Example.MODEL, "\n" + IMPLICIT));
    assertThat(after.findValuesAsString("provisoFinding/v1"))
        .hasSize(1)
        .isEqualTo(before.findValuesAsString("provisoFinding/v1"));
  }

  @Test
  void everyVerdictShortOfAProofIsAResult() throws IOException {
    JsonNode run = run(Example.report(folder, Example.MODEL, Example.EVERY_VERDICT));
    assertThat(
            run.get("results")
                .valueStream()
                .map(r -> r.get("level").asString() + " " + r.get("ruleId").asString()))
        .containsExactly(
            "note ranking/guarantees/positive",
            "error timing/assumes/implicit",
            "note timing/assumes/buses",
            "warning timing/assumes/stacks",
            "note timing/assumes/low");
    assertThat(run.get("invocations").toString())
        .contains("follows from ranking/positive", "taken on trust, not checked: measured");
  }

  @Test
  void anUnknownOrAnEmptyCheckIsNoSuccessfulExecution() throws IOException {
    for (String rules :
        List.of(Example.assuming("forall t: thread : t.Stack_Size > 0"), "name: empty")) {
      JsonNode run = run(Example.report(folder, Example.MODEL, rules));
      assertThat(run.at("/invocations/0/executionSuccessful").asBoolean(true)).isFalse();
      assertThat(run.get("results").findValuesAsString("level")).containsExactly("warning");
    }
    assertThat(
            run(Example.report(folder, Example.MODEL, IMPLICIT))
                .at("/invocations/0/executionSuccessful")
                .asBoolean())
        .isTrue();
  }

  @Test
  void aWaivedFindingIsSuppressedWithItsReasonAndAStaleWaiverIsAWarning() throws IOException {
    JsonNode results =
        run(Example.report(
                folder,
                Example.MODEL,
                IMPLICIT,
                Example.waiver("rules", "claim", "app.slow, app.fast")))
            .get("results");
    assertThat(results.findValuesAsString("level")).containsExactly("note", "warning");
    assertThat(results.at("/0/suppressions/0/justification").asString())
        .isEqualTo("waived: It ends early.");
    assertThat(results.at("/1/locations/0/physicalLocation/artifactLocation/uri").asString())
        .endsWith("proviso.yaml");
  }

  @Test
  void aBuiltInContractIsReportedInTheModelAndNotInAFileThatTheRepositoryLacks()
      throws IOException {
    assertThat(run(Example.report(folder, Example.MODEL, "")).findValuesAsString("uri"))
        .isNotEmpty()
        .allMatch(uri -> uri.endsWith("model.aadl"));
  }

  @Test
  void aRunThatBreaksAClauseIsACodeFlow() throws IOException {
    JsonNode run =
        run(
            Example.report(
                folder, Example.MODEL, Example.assuming("forall t: thread : G !Running(t)")));
    assertThat(run.at("/results/0/codeFlows").findValuesAsString("text"))
        .last()
        .asString()
        .contains("Running: app.fast", "this breaks the clause");
  }

  @Test
  void theUsersTextMakesNoLinkAndNoPlaceholder() throws IOException {
    assertThat(
            run(Example.report(folder, Example.MODEL, Example.HOSTILE_CONTRACT))
                .at("/results/0/message/text")
                .asString())
        .contains("{{0}}", "\\[x\\](javascript:y)")
        .doesNotContain("\u001b");
  }
}
