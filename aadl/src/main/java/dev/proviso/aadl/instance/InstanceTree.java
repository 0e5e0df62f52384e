package dev.proviso.aadl.instance;

import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.property.DeclaredProperties;
import dev.proviso.aadl.property.PropertyDefinition;
import dev.proviso.aadl.source.AadlLimits;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.ModelFaults;
import dev.proviso.aadl.syntax.Ident;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The elements of an instance model, as they are created. */
final class InstanceTree {
  final List<ComponentNode> components = new ArrayList<>();
  final List<ConnectionNode> connections = new ArrayList<>();
  final List<FlowSpecificationNode> flowSpecifications = new ArrayList<>();
  final List<FlowNode> flows = new ArrayList<>();
  final Map<DeclarationNode, LeftOutNode> leftOut = new LinkedHashMap<>();
  final DeclaredProperties properties;
  final ModelFaults faults;

  private long elements;

  InstanceTree(DeclaredProperties properties, ModelFaults faults) {
    this.properties = properties;
    this.faults = faults;
  }

  ComponentNode root() {
    return components.get(0);
  }

  long elements() {
    return elements;
  }

  void add(ComponentNode component) {
    component.number = components.size();
    components.add(component);
    count(component.location());
  }

  /** Counts one more element against the limits. */
  void count(Location at) {
    elements++;
    checkLimits(0, 0, at, "here");
  }

  /** Refuses the model if it cannot take this many more, which a declaration calls for. */
  void checkRoomFor(long moreComponents, long moreElements, Ident declared) {
    checkLimits(moreComponents, moreElements, declared.at(), "with " + declared);
  }

  private void checkLimits(long moreComponents, long moreElements, Location at, String where) {
    if (components.size() + moreComponents > AadlLimits.COMPONENTS) {
      throw faults.fatal(
          at, where + ", the model has more components than the limit of " + AadlLimits.COMPONENTS);
    }
    if (elements + moreElements > AadlLimits.ELEMENTS) {
      throw faults.fatal(
          at,
          where
              + ", the model has more components, features, connections and flows than the limit of "
              + AadlLimits.ELEMENTS);
    }
  }

  /** Visits each component with its features and declarations, parents first. */
  void forEachDeclared(Consumer<InstanceNode> action) {
    for (ComponentNode component : components) {
      visit(component, action);
    }
  }

  private static void visit(InstanceNode node, Consumer<InstanceNode> action) {
    action.accept(node);
    for (NodeArray part : node.parts().values()) {
      if (!part.nodes.isEmpty() && !(part.nodes.get(0) instanceof ComponentNode)) {
        for (InstanceNode each : part.nodes) {
          visit(each, action);
        }
      }
    }
  }

  /** A lookup that sees the model as far as it has been built. */
  Lookup lookup(InstanceNode node, PropertyDefinition property) {
    return new ValueSearch(properties, Map.of()).regardless(node, property);
  }
}
