package dev.proviso.analyses;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.ForwardingModel;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Property;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A model that notes which properties are looked up, so that staleness is never a guess. */
record ObservedModel(Model model, Set<Property> read) implements ForwardingModel {
  ObservedModel(Model model) {
    this(model, ConcurrentHashMap.newKeySet());
  }

  @Override
  public Lookup lookup(Element element, Property property) {
    read.add(property);
    return model.lookup(element, property);
  }

  @Override
  public Model with(List<Assignment> assignments) {
    return new ObservedModel(model.with(assignments), read);
  }
}
