package dev.proviso.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.report.json.JsonReport;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class JsonReportTest {
  @TempDir private Path folder;

  @Test
  void eachClauseHasItsVerdictAndWhatQualifiesIt() throws IOException {
    JsonNode json = json(Example.report(folder, Example.MODEL, Example.EVERY_VERDICT));
    assertThat(json.get("order").toString()).isEqualTo("[\"ranking\",\"timing\"]");
    assertThat(json.get("results").findValuesAsString("verdict"))
        .containsExactly("deferred", "violated", "holds", "holds", "unknown", "holds", "deferred");
    assertThat(json.at("/results/1/witnesses/0/bindings/t").asString()).isEqualTo("app.slow");
    assertThat(json.at("/results/1/witnesses/0/values/1/location/line").asInt()).isEqualTo(11);
    assertThat(json.at("/results/2/reason").isNull()).isTrue();
    assertThat(json.at("/results/3/vacuous").asBoolean()).isTrue();
    assertThat(json.at("/results/4/reason").asString()).contains("Stack_Size");
    assertThat(json.at("/results/5/provedBy/0").asString()).isEqualTo("ranking/positive");
    assertThat(json.at("/results/6/breakingOutput/values/0/origin").asString())
        .isEqualTo("unwritten");
    assertThat(json.at("/trusted/0/name").asString()).isEqualTo("measured");
  }

  @Test
  void aWaivedViolationIsStillAViolation() throws IOException {
    JsonNode json =
        json(
            Example.report(
                folder,
                Example.MODEL,
                Example.assuming("forall t: thread : t.Period = t.Deadline"),
                Example.waiver("rules", "claim", "app.slow")));
    assertThat(json.get("status").asString()).isEqualTo("passed");
    assertThat(json.at("/results/0/verdict").asString()).isEqualTo("violated");
    assertThat(json.at("/results/0/witnesses/0/accepted/reason").asString())
        .isEqualTo("It ends early.");
  }

  @Test
  void aTemporalWitnessHasItsRunInPicoseconds() throws IOException {
    JsonNode trace =
        json(Example.report(
                folder,
                Example.MODEL,
                Example.assuming("forall t: thread | path(t) = \"app.slow\" : G !Running(t)")))
            .at("/results/0/witnesses/0/trace");
    JsonNode last = trace.get(trace.size() - 1);
    assertThat(last.at("/state/Running(app.slow)").asBoolean()).isTrue();
    assertThat(last.get("time").asLong()).isBetween(1_000_000_000L, 2_000_000_000L);
  }

  private static JsonNode json(Report report) throws IOException {
    return Example.json(Example.written(out -> JsonReport.write(out, report)));
  }
}
