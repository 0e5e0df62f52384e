package dev.proviso.analyses;

import dev.proviso.aadl.model.AnnexText;
import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Flow;
import dev.proviso.aadl.model.LeftOut;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.PropertyCatalog;
import dev.proviso.aadl.source.Diagnostic;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A model that notes which properties are looked up, so that staleness is never a guess. */
record ObservedModel(Model model, Set<Property> read) implements Model {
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

  @Override
  public Component root() {
    return model.root();
  }

  @Override
  public List<Component> components() {
    return model.components();
  }

  @Override
  public List<Connection> connections() {
    return model.connections();
  }

  @Override
  public List<Flow> flows() {
    return model.flows();
  }

  @Override
  public List<LeftOut> leftOut() {
    return model.leftOut();
  }

  @Override
  public Optional<Element> find(String path) {
    return model.find(path);
  }

  @Override
  public PropertyCatalog properties() {
    return model.properties();
  }

  @Override
  public List<AnnexText> rootContracts() {
    return model.rootContracts();
  }

  @Override
  public List<AnnexText> contractLibraries(String packageName) {
    return model.contractLibraries(packageName);
  }

  @Override
  public List<Diagnostic> warnings() {
    return model.warnings();
  }
}
