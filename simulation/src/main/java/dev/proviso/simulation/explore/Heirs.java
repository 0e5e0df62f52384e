package dev.proviso.simulation.explore;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.verifier.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Checks that a value which is set for others to inherit reaches one of them. */
final class Heirs {
  private static final Set<Category> GROUPS =
      Set.of(Category.SYSTEM, Category.PROCESS, Category.THREAD_GROUP);

  private Heirs() {}

  /** {@code all} has every target of the design space, since one can override another. */
  static void require(PropertyTarget target, List<PropertyTarget> all, Workspace workspace) {
    Property property = target.property();
    if (!property.inherits()) {
      return;
    }
    List<Element> heirs = heirs(target, workspace.model());
    if (heirs.isEmpty() && target.elements().stream().anyMatch(property::appliesTo)) {
      return;
    }
    // A list, so that it can be traced through associations that append.
    var marker = new Value.Text(target.location().toString());
    var probes = new ArrayList<Assignment>();
    for (PropertyTarget each : all) {
      if (each.property().equals(property)) {
        var value = new Value.Items(each.equals(target) ? List.of(marker) : List.of());
        each.elements()
            .forEach(at -> probes.add(new Assignment(at, property, value, each.location())));
      }
    }
    Model probed = workspace.model().with(probes);
    if (heirs.stream().noneMatch(heir -> mayHave(probed.lookup(heir, property), marker))
        && workspace.plan().order().stream()
            .flatMap(contract -> contract.reads().stream())
            .noneMatch(target.access()::overlaps)) {
      throw new BadInputException(
          target.location(),
          "this %s changes nothing: %s"
              .formatted(
                  property.name(),
                  heirs.isEmpty()
                      ? "it applies to nothing in " + target.elements().get(0).path()
                      : "all that could inherit it have another, as does %1$s; set %1$s.%2$s instead"
                          .formatted(heirs.get(0).path(), property.name())));
    }
  }

  private static List<Element> heirs(PropertyTarget target, Model model) {
    Set<Element> holders = Set.copyOf(target.elements());
    return Stream.of(
            target.elements(),
            model.components(),
            model.components().stream().flatMap(each -> each.features().stream()).toList(),
            model.connections(),
            model.flows())
        .<Element>flatMap(List::stream)
        .filter(each -> !(each instanceof Component part && GROUPS.contains(part.category())))
        .filter(each -> target.property().appliesTo(each))
        .filter(each -> PropertyTarget.isWithin(each, holders))
        .toList();
  }

  private static boolean mayHave(Lookup lookup, Value marker) {
    if (lookup instanceof Lookup.Modal modal) {
      return modal.byMode().values().stream().anyMatch(each -> mayHave(each, marker));
    }
    return lookup instanceof Lookup.Unreadable
        || (lookup instanceof Lookup.Found found
            && found.value() instanceof Value.Items list
            && list.items().contains(marker));
  }
}
