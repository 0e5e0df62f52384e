package dev.proviso.aadl.instance;

import com.google.common.base.Suppliers;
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
import dev.proviso.aadl.property.DeclaredProperties;
import dev.proviso.aadl.property.PropertyDefinition;
import dev.proviso.aadl.resolve.AadlWorkspace;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.syntax.AadlUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A finished instance model, with the assignments laid over it. */
final class InstanceModel implements Model {
  /** What all variants of a model share. */
  private record Structure(
      List<Component> components,
      List<Connection> connections,
      List<Flow> flows,
      List<LeftOut> leftOut,
      Supplier<Map<String, Element>> byPath,
      DeclaredProperties properties,
      AadlWorkspace workspace,
      List<AnnexText> rootContracts,
      List<Diagnostic> warnings) {}

  /** A table has a slot for every component, so not every property can have one. */
  private static final int MOST_TABLES = 100;

  private final Structure structure;
  private final Map<ValueSearch.Slot, Assignment> assignments;

  private final Map<Element, List<Property>> assigned = new HashMap<>();

  /** By property and component number. Threads may race to fill an entry, with equal results. */
  private final Map<Property, Lookup[]> componentValues = new ConcurrentHashMap<>();

  private final Map<ValueSearch.Slot, Lookup> otherValues = new ConcurrentHashMap<>();

  private InstanceModel(Structure structure, Map<ValueSearch.Slot, Assignment> assignments) {
    this.structure = structure;
    this.assignments = assignments;
    assignments
        .keySet()
        .forEach(
            slot ->
                assigned
                    .computeIfAbsent(slot.element(), key -> new ArrayList<>())
                    .add(slot.property()));
  }

  /** The model of a tree, unless errors were found on the way to it. */
  static Model of(InstanceTree tree, AadlWorkspace workspace, List<AnnexText> rootContracts) {
    tree.properties.report(tree.faults, false);
    workspace.report(tree.faults);
    tree.faults.throwErrors();

    return new InstanceModel(
        new Structure(
            Collections.unmodifiableList(tree.components),
            Collections.unmodifiableList(tree.connections),
            Collections.unmodifiableList(tree.flows),
            List.copyOf(tree.leftOut.values()),
            Suppliers.memoize(() -> index(tree)),
            tree.properties,
            workspace,
            List.copyOf(rootContracts),
            tree.faults.warnings()),
        Map.of());
  }

  private static Map<String, Element> index(InstanceTree tree) {
    Map<String, Element> byPath = new HashMap<>();
    Consumer<InstanceNode> add = node -> byPath.putIfAbsent(node.path(), node);
    tree.forEachDeclared(
        node -> {
          if (!(node instanceof DeclarationNode)) {
            add.accept(node);
          }
        });
    tree.connections.forEach(add);
    tree.flows.forEach(add);
    tree.flowSpecifications.forEach(add);
    return byPath;
  }

  @Override
  public Component root() {
    return structure.components().get(0);
  }

  @Override
  public List<Component> components() {
    return structure.components();
  }

  @Override
  public List<Connection> connections() {
    return structure.connections();
  }

  @Override
  public List<Flow> flows() {
    return structure.flows();
  }

  @Override
  public List<LeftOut> leftOut() {
    return structure.leftOut();
  }

  @Override
  public Optional<Element> find(String path) {
    return Optional.ofNullable(structure.byPath().get().get(Names.key(path)));
  }

  @Override
  public PropertyCatalog properties() {
    return structure.properties();
  }

  @Override
  public Lookup lookup(Element element, Property property) {
    if (!(element instanceof ComponentNode component)) {
      return otherValues.computeIfAbsent(
          new ValueSearch.Slot(element, property), slot -> search(element, property));
    }
    Lookup[] values = componentValues.get(property);
    if (values == null) {
      if (componentValues.size() >= MOST_TABLES) {
        return search(element, property);
      }
      values = componentValues.computeIfAbsent(property, key -> new Lookup[components().size()]);
    }
    Lookup value = values[component.number];
    if (value == null) {
      value = search(element, property);
      values[component.number] = value;
    }
    return value;
  }

  private Lookup search(Element element, Property property) {
    if (element instanceof LeftOut left) {
      return new Lookup.Unreadable(left.reason());
    }
    return new ValueSearch(structure.properties(), assignments)
        .lookup((InstanceNode) element, (PropertyDefinition) property);
  }

  @Override
  public List<Property> associatedWith(Element element) {
    Set<Property> found = new LinkedHashSet<>();
    for (var at = (InstanceNode) element; at != null; at = at.holder) {
      List<Property> here = new ArrayList<>(assigned.getOrDefault(at, List.of()));
      for (InstanceNode carrier : at.carriers()) {
        carrier.associations(null).forEach(each -> here.add(each.association().property()));
      }
      for (Property property : here) {
        if (property.inherits() || at.equals(element)) {
          found.add(property);
        }
      }
    }
    found.removeIf(property -> !property.appliesTo(element));
    return List.copyOf(found);
  }

  @Override
  public Model with(List<Assignment> more) {
    Map<ValueSearch.Slot, Assignment> all = new HashMap<>(assignments);
    for (Assignment assignment : more) {
      all.put(new ValueSearch.Slot(assignment.element(), assignment.property()), assignment);
    }
    return new InstanceModel(structure, all);
  }

  @Override
  public List<AnnexText> rootContracts() {
    return structure.rootContracts();
  }

  @Override
  public List<AnnexText> contractLibraries(String packageName) {
    AadlWorkspace workspace = structure.workspace();
    AadlUnit unit = workspace.inputPackage(Names.key(packageName));
    if (unit != null && workspace.isBroken(unit)) {
      throw new BadInputException(workspace.faultsOf(unit));
    }
    return unit == null ? List.of() : List.copyOf(unit.contracts());
  }

  @Override
  public List<Diagnostic> warnings() {
    return structure.warnings();
  }
}
