package dev.proviso.report.plan;

import dev.proviso.logic.library.ContractSource;
import dev.proviso.logic.syntax.Span;
import dev.proviso.report.JsonOutput;
import dev.proviso.report.Printable;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** A list of contracts, each with what it is for. */
public record LibraryReport(List<ContractSource> contracts) {
  public void text(Writer out) throws IOException {
    int width = contracts.stream().mapToInt(contract -> contract.name().length()).max().orElse(0);
    for (ContractSource contract : contracts) {
      String summary =
          contract.description().replaceAll("\\s+", " ").replaceFirst("(?<=\\.) .*", "");
      out.write(
          Printable.of(contract.name() + " ".repeat(width - contract.name().length() + 2) + summary)
                  .stripTrailing()
              + "\n");
    }
    out.write("\nproviso contracts NAME shows one.\n");
  }

  public void json(Writer out) throws IOException {
    JsonOutput.write(
        out,
        json -> {
          json.writeStartObject();
          json.writeArrayPropertyStart("contracts");
          for (ContractSource contract : contracts) {
            json.writeStartObject();
            json.writeStringProperty("name", contract.name());
            json.writeStringProperty("description", contract.description());
            JsonOutput.strings(json, "inputs", contract.inputs().stream().map(Span::text).toList());
            JsonOutput.strings(
                json, "outputs", contract.outputs().stream().map(Span::text).toList());
            json.writeArrayPropertyStart("clauses");
            for (ContractSource.ClauseSource clause : contract.clauses()) {
              json.writeStartObject();
              json.writeStringProperty("kind", clause.kind().toString());
              json.writeStringProperty("name", clause.name());
              json.writeStringProperty("formula", clause.formula().get().span().text());
              json.writeStringProperty("ifFalse", clause.ifFalse());
              json.writeEndObject();
            }
            json.writeEndArray();
            JsonOutput.strings(
                json,
                "trusts",
                contract.trusts().stream().map(ContractSource.Trust::statement).toList());
            json.writeEndObject();
          }
          json.writeEndArray();
          json.writeEndObject();
        });
  }
}
