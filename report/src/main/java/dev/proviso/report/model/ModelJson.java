package dev.proviso.report.model;

import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.Flow;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.Model;
import dev.proviso.analyses.JsonValues;
import dev.proviso.report.JsonOutput;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;

/** The instance model as JSON: flat lists whose entries refer to each other by path. */
public final class ModelJson {
  private final Model model;
  private final JsonGenerator json;

  private ModelJson(Model model, JsonGenerator json) {
    this.model = model;
    this.json = json;
  }

  public static void write(Model model, Writer out) throws IOException {
    JsonOutput.write(out, json -> new ModelJson(model, json).document());
  }

  private void document() {
    json.writeStartObject();
    json.writeStringProperty("root", model.root().classifier().orElse(null));
    elements("components", model.components(), this::component);
    elements("connections", model.connections(), this::connection);
    elements("flows", model.flows(), this::flow);
    JsonOutput.strings(json, "warnings", model.warnings().stream().map(Object::toString).toList());
    json.writeEndObject();
  }

  private <E extends Element> void elements(String name, List<E> elements, Consumer<E> details) {
    json.writeArrayPropertyStart(name);
    for (E element : elements) {
      json.writeStartObject();
      json.writeStringProperty("path", element.path());
      details.accept(element);
      json.writeStringProperty("location", element.location().toString());
      if (!element.activeWhen().isEmpty()) {
        json.writeObjectPropertyStart("inModes");
        element
            .activeWhen()
            .forEach(when -> JsonOutput.strings(json, when.owner().path(), when.modes()));
        json.writeEndObject();
      }
      json.writeObjectPropertyStart("properties");
      ShownValues.of(model, element)
          .forEach(
              (property, lookup) -> {
                json.writeObjectPropertyStart(ShownValues.name(property));
                lookup(json, lookup);
                json.writeEndObject();
              });
      json.writeEndObject();
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void component(Component component) {
    json.writeStringProperty("parent", component.parent().map(Element::path).orElse(null));
    json.writeStringProperty("category", component.category().keyword());
    json.writeStringProperty("classifier", component.classifier().orElse(null));
    JsonOutput.strings(json, "modes", component.modes());
    elements("features", component.features(), this::feature);
  }

  private void feature(Feature feature) {
    json.writeStringProperty("kind", ShownValues.words(feature.kind()));
    json.writeStringProperty("direction", ShownValues.words(feature.direction()));
    if (feature.kind() == Feature.Kind.FEATURE_GROUP) {
      elements("features", feature.members(), this::feature);
    }
  }

  private void connection(Connection connection) {
    json.writeStringProperty("kind", ShownValues.words(connection.kind()));
    json.writeStringProperty("source", connection.source().path());
    json.writeStringProperty("destination", connection.destination().path());
  }

  private void flow(Flow flow) {
    JsonOutput.strings(json, "steps", flow.steps().stream().map(Element::path).toList());
    JsonOutput.strings(json, "components", ModelRows.componentsAlong(flow));
  }

  /** Writes the fields for one answer into the open object. */
  static void lookup(JsonGenerator json, Lookup lookup) {
    if (lookup instanceof Lookup.Found found) {
      JsonValues.write(json.writeName("value"), found.value());
      json.writeStringProperty("origin", ShownValues.words(found.origin()));
      json.writeStringProperty("location", found.location().toString());
    } else if (lookup instanceof Lookup.Unreadable unreadable) {
      json.writeStringProperty("unknown", unreadable.reason());
    } else if (lookup instanceof Lookup.Modal modal) {
      json.writeStringProperty("modeOf", modal.owner().path());
      json.writeObjectPropertyStart("byMode");
      modal
          .byMode()
          .forEach(
              (mode, inner) -> {
                json.writeObjectPropertyStart(mode);
                lookup(json, inner);
                json.writeEndObject();
              });
      json.writeEndObject();
    } else {
      json.writeNullProperty("value");
    }
  }
}
