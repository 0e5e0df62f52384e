package dev.proviso.report.model;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Names;
import dev.proviso.report.JsonOutput;
import dev.proviso.report.Printable;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Answers where the values of a model come from. */
public final class ValueOrigins {
  private record Answer(Element element, Property property, Lookup lookup) {}

  private final Model model;
  private final List<Answer> answers = new ArrayList<>();
  private final List<Element> withoutValues = new ArrayList<>();

  /**
   * Each question is {@code path.Property}, or a path alone for all its values. Throws {@link
   * BadInputException}.
   */
  public ValueOrigins(Model model, List<String> questions) {
    this.model = model;
    questions.forEach(question -> ask(question.strip()));
  }

  private void ask(String question) {
    Optional<Element> whole = model.find(question);
    if (whole.isPresent()) {
      Map<Property, Lookup> values = ShownValues.of(model, whole.get());
      values.forEach((property, lookup) -> answers.add(new Answer(whole.get(), property, lookup)));
      if (values.isEmpty()) {
        withoutValues.add(whole.get());
      }
      return;
    }
    int dot = question.lastIndexOf('.');
    String path = dot <= 0 ? "." : question.substring(0, dot);
    Element element =
        model
            .find(path)
            .orElseThrow(
                () ->
                    new BadInputException(
                        null, "the model has no " + path + Names.didYouMean(path, paths())));
    Property property = property(question, question.substring(dot + 1));
    answers.add(new Answer(element, property, model.lookup(element, property)));
  }

  private List<String> paths() {
    return model.components().stream().map(Element::path).toList();
  }

  private Property property(String question, String name) {
    List<Property> found = model.properties().find(name);
    if (found.size() > 1 && found.get(0).provider() == found.get(1).provider()) {
      throw new BadInputException(
          null,
          "%s could be %s or %s"
              .formatted(name, found.get(0).qualifiedName(), found.get(1).qualifiedName()));
    }
    if (!found.isEmpty()) {
      return found.get(0);
    }
    int split = name.lastIndexOf("::");
    if (split > 0 && model.properties().isMissing(name.substring(0, split))) {
      throw new BadInputException(
          null, "the property set " + name.substring(0, split) + " is missing or has errors");
    }
    String hint =
        Names.didYouMean(name.substring(split < 0 ? 0 : split + 2), model.properties().names());
    throw new BadInputException(
        null,
        question
            + " is neither an element nor a property of one"
            + (hint.isEmpty() ? Names.didYouMean(question, paths()) : hint));
  }

  public void text(Writer out) throws IOException {
    for (Answer answer : answers) {
      String path = answer.element().path();
      String subject = (path.equals(".") ? "" : path + ".") + ShownValues.name(answer.property());
      for (var each : ShownValues.byMode(answer.lookup()).entrySet()) {
        String when = each.getKey().isEmpty() ? "" : ", while " + each.getKey();
        out.write(
            subject + " => " + ShownValues.text(each.getValue(), answer.property()) + when + "\n");
        String reason = reason(answer, each.getValue());
        out.write(reason.isEmpty() ? "" : "  " + Printable.line(reason) + "\n");
      }
    }
    for (Element element : withoutValues) {
      out.write("no property is set for " + element.path() + "\n");
    }
  }

  private static String reason(Answer answer, Lookup lookup) {
    Property property = answer.property();
    if (lookup instanceof Lookup.Found found) {
      String others =
          property.defaultsFrom().stream().map(ShownValues::name).collect(joining(", "));
      return switch (found.origin()) {
        case EXPLICIT -> "explicit, set at " + found.location();
        case INHERITED -> "inherited from an enclosing component, set at " + found.location();
        case DEFAULT ->
            "default"
                + (others.isEmpty() ? "" : ", taken from " + others)
                + ", declared at "
                + found.location();
      };
    }
    if (!(lookup instanceof Lookup.Absent)) {
      return "";
    }
    return property.appliesTo(answer.element())
        ? "nothing sets it, and no default gives it a value"
        : "it does not apply to this kind of element, as declared at " + property.location();
  }

  public void json(Writer out) throws IOException {
    JsonOutput.write(
        out,
        json -> {
          json.writeStartObject();
          json.writeArrayPropertyStart("values");
          for (Answer answer : answers) {
            json.writeStartObject();
            json.writeStringProperty("path", answer.element().path());
            json.writeStringProperty("property", ShownValues.name(answer.property()));
            ModelJson.lookup(json, answer.lookup());
            json.writeEndObject();
          }
          json.writeEndArray();
          json.writeEndObject();
        });
  }
}
