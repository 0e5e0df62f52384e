package dev.proviso.simulation.explore;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.SetMultimap;
import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.ForwardingModel;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.Location;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Situation;
import dev.proviso.logic.eval.Unwritten;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A design's model, without the outputs that were worked out for another design.
 *
 * @param stale the elements on which each such output was written
 * @param chosen where the design's own values come from; those stay
 */
record FreshModel(Model model, SetMultimap<Property, Element> stale, Set<Location> chosen)
    implements ForwardingModel {

  static Model of(Model base, List<Assignment> design, Unwritten outputs) {
    if (outputs.outputs().isEmpty()) {
      return base.with(design);
    }
    var evaluator = new Evaluator(Situation.of(base.with(design)));
    SetMultimap<Property, Element> stale = HashMultimap.create();
    for (Unwritten.Output output : outputs.outputs()) {
      for (Value member : evaluator.members(output.sort()).keySet()) {
        stale.put(output.property(), ((Value.Ref) member).element());
      }
    }
    return new FreshModel(base, stale, Set.of()).with(design);
  }

  @Override
  public Model with(List<Assignment> assignments) {
    var all = new HashSet<>(chosen);
    assignments.forEach(assignment -> all.add(assignment.location()));
    return new FreshModel(model.with(assignments), stale, all);
  }

  @Override
  public Lookup lookup(Element element, Property property) {
    Lookup lookup = model.lookup(element, property);
    return stale.containsKey(property) ? fresh(lookup, element, stale.get(property)) : lookup;
  }

  private Lookup fresh(Lookup lookup, Element element, Set<Element> written) {
    if (lookup instanceof Lookup.Modal modal) {
      return new Lookup.Modal(
          modal.owner(),
          ImmutableMap.copyOf(
              Maps.transformValues(modal.byMode(), each -> fresh(each, element, written))));
    }
    boolean isStale =
        lookup instanceof Lookup.Found found
            && !chosen.contains(found.location())
            && switch (found.origin()) {
              case EXPLICIT -> written.contains(element);
              case INHERITED -> PropertyTarget.isWithin(element, written);
              case DEFAULT -> false;
            };
    return isStale ? new Lookup.Absent() : lookup;
  }
}
