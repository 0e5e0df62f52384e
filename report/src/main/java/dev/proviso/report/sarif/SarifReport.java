package dev.proviso.report.sarif;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.source.Location;
import dev.proviso.analyses.RunResult;
import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.verdict.Verdict;
import dev.proviso.report.AnalysisReport;
import dev.proviso.report.ClauseReport;
import dev.proviso.report.JsonOutput;
import dev.proviso.report.Paraphrase;
import dev.proviso.report.Report;
import dev.proviso.report.Words;
import dev.proviso.verifier.Status;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.core.JsonGenerator;

/** A report as a SARIF 2.1.0 log. Each clause is a rule. */
public final class SarifReport {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
  private static final String STALE_RULE = "proviso/stale";
  private static final String EMPTY_RULE = "proviso/nothing-checked";

  private final Report report;
  private final List<AnalysisReport> analyses;
  private final JsonGenerator json;
  private final SarifWriter sarif;
  private final Location root;

  private SarifReport(Report report, JsonGenerator json) {
    this.report = report;
    this.analyses = report.analyses();
    this.json = json;
    this.root = report.check().model().root().location();
    this.sarif = new SarifWriter(json, root);
  }

  /** {@code version} is proviso's own. */
  public static void write(Writer out, Report report, String version) throws IOException {
    JsonOutput.write(out, json -> new SarifReport(report, json).log(version));
  }

  private void log(String version) {
    sarif.object(
        "",
        () -> {
          json.writeStringProperty("$schema", SCHEMA);
          json.writeStringProperty("version", "2.1.0");
          sarif.array("runs", () -> sarif.object("", () -> run(version)));
        });
  }

  private void run(String version) {
    sarif.object(
        "tool",
        () ->
            sarif.object(
                "driver",
                () -> {
                  json.writeStringProperty("name", "proviso");
                  json.writeStringProperty("version", version);
                  sarif.array("rules", this::rules);
                }));
    sarif.array("invocations", () -> sarif.object("", this::invocation));
    json.writeStringProperty("columnKind", "unicodeCodePoints");
    sarif.array("results", this::results);
  }

  private void rules() {
    for (ClauseReport result : report.clauses()) {
      Clause clause = result.clause();
      String help =
          Stream.of(
                  clause.ifFalse(),
                  "Formula: " + clause.text(),
                  Paraphrase.of(clause.formula()).orElse(""))
              .filter(part -> !part.isEmpty())
              .collect(joining("\n"));
      rule(result.id(), result.title(), help);
    }
    analyses.stream()
        .filter(analysis -> analysis.step().isPresent())
        .forEach(
            analysis ->
                rule(
                    runRule(analysis),
                    analysis.name() + " runs",
                    "The analysis must finish with a result that keeps its guarantees."));
    rule(
        STALE_RULE,
        "Stale waiver or baseline entry",
        "It accepts nothing now. Remove it, so that the violation fails if it comes back.");
    rule(
        EMPTY_RULE,
        "Nothing was checked",
        "No selected contract has a clause, or no built-in contract applies to the model.");
  }

  private void rule(String id, String title, String help) {
    sarif.object(
        "",
        () -> {
          json.writeStringProperty("id", id);
          sarif.message("shortDescription", title);
          sarif.message("fullDescription", help);
          sarif.message("help", help);
        });
  }

  /** A viewer must not take a check that left something open for one that found nothing. */
  private void invocation() {
    boolean open =
        report.isEmpty()
            || report.clauses().stream()
                .anyMatch(clause -> clause.judgement().status() == Status.UNDECIDED)
            || analyses.stream()
                .flatMap(a -> a.step().stream())
                .anyMatch(step -> step.ending().status() == Status.UNDECIDED);
    json.writeBooleanProperty("executionSuccessful", !open);
    sarif.array(
        "toolExecutionNotifications",
        () -> {
          notify(open ? "error" : "note", Words.headline(report.status()) + ". " + report.tally());
          analyses.forEach(this::notes);
          report.check().leftOut().forEach((name, why) -> notify("note", Words.leftOut(name, why)));
          report.destination().ifPresent(destination -> notify("note", destination));
        });
  }

  /** What is worth knowing, but is no finding. */
  private void notes(AnalysisReport analysis) {
    analysis
        .step()
        .filter(step -> step.ending().finished())
        .ifPresent(step -> notify("note", describe(step)));
    for (ClauseReport clause : analysis.clauses()) {
      if (clause.judgement().verdict() instanceof Verdict.Holds
          && !clause.judgement().remarks().isEmpty()) {
        notify("note", clause.title() + ": " + clause.judgement().summary() + ".");
      }
    }
    analysis
        .trusts()
        .forEach(trust -> notify("note", analysis.name() + ": " + Words.trusted(trust)));
  }

  private void notify(String level, String text) {
    sarif.object(
        "",
        () -> {
          json.writeStringProperty("level", level);
          sarif.message("message", text);
        });
  }

  private void results() {
    var results = new SarifResults(json, sarif, root);
    report.clauses().forEach(results::clause);
    for (AnalysisReport analysis : analyses) {
      analysis
          .unfinished()
          .ifPresent(
              step ->
                  results.plain(
                      runRule(analysis),
                      SarifResults.level(step.ending().status()),
                      describe(step),
                      analysis.contract().source().location(),
                      step.ending().word()));
    }
    report
        .stale()
        .forEach(
            stale ->
                results.plain(
                    STALE_RULE,
                    "warning",
                    Words.capitalized(stale.describe()),
                    stale.location(),
                    stale.describe()));
    if (report.isEmpty()) {
      results.plain(EMPTY_RULE, "warning", report.tally(), root, "");
    }
  }

  private static String runRule(AnalysisReport analysis) {
    return analysis.name() + "/runs";
  }

  private static String describe(RunResult.Step step) {
    String head = step.contract().name() + " (" + step.ending().word() + "): " + step.summary();
    return Stream.concat(Stream.of(head), step.details().stream()).collect(joining("\n"));
  }
}
