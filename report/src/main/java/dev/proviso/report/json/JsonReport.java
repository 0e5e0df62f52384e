package dev.proviso.report.json;

import dev.proviso.aadl.source.Names;
import dev.proviso.analyses.JsonValues;
import dev.proviso.analyses.RunResult;
import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.library.ContractSource;
import dev.proviso.report.AnalysisReport;
import dev.proviso.report.ClauseReport;
import dev.proviso.report.JsonOutput;
import dev.proviso.report.Report;
import dev.proviso.verifier.CheckResult;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Consumer;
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
    json.writeStringProperty("model", report.root());
    json.writeBooleanProperty("survey", check.survey());
    JsonOutput.strings(json, "order", check.plan().order().stream().map(Contract::name).toList());
    objects("results", report.clauses(), this::clause);
    json.writeArrayPropertyStart("trusted");
    report.analyses().forEach(this::trusts);
    json.writeEndArray();
    objects(
        "stale",
        report.stale(),
        stale -> {
          json.writeStringProperty("kind", Names.key(stale.kind().name()));
          json.writeStringProperty("message", stale.message());
          verdicts.location(stale.location());
        });
    if (check.survey()) {
      json.writeObjectPropertyStart("leftOut");
      check.leftOut().forEach(json::writeStringProperty);
      json.writeEndObject();
    }
    report.run().ifPresent(this::run);
    json.writeEndObject();
  }

  private void clause(ClauseReport result) {
    Clause clause = result.clause();
    json.writeStringProperty("analysis", result.contract().name());
    json.writeStringProperty("kind", clause.kind().toString());
    json.writeStringProperty("name", clause.name());
    verdicts.location(clause.location());
    json.writeStringProperty("ifFalse", clause.ifFalse());
    verdicts.fields(clause.text(), result.judgement());
  }

  private void trusts(AnalysisReport analysis) {
    for (ContractSource.Trust trust : analysis.trusts()) {
      json.writeStartObject();
      json.writeStringProperty("analysis", analysis.name());
      json.writeStringProperty("name", trust.name());
      json.writeStringProperty("statement", trust.statement());
      verdicts.location(trust.location());
      json.writeEndObject();
    }
  }

  private void run(RunResult run) {
    objects(
        "analyses",
        run.steps(),
        step -> {
          json.writeStringProperty("analysis", step.contract().name());
          json.writeStringProperty("ending", step.ending().word());
          json.writeStringProperty("summary", step.summary());
          JsonOutput.strings(json, "details", step.details());
        });
    json.writeStringProperty("root", run.written().map(RunResult.Written::root).orElse(null));
    json.writeStringProperty(
        "file", run.written().map(written -> written.file().toString()).orElse(null));
    objects(
        "outputs",
        run.outputs(),
        output -> {
          json.writeStringProperty("analysis", output.analysis());
          json.writeStringProperty("path", output.element().path());
          json.writeStringProperty("property", output.property().name());
          json.writeName("value");
          JsonValues.write(json, output.value());
        });
  }

  private <T> void objects(String name, List<T> items, Consumer<T> fields) {
    json.writeArrayPropertyStart(name);
    for (T item : items) {
      json.writeStartObject();
      fields.accept(item);
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
