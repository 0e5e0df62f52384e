package dev.proviso.report.sarif;

import com.google.common.hash.Hashing;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.verdict.Counterexample;
import dev.proviso.logic.verdict.Witness;
import dev.proviso.report.ClauseReport;
import dev.proviso.report.Excuse;
import dev.proviso.report.Finding;
import dev.proviso.report.Judgement;
import dev.proviso.report.Standing;
import dev.proviso.report.Timeline;
import dev.proviso.report.Words;
import dev.proviso.verifier.Status;
import dev.proviso.verifier.decide.Reasons;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import tools.jackson.core.JsonGenerator;

/** The results of a SARIF log. */
final class SarifResults {
  private static final int FINDINGS_IN_MESSAGE = 3;
  private static final int VALUES_IN_MESSAGE = 8;
  private static final int RELATED_LOCATIONS = 20;

  private final JsonGenerator json;
  private final SarifWriter sarif;
  private final Location root;

  /** What has no place of its own in the repository is reported at {@code root}. */
  SarifResults(JsonGenerator json, SarifWriter sarif, Location root) {
    this.json = json;
    this.sarif = sarif;
    this.root = root;
  }

  /** One result for each violating component, and one for a verdict that is no proof. */
  void clause(ClauseReport clause) {
    Judgement judgement = clause.judgement();
    var groups = new LinkedHashMap<List<?>, List<Finding>>();
    for (Finding finding : judgement.findings()) {
      groups
          .computeIfAbsent(List.of(subject(finding), finding.isNew()), key -> new ArrayList<>())
          .add(finding);
    }
    groups.values().forEach(findings -> violation(clause, findings));
    Standing standing = judgement.standing();
    if (standing == Standing.UNKNOWN
        || standing == Standing.DEFERRED
        || standing == Standing.VACUOUS) {
      String text =
          clause.title()
              + ": "
              + judgement.summary()
              + "."
              + judgement
                  .breakingOutput()
                  .map(output -> "\n" + describe(Words.breakingOutput(output), output))
                  .orElse("");
      plain(
          clause.id(),
          level(judgement.status()),
          text,
          clause.clause().location(),
          standing.word());
    } else if (standing == Standing.VIOLATED && !judgement.isComplete()) {
      String text =
          clause.title()
              + ": there may be more violations"
              + judgement.reason().map(why -> "; " + why).orElse("")
              + ".";
      plain(clause.id(), "warning", text, clause.clause().location(), Standing.UNKNOWN.word());
    }
  }

  static String level(Status status) {
    return switch (status) {
      case FAILED -> "error";
      case UNDECIDED -> "warning";
      case PASSED -> "note";
    };
  }

  /** A result with no component. {@code identity} tells it from the rule's others. */
  void plain(String rule, String level, String text, Location place, String identity) {
    sarif.object(
        "",
        () -> {
          head(rule, level, text, identity);
          sarif.array(
              "locations",
              () -> sarif.object("", () -> sarif.physicalLocation(inRepository(place))));
          sarif.array("suppressions", () -> {});
        });
  }

  private void violation(ClauseReport clause, List<Finding> findings) {
    Finding first = findings.get(0);
    Location place =
        inRepository(
            first
                .element()
                .map(Element::location)
                .or(() -> first.witness().counterexample().flatMap(Counterexample::location))
                .orElse(clause.clause().location()));
    sarif.object(
        "",
        () -> {
          head(
              clause.id(),
              first.isNew() ? "error" : "note",
              message(clause, findings),
              (first.isNew() ? "violated " : "accepted ") + subject(first));
          sarif.array(
              "locations",
              () ->
                  sarif.object(
                      "",
                      () -> {
                        sarif.physicalLocation(place);
                        first
                            .element()
                            .ifPresent(
                                element ->
                                    sarif.array(
                                        "logicalLocations",
                                        () ->
                                            sarif.object(
                                                "",
                                                () ->
                                                    json.writeStringProperty(
                                                        "fullyQualifiedName", element.path()))));
                      }));
          related(findings);
          first
              .run()
              .filter(run -> !run.steps().isEmpty())
              .ifPresent(run -> codeFlow(Timeline.of(run), place));
          sarif.array(
              "suppressions",
              () ->
                  findings.stream()
                      .flatMap(f -> f.excuse().stream())
                      .map(Excuse::describe)
                      .distinct()
                      .forEach(this::suppression));
        });
  }

  private void head(String rule, String level, String text, String identity) {
    json.writeStringProperty("ruleId", rule);
    json.writeStringProperty("level", level);
    sarif.message("message", text);
    String fingerprint =
        Hashing.sha256()
            .hashString(Names.key(rule) + "\n" + identity, StandardCharsets.UTF_8)
            .toString();
    sarif.object(
        "partialFingerprints", () -> json.writeStringProperty("provisoFinding/v1", fingerprint));
  }

  private static String message(ClauseReport clause, List<Finding> findings) {
    var text = new StringJoiner("\n");
    String subject = subject(findings.get(0));
    text.add(
        clause.title()
            + ": violated"
            + (subject.isEmpty() ? "" : " for " + subject)
            + ". "
            + clause.clause().ifFalse());
    text.add("Formula: " + clause.clause().text());
    findings.stream()
        .limit(FINDINGS_IN_MESSAGE)
        .filter(f -> !f.isBare())
        .forEach(f -> text.add(describe(f.heading(), f)));
    if (findings.size() > FINDINGS_IN_MESSAGE) {
      text.add("And " + (findings.size() - FINDINGS_IN_MESSAGE) + " more.");
    }
    clause.judgement().reason().ifPresent(text::add);
    return text.toString().replace(" \n", "\n");
  }

  private static String describe(String heading, Finding finding) {
    String values =
        Reasons.few(
            finding.witness().values().stream().map(Words::value).toList(), VALUES_IN_MESSAGE);
    String summary = finding.witness().counterexample().map(Counterexample::summary).orElse("");
    return (heading + (values.isEmpty() ? "" : ": " + values) + ". " + summary).strip();
  }

  private void related(List<Finding> findings) {
    var places = new LinkedHashMap<String, Location>();
    for (Finding finding : findings.subList(0, Math.min(findings.size(), FINDINGS_IN_MESSAGE))) {
      Witness witness = finding.witness();
      witness
          .values()
          .forEach(
              value -> value.location().ifPresent(place -> places.put(Words.value(value), place)));
      witness.bindings().stream()
          .flatMap(b -> b.element().stream())
          .skip(1)
          .forEach(other -> places.put(other.path(), other.location()));
      witness
          .counterexample()
          .ifPresent(c -> c.location().ifPresent(place -> places.put(c.summary(), place)));
    }
    sarif.array(
        "relatedLocations",
        () ->
            places.entrySet().stream()
                .filter(place -> sarif.isFile(place.getValue()))
                .limit(RELATED_LOCATIONS)
                .forEach(
                    place -> sarif.object("", () -> located(place.getKey(), place.getValue()))));
  }

  private void codeFlow(Timeline timeline, Location place) {
    List<String> steps =
        Stream.concat(
                timeline.rows().stream()
                    .map(
                        row ->
                            (row.omitted() > 0
                                    ? "After " + Words.count(row.omitted(), "more step") + ", "
                                    : "")
                                + timeline.describe(row)),
                timeline.ending().stream())
            .toList();
    Runnable locations =
        () ->
            steps.forEach(
                step ->
                    sarif.object("", () -> sarif.object("location", () -> located(step, place))));
    sarif.array(
        "codeFlows",
        () ->
            sarif.object(
                "",
                () ->
                    sarif.array(
                        "threadFlows",
                        () -> sarif.object("", () -> sarif.array("locations", locations)))));
  }

  private void suppression(String justification) {
    sarif.object(
        "",
        () -> {
          json.writeStringProperty("kind", "external");
          json.writeStringProperty("status", "accepted");
          json.writeStringProperty("justification", justification);
        });
  }

  private void located(String text, Location place) {
    sarif.physicalLocation(place);
    sarif.message("message", text);
  }

  private Location inRepository(Location place) {
    return sarif.isFile(place) ? place : root;
  }

  /** The violating component or, for a clause over other values, its valuation. */
  private static String subject(Finding finding) {
    return finding.element().map(Element::path).orElseGet(finding::title);
  }
}
