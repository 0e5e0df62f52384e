package dev.proviso.report.model;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.Flow;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.ModeCondition;
import dev.proviso.aadl.model.Model;
import dev.proviso.report.Words;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The instance model as an indented tree, for people. */
public final class ModelTree {
  private static final String INDENT = "  ";

  private final Model model;
  private final Writer out;
  private final Map<Component, List<Element>> joining = new HashMap<>();

  private ModelTree(Model model, Writer out) {
    this.model = model;
    this.out = out;
    Stream.concat(model.connections().stream(), model.flows().stream())
        .forEach(
            each ->
                joining
                    .computeIfAbsent(each.parent().orElseThrow(), key -> new ArrayList<>())
                    .add(each));
  }

  public static void write(Model model, Writer out) throws IOException {
    var tree = new ModelTree(model, out);
    tree.component(model.root(), "");
    long threads =
        model.components().stream().filter(each -> each.category() == Category.THREAD).count();
    out.write(
        "\n%s (%s), %s, %s\n"
            .formatted(
                Words.count(model.components().size(), "component"),
                Words.count(threads, "thread"),
                Words.count(model.connections().size(), "connection"),
                Words.count(model.flows().size(), "flow")));
  }

  private void component(Component component, String indent) throws IOException {
    String what =
        component.category().keyword() + component.classifier().map(" "::concat).orElse("");
    element(
        component, component.parent().isEmpty() ? what : component.name() + ": " + what, indent);
    String inner = indent + INDENT;
    if (!component.modes().isEmpty()) {
      out.write(inner + "modes: " + String.join(", ", component.modes()) + "\n");
    }
    for (Feature feature : component.features()) {
      feature(feature, inner);
    }
    for (Component child : component.children()) {
      component(child, inner);
    }
    for (Element each : joining.getOrDefault(component, List.of())) {
      String route =
          each instanceof Connection connection
              ? "%s connection %s -> %s"
                  .formatted(
                      ShownValues.words(connection.kind()),
                      connection.source().path(),
                      connection.destination().path())
              : "flow " + String.join(" -> ", ModelRows.componentsAlong((Flow) each));
      element(each, each.name() + ": " + route, inner);
    }
  }

  private void feature(Feature feature, String indent) throws IOException {
    String kind = ShownValues.words(feature.kind());
    String direction = ShownValues.words(feature.direction()) + " ";
    if (kind.endsWith("access")) {
      direction = feature.direction() == Feature.Direction.IN ? "requires " : "provides ";
    } else if (feature.kind() == Feature.Kind.FEATURE_GROUP) {
      direction = "";
    }
    element(feature, feature.name() + ": " + direction + kind, indent);
    for (Feature member : feature.members()) {
      feature(member, indent + INDENT);
    }
  }

  private void element(Element element, String heading, String indent) throws IOException {
    List<ModeCondition> own = new ArrayList<>(element.activeWhen());
    element.parent().ifPresent(parent -> own.removeAll(parent.activeWhen()));
    String when = own.stream().map(ShownValues::words).collect(joining(" and "));
    out.write(indent + heading + (when.isEmpty() ? "" : ", while " + when) + "\n");
    for (var value : ShownValues.of(model, element).entrySet()) {
      for (var answer : ShownValues.byMode(value.getValue()).entrySet()) {
        // What ports and connections inherit would bury the rest.
        Lookup.Origin origin =
            answer.getValue() instanceof Lookup.Found found
                ? found.origin()
                : Lookup.Origin.EXPLICIT;
        if (origin == Lookup.Origin.EXPLICIT || element instanceof Component) {
          out.write(indent + INDENT + ShownValues.name(value.getKey()) + " => ");
          out.write(ShownValues.text(answer.getValue(), value.getKey()));
          out.write(answer.getKey().isEmpty() ? "" : ", while " + answer.getKey());
          out.write(
              origin == Lookup.Origin.EXPLICIT ? "\n" : " (" + ShownValues.words(origin) + ")\n");
        }
      }
    }
  }
}
