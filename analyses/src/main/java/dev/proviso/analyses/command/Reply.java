package dev.proviso.analyses.command;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.PropertyType;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.Names;
import dev.proviso.analyses.Answer;
import dev.proviso.analyses.GiveUp;
import dev.proviso.analyses.Job;
import dev.proviso.analyses.JsonValues;
import dev.proviso.analyses.SharedValue;
import dev.proviso.analyses.ValueFit;
import dev.proviso.analyses.Words;
import dev.proviso.logic.contract.Contract;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An analysis's answer as JSON. */
public final class Reply {
  private static final List<String> KEYS =
      List.of("outputs", "no-result", "unknown", "summary", "details");
  private static final List<String> ENDINGS = KEYS.subList(0, 3);
  private static final List<String> OUTPUT_KEYS = List.of("path", "paths", "property", "value");

  private Reply() {}

  /** Throws {@link GiveUp} if the answer says so, or is not well formed. */
  public static Answer read(String text, Job job) {
    Json reply = Json.parse(text);
    Map<String, Json> fields = reply.fields(KEYS);
    if (ENDINGS.stream().filter(fields::containsKey).count() != 1) {
      throw reply.error("must have exactly one of the keys " + String.join(", ", ENDINGS));
    }
    List<String> details =
        fields.containsKey("details")
            ? reply.field("details").items().stream().map(Json::text).toList()
            : List.of();
    if (fields.containsKey("unknown")) {
      throw new GiveUp(reply.field("unknown").text(), details);
    } else if (fields.containsKey("no-result")) {
      return new Answer.NoResult(reply.field("no-result").text(), details);
    }
    var values = new ArrayList<Assignment>();
    reply.field("outputs").items().forEach(output -> add(output, job, values));
    String summary =
        fields.containsKey("summary")
            ? reply.field("summary").text()
            : "wrote " + Words.count(values.size(), "value");
    return new Answer.Result(values, summary, details);
  }

  private static void add(Json output, Job job, List<Assignment> values) {
    Map<String, Json> fields = output.fields(OUTPUT_KEYS);
    if (fields.containsKey("path") && fields.containsKey("paths")) {
      throw output.error("has both path and paths");
    }
    List<Json> paths =
        fields.containsKey("paths") ? output.field("paths").items() : List.of(output.field("path"));
    Property property = property(output.field("property"), job.contract());
    PropertyType type =
        property.type().orElseThrow(() -> output.error("names a property whose type is not known"));
    Value value = value(output.field("value"), type, job.model());
    for (Json path : paths) {
      values.add(
          new Assignment(
              element(path, job.model()), property, value, job.contract().source().location()));
    }
  }

  private static Property property(Json name, Contract contract) {
    List<Property> declared =
        contract.outputs().stream()
            .flatMap(o -> o.access().property().stream())
            .distinct()
            .toList();
    List<Property> meant =
        declared.stream()
            .filter(
                p ->
                    name.text().equalsIgnoreCase(p.name())
                        || name.text().equalsIgnoreCase(p.qualifiedName()))
            .toList();
    if (meant.size() > 1) {
      throw name.error(
          "must be qualified: "
              + meant.stream().map(Property::qualifiedName).collect(joining(" or ")));
    } else if (meant.isEmpty()) {
      boolean listed =
          contract.outputs().stream()
              .anyMatch(o -> o.access().name().equalsIgnoreCase(name.text()));
      throw new GiveUp(
          "it wrote "
              + name.text()
              + (listed
                  ? ", which no property set declares"
                  : ", which is not among the outputs of its contract"
                      + Names.didYouMean(
                          name.text(), declared.stream().map(Property::name).toList())));
    }
    return meant.get(0);
  }

  private static Element element(Json path, Model model) {
    return model
        .find(path.text())
        .orElseThrow(
            () ->
                path.error(
                    "is "
                        + path.text()
                        + ", which is not in the model"
                        + Names.didYouMean(
                            path.text(), model.components().stream().map(Element::path).toList())));
  }

  private static Value value(Json json, PropertyType type, Model model) {
    String expected = ValueFit.expected(type);
    if (type instanceof PropertyType.NumberType) {
      return new Value.Num(json.number(expected));
    } else if (type instanceof PropertyType.BooleanType) {
      return new Value.Bool(json.as(Boolean.class, expected));
    } else if (type instanceof PropertyType.EnumType) {
      return new Value.Literal(Names.key(json.as(String.class, expected)));
    } else if (type instanceof PropertyType.ReferenceType) {
      return new Value.Ref(element(json, model));
    } else if (type instanceof PropertyType.ListType list) {
      return new Value.Items(
          json.items().stream().map(item -> value(item, list.of(), model)).toList());
    } else if (type instanceof PropertyType.RangeType range) {
      json.as(Map.class, expected);
      json.fields(List.of("min", "max"));
      String bound = ValueFit.expected(range.of());
      return new Value.Range(json.field("min").number(bound), json.field("max").number(bound));
    } else if (type instanceof PropertyType.RecordType record) {
      var fields = new LinkedHashMap<String, Value>();
      for (Map.Entry<String, Json> field : json.fields().entrySet()) {
        String name = Names.key(field.getKey());
        PropertyType of = record.fields().get(name);
        if (of == null || fields.put(name, value(field.getValue(), of, model)) != null) {
          throw json.error("must be " + expected + ", each at most once");
        }
      }
      return new Value.Fields(fields);
    }
    return new Value.Text(json.as(String.class, expected));
  }

  /** The text that {@link #read} turns back into this result. */
  public static String of(Answer.Result result) {
    return Json.write(
        json -> {
          json.writeStartObject().writeStringProperty("summary", result.summary());
          json.writeArrayPropertyStart("details");
          result.details().forEach(json::writeString);
          json.writeEndArray().writeArrayPropertyStart("outputs");
          for (SharedValue shared : SharedValue.group(result.values())) {
            json.writeStartObject().writeArrayPropertyStart("paths");
            shared.elements().forEach(element -> json.writeString(element.path()));
            json.writeEndArray().writeStringProperty("property", shared.property().qualifiedName());
            JsonValues.write(json.writeName("value"), shared.value());
            json.writeEndObject();
          }
          json.writeEndArray().writeEndObject();
        });
  }
}
