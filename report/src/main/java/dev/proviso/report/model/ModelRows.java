package dev.proviso.report.model;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Decimals;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Flow;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.PropertyCatalog;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.Names;
import dev.proviso.report.Printable;
import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.sosy_lab.common.rationals.Rational;

/** The instance model as sorted rows of path, key and value, for comparing models and tools. */
public final class ModelRows {
  private static final List<String> OF_THREAD =
      List.of(
          "Timing_Properties::Period",
          "Timing_Properties::Deadline",
          "Timing_Properties::Dispatch_Offset",
          "Timing_Properties::Compute_Execution_Time",
          "Thread_Properties::Priority",
          "Thread_Properties::Dispatch_Protocol",
          "Deployment_Properties::Allowed_Processor_Binding",
          "Deployment_Properties::Actual_Processor_Binding");
  private static final List<String> OF_PROCESSOR =
      List.of("Deployment_Properties::Scheduling_Protocol");
  private static final List<String> OF_VIRTUAL_PROCESSOR =
      List.of(
          "Deployment_Properties::Scheduling_Protocol",
          "Deployment_Properties::Actual_Processor_Binding");

  private ModelRows() {}

  /** The properties that have a row for components of this category. */
  static List<Property> propertiesOf(Category category, PropertyCatalog catalog) {
    List<String> names =
        switch (category) {
          case THREAD -> OF_THREAD;
          case PROCESSOR -> OF_PROCESSOR;
          case VIRTUAL_PROCESSOR -> OF_VIRTUAL_PROCESSOR;
          default -> List.of();
        };
    List<Property> properties = new ArrayList<>();
    for (String name : names) {
      properties.addAll(catalog.find(name));
    }
    return properties;
  }

  /** A value that is absent, unknown or dependent on the mode has no row. */
  public static void write(Model model, Writer out) throws IOException {
    List<String> rows = new ArrayList<>();
    Map<Category, Map<Property, String>> keys = new EnumMap<>(Category.class);
    for (Component component : model.components()) {
      rows.add(row(component, "category", component.category().keyword()));
      for (var key :
          keys.computeIfAbsent(component.category(), each -> keysOf(each, model)).entrySet()) {
        if (model.lookup(component, key.getKey()) instanceof Lookup.Found found) {
          rows.add(row(component, key.getValue(), cell(found.value())));
        }
      }
    }
    for (Connection connection : model.connections()) {
      if (connection.kind() == Connection.Kind.PORT) {
        rows.add(row(connection.source(), "connection", connection.destination().path()));
      }
    }
    for (Flow flow : model.flows()) {
      rows.add(row(flow, "flow", String.join(",", componentsAlong(flow))));
    }
    Collections.sort(rows);
    String previous = "";
    for (String row : rows) {
      if (!row.equals(previous)) {
        out.write(row);
      }
      previous = row;
    }
  }

  private static Map<Property, String> keysOf(Category category, Model model) {
    Map<Property, String> keys = new LinkedHashMap<>();
    for (Property property : propertiesOf(category, model.properties())) {
      keys.put(property, Names.key(property.name()));
    }
    return keys;
  }

  static List<String> componentsAlong(Flow flow) {
    return flow.steps().stream()
        .filter(step -> !(step instanceof Connection))
        .map(step -> step instanceof Component ? step : step.parent().orElseThrow())
        .map(Element::path)
        .toList();
  }

  private static String row(Element element, String key, String value) {
    return element.path() + '\t' + key + '\t' + value + '\n';
  }

  private static String cell(Value value) {
    if (value instanceof Value.Num number) {
      return number(number.value());
    }
    if (value instanceof Value.Range range) {
      return number(range.min()) + ".." + number(range.max());
    }
    if (value instanceof Value.Literal literal) {
      return literal.name();
    }
    if (value instanceof Value.Ref reference) {
      return reference.element().path();
    }
    if (value instanceof Value.Items list) {
      var items = new StringJoiner(",");
      list.items().forEach(item -> items.add(cell(item)));
      return items.toString();
    }
    // Only a user's own copy of a predeclared set can give these properties another type.
    return Printable.line(value instanceof Value.Text text ? text.value() : value.toString());
  }

  private static String number(Rational number) {
    BigInteger whole = number.getNum();
    return number.isIntegral() && whole.bitLength() < Long.SIZE
        ? Long.toString(whole.longValue())
        : Decimals.of(number).toPlainString();
  }
}
