package dev.proviso.analyses.packing;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Value;
import dev.proviso.analyses.Facts;
import dev.proviso.analyses.GiveUp;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads which threads may not share a processor. */
final class Separations {
  private final Model model;
  private final Map<Element, Integer> positions = new HashMap<>();
  private final List<BitSet> apart = new ArrayList<>();

  private Separations(Model model, List<Element> threads) {
    this.model = model;
    for (Element thread : threads) {
      positions.put(thread, apart.size());
      apart.add(new BitSet());
    }
  }

  /** For each thread, the positions of the others. */
  static List<BitSet> read(Model model, Facts facts, List<Element> threads) {
    var separations = new Separations(model, threads);
    for (Element thread : threads) {
      var listed = new BitSet();
      facts
          .items(thread, "x.Not_Colocated")
          .forEach(other -> separations.addThreads(((Value.Ref) other).element(), listed));
      separations.separate(separations.threadsIn(thread), listed);
    }
    for (Component holder : model.components()) {
      if (facts
          .optional(holder, "x.Collocated")
          .filter(separations::isAboutProcessors)
          .isPresent()) {
        throw new GiveUp(holder.path() + " has Collocated, which is not covered");
      }
      facts
          .optional(holder, "x.Not_Collocated")
          .filter(separations::isAboutProcessors)
          .ifPresent(rule -> separations.addStandard(holder, (Value.Fields) rule));
    }
    return separations.apart;
  }

  /** The targets are apart from each other, and from the holder if they all lie outside it. */
  private void addStandard(Component holder, Value.Fields rule) {
    var parties = new ArrayList<BitSet>();
    if (rule.fields().get("targets") instanceof Value.Items targets) {
      targets.items().forEach(target -> parties.add(threadsIn(((Value.Ref) target).element())));
    }
    BitSet own = threadsIn(holder);
    if (parties.stream().noneMatch(own::intersects)) {
      parties.add(own);
    }
    for (int i = 0; i < parties.size(); i++) {
      for (int j = 0; j < i; j++) {
        separate(parties.get(i), parties.get(j));
      }
    }
  }

  /** A rule about memories or buses says nothing on where threads run. */
  private boolean isAboutProcessors(Value rule) {
    if (!(((Value.Fields) rule).fields().get("location") instanceof Value.Text location)) {
      return true;
    }
    Set<Category> meant =
        model.components().stream()
            .filter(component -> component.isA(location.value()))
            .map(Component::category)
            .collect(Collectors.toSet());
    if (meant.contains(Category.SYSTEM)) {
      throw new GiveUp(
          "a rule on collocation has the system "
              + location.value()
              + " as its Location, which is not covered");
    }
    return meant.isEmpty() || meant.contains(Category.PROCESSOR);
  }

  private void separate(BitSet some, BitSet others) {
    some.stream().forEach(thread -> apart.get(thread).or(others));
    others.stream().forEach(thread -> apart.get(thread).or(some));
    some.stream().forEach(thread -> apart.get(thread).clear(thread));
  }

  private BitSet threadsIn(Element element) {
    var threads = new BitSet();
    addThreads(element, threads);
    return threads;
  }

  private void addThreads(Element element, BitSet threads) {
    Integer position = positions.get(element);
    if (position != null) {
      threads.set(position);
    } else if (element instanceof Component component) {
      component.children().forEach(child -> addThreads(child, threads));
    }
  }
}
