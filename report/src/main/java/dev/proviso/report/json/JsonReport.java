package dev.proviso.report.json;

import dev.proviso.aadl.source.Names;
import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.contract.Contract;
import dev.proviso.report.ClauseReport;
import dev.proviso.report.JsonOutput;
import dev.proviso.report.Report;
import dev.proviso.verifier.CheckResult;
import java.io.IOException;
import java.io.Writer;
import tools.jackson.core.JsonGenerator;

/** A report as JSON. */
public final class JsonReport {
  private final Report report;
  private final JsonGenerator json;
  private final VerdictJson verdicts;

  private JsonReport(Report report, JsonGenerator json) {
    this.report = report;
    this.json = json;
    this.verdicts = new VerdictJson(json);
  }

  public static void write(Writer out, Report report) throws IOException {
    JsonOutput.write(out, json -> new JsonReport(report, json).document());
  }

  private void document() {
    CheckResult check = report.check();
    json.writeStartObject();
    json.writeStringProperty("status", Names.key(report.status().name()));
    json.writeBooleanProperty("survey", check.survey());
    JsonOutput.strings(json, "order", check.plan().order().stream().map(Contract::name).toList());
    json.writeArrayPropertyStart("results");
    report.clauses().forEach(this::clause);
    json.writeEndArray();
    json.writeEndObject();
  }

  private void clause(ClauseReport result) {
    Clause clause = result.clause();
    json.writeStartObject();
    json.writeStringProperty("analysis", result.contract().name());
    json.writeStringProperty("kind", clause.kind().toString());
    json.writeStringProperty("name", clause.name());
    verdicts.location(clause.location());
    json.writeStringProperty("ifFalse", clause.ifFalse());
    verdicts.fields(clause.text(), result.judgement());
    json.writeEndObject();
  }
}
