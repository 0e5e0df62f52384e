package dev.proviso.report.plan;

import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.report.JsonOutput;
import dev.proviso.report.Printable;
import dev.proviso.verifier.lint.Lint;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/**
 * What {@code lint} found. Errors and warnings go to standard error, so the text only counts them.
 */
public record LintReport(Lint lint) {
  public void text(Writer out) throws IOException {
    var text = new StringBuilder();
    for (Lint.Contradiction contradiction : lint.contradictions()) {
      List<Lint.Member> clauses = contradiction.clauses();
      text.append(clauses.get(clauses.size() - 1).clause().location())
          .append(
              clauses.size() == 1
                  ? ": this clause cannot be true"
                  : ": these clauses contradict each other")
          .append(" on a model that has the elements and values in question\n");
      clauses.forEach(
          c ->
              text.append(
                  "  %s (%s)\n    %s\n"
                      .formatted(c.name(), c.clause().location(), c.clause().text())));
    }
    text.append(
        "Checked %s and %s: %s, %s, %s.\n"
            .formatted(
                count(lint.contracts(), "contract"),
                count(lint.domains(), "domain"),
                count(lint.errors(), "error"),
                count(lint.contradictions(), "contradiction"),
                count(lint.warnings(), "warning")));
    out.write(Printable.of(text.toString()));
  }

  public void json(Writer out) throws IOException {
    JsonOutput.write(
        out,
        json -> {
          json.writeStartObject();
          JsonOutput.strings(json, "contracts", lint.contracts());
          JsonOutput.strings(json, "domains", lint.domains());
          JsonOutput.strings(
              json, "errors", lint.errors().stream().map(Diagnostic::toString).toList());
          JsonOutput.strings(
              json, "warnings", lint.warnings().stream().map(Diagnostic::toString).toList());
          json.writeArrayPropertyStart("contradictions");
          for (Lint.Contradiction contradiction : lint.contradictions()) {
            json.writeStartObject();
            JsonOutput.strings(
                json, "clauses", contradiction.clauses().stream().map(Lint.Member::name).toList());
            json.writeEndObject();
          }
          json.writeEndArray();
          json.writeEndObject();
        });
  }

  private static String count(List<?> items, String noun) {
    return (items.isEmpty() ? "no" : items.size()) + " " + noun + (items.size() == 1 ? "" : "s");
  }
}
