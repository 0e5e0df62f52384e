package dev.proviso.analyses.command;

import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Flow;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Property;
import dev.proviso.analyses.Facts;
import dev.proviso.analyses.GiveUp;
import dev.proviso.analyses.Job;
import dev.proviso.analyses.JsonValues;
import dev.proviso.logic.contract.Datum;
import dev.proviso.logic.library.ContractSource;
import dev.proviso.logic.syntax.Span;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.yaml.Yaml;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JsonGenerator;

/** The JSON that a command gets: its declared inputs, and nothing else of the model. */
final class Request {
  /** A sort, with the properties that the contract names for it, as the contract spells them. */
  private record Table(Sort sort, Map<String, Optional<Property>> columns) {}

  private Request() {}

  static String of(Job job) {
    ContractSource source = job.contract().source();
    Facts facts = job.facts();
    return Json.write(
        json -> {
          json.writeStartObject().writeStringProperty("analysis", source.name());
          json.writeObjectPropertyStart("parameters");
          for (Yaml.Entry parameter : source.definitions().parameters().values()) {
            JsonValues.write(
                json.writeName(parameter.name()),
                facts.value(job.model().root(), parameter.name()));
          }
          json.writeEndObject().writeObjectPropertyStart("inputs");
          for (Table table : tables(source.inputs(), job)) {
            json.writeArrayPropertyStart(table.sort().name());
            facts.members(table.sort()).forEach(element -> row(json, element, table, job.model()));
            json.writeEndArray();
          }
          json.writeEndObject().writeObjectPropertyStart("outputs");
          for (Table table : tables(source.outputs(), job)) {
            json.writeObjectPropertyStart(table.sort().name())
                .writeArrayPropertyStart("properties");
            table.columns().keySet().forEach(json::writeString);
            json.writeEndArray().writeArrayPropertyStart("paths");
            facts.members(table.sort()).forEach(element -> json.writeString(element.path()));
            json.writeEndArray().writeEndObject();
          }
          json.writeEndObject().writeEndObject();
        });
  }

  private static Collection<Table> tables(List<Span> declared, Job job) {
    var tables = new LinkedHashMap<String, Table>();
    for (Span span : declared) {
      Datum datum = Datum.of(span, job.contract().scope());
      Table table =
          tables.computeIfAbsent(
              datum.sort().name(), name -> new Table(datum.sort(), new LinkedHashMap<>()));
      String name = span.text().substring(span.text().indexOf('.') + 1).strip();
      datum.access().ifPresent(access -> table.columns().put(name, access.property()));
    }
    return tables.values();
  }

  private static void row(JsonGenerator json, Element element, Table table, Model model) {
    json.writeStartObject().writeStringProperty("path", element.path());
    if (element instanceof Connection connection) {
      json.writeStringProperty("source", connection.source().path());
      json.writeStringProperty("destination", connection.destination().path());
    } else if (element instanceof Flow flow) {
      json.writeArrayPropertyStart("steps");
      flow.steps().forEach(step -> json.writeString(step.path()));
      json.writeEndArray();
    }
    table
        .columns()
        .forEach(
            (name, property) -> {
              Lookup lookup =
                  property.map(p -> model.lookup(element, p)).orElse(new Lookup.Absent());
              if (lookup instanceof Lookup.Found found) {
                JsonValues.write(json.writeName(name), found.value());
              } else if (lookup instanceof Lookup.Absent) {
                json.writeNullProperty(name);
              } else {
                throw new GiveUp(
                    lookup instanceof Lookup.Unreadable unreadable
                        ? unreadable.reason()
                        : "%s of %s depends on a mode, and a command gets one value of each input"
                            .formatted(name, element.path()));
              }
            });
    json.writeEndObject();
  }
}
