package dev.proviso.report.json;

import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.analyses.JsonValues;
import dev.proviso.logic.verdict.Counterexample;
import dev.proviso.logic.verdict.Reading;
import dev.proviso.logic.verdict.Run;
import dev.proviso.logic.verdict.Verdict;
import dev.proviso.logic.verdict.Witness;
import dev.proviso.report.Excuse;
import dev.proviso.report.Facts;
import dev.proviso.report.Finding;
import dev.proviso.report.JsonOutput;
import dev.proviso.report.Judgement;
import dev.proviso.report.Standing;
import java.io.IOException;
import java.io.Writer;
import org.sosy_lab.common.rationals.Rational;
import tools.jackson.core.JsonGenerator;

/** The JSON fields of one verdict. */
public final class VerdictJson {
  /** A run of many thousands of steps keeps its beginning and its end. */
  private static final int STEPS_AT_EACH_END = 500;

  private final JsonGenerator json;

  VerdictJson(JsonGenerator json) {
    this.json = json;
  }

  /** The result of {@code eval}. */
  public static void write(Writer out, String formula, Judgement judgement) throws IOException {
    JsonOutput.write(
        out,
        json -> {
          json.writeStartObject();
          new VerdictJson(json).fields(formula, judgement);
          json.writeEndObject();
        });
  }

  void fields(String formula, Judgement judgement) {
    Verdict verdict = judgement.verdict();
    json.writeStringProperty("formula", formula);
    json.writeStringProperty("verdict", verdict.word());
    json.writeStringProperty("status", Names.key(judgement.status().name()));
    json.writeBooleanProperty("vacuous", judgement.standing() == Standing.VACUOUS);
    json.writeStringProperty("reason", judgement.reason().orElse(null));
    if (verdict instanceof Verdict.Holds holds) {
      json.writeBooleanProperty("onTraceOnly", holds.onTraceOnly());
      JsonOutput.strings(json, "provedBy", holds.provedBy());
    } else if (verdict instanceof Verdict.Violated violated) {
      json.writeBooleanProperty("allWitnesses", violated.complete());
    }
    json.writeArrayPropertyStart("witnesses");
    judgement.findings().forEach(this::finding);
    json.writeEndArray();
    judgement
        .breakingOutput()
        .ifPresent(
            output -> {
              json.writeName("breakingOutput");
              finding(output);
            });
  }

  void location(Location location) {
    json.writeObjectPropertyStart("location");
    json.writeStringProperty("file", location.file());
    json.writeNumberProperty("line", location.line());
    json.writeNumberProperty("column", location.column());
    json.writeEndObject();
  }

  private void finding(Finding finding) {
    Witness witness = finding.witness();
    json.writeStartObject();
    json.writeObjectPropertyStart("bindings");
    witness.bindings().forEach(b -> json.writeStringProperty(b.variable(), b.value()));
    json.writeEndObject();
    json.writeObjectPropertyStart("modes");
    witness.modes().forEach(json::writeStringProperty);
    json.writeEndObject();
    finding.element().ifPresent(element -> location(element.location()));
    json.writeArrayPropertyStart("values");
    witness.values().forEach(this::reading);
    json.writeEndArray();
    witness.counterexample().ifPresent(this::counterexample);
    finding.excuse().ifPresent(this::excuse);
    json.writeEndObject();
  }

  private void excuse(Excuse excuse) {
    json.writeObjectPropertyStart("accepted");
    json.writeStringProperty("by", Names.key(excuse.kind().name()));
    json.writeStringProperty("reason", excuse.reason());
    location(excuse.location());
    json.writeEndObject();
  }

  private void reading(Reading reading) {
    json.writeStartObject();
    json.writeStringProperty("subject", reading.subject());
    json.writeStringProperty("value", reading.value());
    json.writeStringProperty("origin", reading.origin());
    reading.location().ifPresent(this::location);
    json.writeEndObject();
  }

  private void counterexample(Counterexample counterexample) {
    json.writeObjectPropertyStart("counterexample");
    json.writeStringProperty("summary", counterexample.summary());
    counterexample.location().ifPresent(this::location);
    counterexample
        .run()
        .ifPresent(
            run -> {
              json.writeNumberProperty("steps", run.steps().size());
              run.loopStart().ifPresent(step -> json.writeNumberProperty("loopStart", step));
            });
    json.writeEndObject();
    counterexample.run().ifPresent(this::trace);
  }

  private void trace(Run run) {
    int size = run.steps().size();
    json.writeArrayPropertyStart("trace");
    for (int i = 0; i < size; i++) {
      if (i < STEPS_AT_EACH_END || i >= size - STEPS_AT_EACH_END) {
        step(i, run.steps().get(i));
      }
    }
    json.writeEndArray();
  }

  private void step(int index, Run.Step step) {
    json.writeStartObject();
    json.writeNumberProperty("step", index);
    step.time().ifPresent(time -> number("time", time));
    step.latest().ifPresent(time -> number("latest", time));
    json.writeObjectPropertyStart("state");
    for (Run.Fact fact : step.facts()) {
      JsonValues.write(json.writeName(Facts.call(fact.call())), fact.value());
    }
    json.writeEndObject();
    if (!step.grids().isEmpty()) {
      json.writeObjectPropertyStart("grids");
      step.grids().forEach(this::grid);
      json.writeEndObject();
    }
    json.writeEndObject();
  }

  private void grid(Run.Grid grid) {
    json.writeObjectPropertyStart(grid.scope().path());
    json.writeNumberProperty("columns", grid.columns());
    JsonOutput.strings(json, "cells", grid.cells().stream().map(grid.legend()::get).toList());
    json.writeEndObject();
  }

  private void number(String name, Rational value) {
    json.writeName(name);
    JsonValues.write(json, new Value.Num(value));
  }
}
