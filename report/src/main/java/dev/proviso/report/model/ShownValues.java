package dev.proviso.report.model;

import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.ModeCondition;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.ValueSyntax;
import dev.proviso.aadl.source.Names;
import dev.proviso.report.Printable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Chooses the values to show for an element, and words them. */
final class ShownValues {
  private ShownValues() {}

  /** What the model sets for the element, and the defaults that scheduling depends on. */
  static Map<Property, Lookup> of(Model model, Element element) {
    Set<Property> properties = new LinkedHashSet<>(model.associatedWith(element));
    if (element instanceof Component component) {
      properties.addAll(ModelRows.propertiesOf(component.category(), model.properties()));
    }
    List<Property> sorted = new ArrayList<>(properties);
    sorted.sort(Comparator.comparing(ShownValues::name, String.CASE_INSENSITIVE_ORDER));
    Map<Property, Lookup> values = new LinkedHashMap<>();
    for (Property property : sorted) {
      Lookup lookup = model.lookup(element, property);
      if (!(lookup instanceof Lookup.Absent)) {
        values.put(property, lookup);
      }
    }
    return values;
  }

  /** As AADL text needs it: qualified unless it is predeclared. */
  static String name(Property property) {
    return property.provider() == Property.Provider.PREDECLARED
        ? property.name()
        : property.qualifiedName();
  }

  static String text(Lookup lookup, Property property) {
    if (lookup instanceof Lookup.Found found) {
      return Printable.line(ValueSyntax.of(found.value(), property.type().orElseThrow()));
    }
    return lookup instanceof Lookup.Unreadable unreadable
        ? "unknown: " + Printable.line(unreadable.reason())
        : "no value";
  }

  /**
   * The answers of a lookup, each under the words for its modes. Those are empty if it has none.
   */
  static Map<String, Lookup> byMode(Lookup lookup) {
    if (!(lookup instanceof Lookup.Modal modal)) {
      return Map.of("", lookup);
    }
    Map<String, Lookup> all = new LinkedHashMap<>();
    modal
        .byMode()
        .forEach(
            (mode, inner) ->
                byMode(inner)
                    .forEach(
                        (rest, answer) ->
                            all.put(
                                words(new ModeCondition(modal.owner(), Set.of(mode)))
                                    + (rest.isEmpty() ? "" : " and " + rest),
                                answer)));
    return all;
  }

  static String words(ModeCondition condition) {
    String owner = condition.owner().parent().isEmpty() ? "the root" : condition.owner().path();
    return owner + " is in " + String.join(" or ", condition.modes());
  }

  /** Such as {@code event data port}. */
  static String words(Enum<?> constant) {
    return Names.key(constant.name()).replace('_', ' ');
  }
}
