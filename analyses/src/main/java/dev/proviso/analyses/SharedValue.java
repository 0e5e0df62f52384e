package dev.proviso.analyses;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** One value of a property, and all the elements that get it. */
public record SharedValue(Property property, Value value, List<Element> elements) {
  /** In the order of first mention. Long lists that many elements share are then written once. */
  public static List<SharedValue> group(List<Assignment> assignments) {
    var groups = new LinkedHashMap<List<Object>, SharedValue>();
    for (Assignment each : assignments) {
      // The root's own association has no "applies to", so it cannot share one.
      groups
          .computeIfAbsent(
              List.of(each.property(), each.value(), each.element().parent().isEmpty()),
              key -> new SharedValue(each.property(), each.value(), new ArrayList<>()))
          .elements()
          .add(each.element());
    }
    return List.copyOf(groups.values());
  }
}
