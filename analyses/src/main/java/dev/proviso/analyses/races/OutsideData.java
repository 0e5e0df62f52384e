package dev.proviso.analyses.races;

import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.Model;
import dev.proviso.analyses.Facts;
import dev.proviso.analyses.GiveUp;
import dev.proviso.analyses.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;

/** Accesses that reach no data in the model, but may lead out through an enclosing component. */
final class OutsideData {
  private OutsideData() {}

  /** Gives up if two threads have such an access and one may write. */
  static void requireUnshared(Model model, Facts facts) {
    var connected = new HashSet<Element>();
    model.connections().forEach(c -> connected.addAll(List.of(c.source(), c.destination())));
    var loose = new ArrayList<Element>();
    for (Element thread : facts.members("thread")) {
      if (DataUse.enclosing(thread).skip(1).flatMap(OutsideData::accesses).findAny().isPresent()) {
        accesses((Component) thread)
            .filter(
                access ->
                    access.direction() != Feature.Direction.OUT && !connected.contains(access))
            .forEach(loose::add);
      }
    }
    if (loose.stream().map(Element::parent).distinct().count() > 1
        && !loose.stream().allMatch(access -> DataUse.isReadOnly(facts, access))) {
      throw new GiveUp(
          Words.paths(loose)
              + " reach no data component, so they may share data outside the model");
    }
  }

  private static Stream<Feature> accesses(Component component) {
    return component.features().stream().flatMap(OutsideData::accessesIn);
  }

  private static Stream<Feature> accessesIn(Feature feature) {
    return feature.kind() == Feature.Kind.DATA_ACCESS
        ? Stream.of(feature)
        : feature.members().stream().flatMap(OutsideData::accessesIn);
  }
}
