package dev.proviso.aadl.instance;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.classifier.Declarations;
import dev.proviso.aadl.model.AnnexText;
import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.ModeCondition;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.resolve.ClassifierNames.Declared;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.AadlLimits;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.xmi.LinkedText;
import dev.proviso.aadl.xmi.XmiDocument;
import dev.proviso.aadl.xmi.XmiElement;
import dev.proviso.aadl.xmi.XmiLink;
import dev.proviso.aadl.xmi.XmiValues;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the instance model that an instance file holds. */
public final class InstanceFileReader {
  private final XmiDocument document;
  private final LinkedText text;
  private final InstanceTree tree;
  private final InstanceFileModes modes;
  private final Map<XmiElement, InstanceNode> nodes = new LinkedHashMap<>();
  private final Map<XmiElement, ComponentNode> components = new LinkedHashMap<>();
  private final Map<Declared, Set<String>> lineages = new HashMap<>();

  private InstanceFileReader(XmiDocument document, LinkedText text, Declarations declarations) {
    this.document = document;
    this.text = text;
    tree = new InstanceTree(declarations.properties(), declarations.faults());
    modes = new InstanceFileModes(document);
  }

  /** Throws {@link BadInputException}. */
  public static Model read(
      XmiDocument document, Declared root, LinkedText text, Declarations declarations) {
    var reader = new InstanceFileReader(document, text, declarations);
    try {
      reader.addComponent(document.system(), null);
      reader.modes.addSystemModes();
      reader.components.forEach(reader::addConnections);
      reader.components.forEach(reader::addFlowSpecifications);
      reader.components.forEach(reader::addFlows);
      var values = new XmiValues(document, text, declarations, reader.nodes::get);
      reader.nodes.forEach(
          new InstanceFileValues(document, values, reader.modes, reader.tree)::add);
    } catch (Unresolved e) {
      e.reportAsError(declarations.faults());
    }
    List<AnnexText> contracts = new ArrayList<>();
    text.lineage(root).forEach(each -> contracts.addAll(0, each.declaration().contracts()));
    return InstanceModel.of(reader.tree, declarations.workspace(), contracts);
  }

  private static String keyOf(XmiElement element) {
    String name = element.attribute("name", "");
    if (!name.matches("[\\p{L}\\p{N}_]+")) {
      throw new Unresolved(element.location(), "this element has no proper name");
    }
    return Names.key(name);
  }

  /** A component that is no array element has the one index 0. */
  private static int[] indexOf(XmiElement element) {
    return Stream.concat(
            Stream.of(element.attribute("index", "0")),
            element.children("index").stream().map(XmiElement::text))
        .filter(index -> index.matches("[1-9]\\d{0,8}"))
        .mapToInt(Integer::parseInt)
        .toArray();
  }

  /** The constant that an attribute names, however it is spaced and capitalized. */
  private static <E extends Enum<E>> E constant(XmiElement element, String attribute, E fallback) {
    String written = element.attribute(attribute, fallback.name());
    for (E constant : fallback.getDeclaringClass().getEnumConstants()) {
      if (constant.name().replace("_", "").equalsIgnoreCase(written.replaceAll("[ _]", ""))) {
        return constant;
      }
    }
    throw new Unresolved(element.location(), "'" + written + "' is not a known " + attribute);
  }

  private void register(XmiElement element, InstanceNode node) {
    nodes.put(element, node);
    List<List<ModeCondition>> when = modes.when(element, "inMode");
    node.conditions = ModeConditions.and(node.conditions, InstanceFileModes.common(when));
    if (node instanceof ConnectionNode || node instanceof FlowNode) {
      node.conditions =
          ModeConditions.and(
              node.conditions,
              InstanceFileModes.common(modes.when(element, "inSystemOperationMode")));
    }
  }

  private static void addPart(InstanceNode node) {
    InstanceNode holder = requireNonNull(node.holder);
    if (holder.part(node.name()) != null) {
      throw new Unresolved(node.location(), node.path() + " is in the file twice");
    }
    holder.addPart(node.name(), NodeArray.of(node));
  }

  private ComponentNode addComponent(XmiElement element, @Nullable ComponentNode parent) {
    var component =
        new ComponentNode(
            parent,
            parent == null ? "." : keyOf(element),
            parent == null ? InstanceNode.SCALAR : indexOf(element),
            element.location(),
            constant(element, "category", Category.ABSTRACT));
    tree.add(component);
    components.put(element, component);
    register(element, component);
    if (parent != null) {
      addPart(component);
    }
    Declared classifier = text.classifierOf(element);
    if (classifier != null) {
      component.classifierName = classifier.qualifiedName();
      component.lineage = lineages.computeIfAbsent(classifier, this::lineageOf);
    }
    modes.addModesOf(element, component);
    component.features = addFeatures(element, component);
    List<Component> children = new ArrayList<>();
    for (XmiElement child : element.children("componentInstance")) {
      children.add(addComponent(child, component));
    }
    component.children = List.copyOf(children);
    return component;
  }

  private Set<String> lineageOf(Declared classifier) {
    return text.lineage(classifier).stream()
        .map(each -> Names.key(each.qualifiedName()))
        .collect(Collectors.toSet());
  }

  private List<Feature> addFeatures(XmiElement around, InstanceNode holder) {
    List<Feature> features = new ArrayList<>();
    for (XmiElement element : around.children("featureInstance")) {
      var feature =
          new FeatureNode(
              holder,
              keyOf(element),
              indexOf(element),
              element.location(),
              constant(element, "category", Feature.Kind.DATA_PORT),
              constant(element, "direction", Feature.Direction.IN));
      tree.count(feature.location());
      register(element, feature);
      addPart(feature);
      feature.members = addFeatures(element, feature);
      features.add(feature);
    }
    return List.copyOf(features);
  }

  private @Nullable InstanceNode target(XmiElement from, String attribute) {
    List<XmiElement> targets = document.targets(from, attribute);
    return targets.isEmpty() ? null : nodes.get(targets.get(0));
  }

  private void addConnections(XmiElement around, ComponentNode container) {
    Map<String, DeclarationNode> namesakes = new HashMap<>();
    // As from text, the instances of one declaration are numbered in its own direction first.
    List<XmiElement> elements = new ArrayList<>(around.children("connectionInstance"));
    elements.sort(Comparator.comparing(each -> isReversed(each, container)));
    for (XmiElement element : elements) {
      InstanceNode source = target(element, "source");
      InstanceNode destination = target(element, "destination");
      if (element.attribute("kind", "").equals("modeTransitionConnection")) {
        continue;
      }
      if (!isEnd(source) || !isEnd(destination)) {
        throw new Unresolved(element.location(), "this connection lacks a source or a destination");
      }
      DeclarationNode namesake =
          namesakes.computeIfAbsent(
              connectionName(element, container),
              name -> new DeclarationNode(container, name, element.location()));
      var connection =
          new ConnectionNode(
              namesake, requireNonNull(source), requireNonNull(destination), List.of());
      connection.conditions =
          ModeConditions.and(connection.source().conditions, connection.destination().conditions);
      register(element, connection);
      tree.connections.add(connection);
      tree.count(element.location());
    }
  }

  private boolean isReversed(XmiElement connection, ComponentNode container) {
    return connection.children("connectionReference").stream()
        .anyMatch(
            reference ->
                target(reference, "context") == container
                    && reference.attribute("reverse", "").equals("true"));
  }

  private static boolean isEnd(@Nullable InstanceNode node) {
    return node instanceof FeatureNode || node instanceof ComponentNode;
  }

  private String connectionName(XmiElement connection, ComponentNode container) {
    for (XmiElement reference : connection.children("connectionReference")) {
      if (target(reference, "context") == container) {
        String name = text.connectionName(XmiLink.of(reference.link("connection")));
        if (name != null) {
          return name;
        }
      }
    }
    return "connection";
  }

  private void addFlowSpecifications(XmiElement around, ComponentNode component) {
    for (XmiElement element : around.children("flowSpecification")) {
      var flow = new FlowSpecificationNode(component, keyOf(element), element.location(), null);
      flow.in = target(element, "source") instanceof FeatureNode feature ? feature : null;
      flow.out = target(element, "destination") instanceof FeatureNode feature ? feature : null;
      register(element, flow);
      tree.flowSpecifications.add(flow);
    }
  }

  private void addFlows(XmiElement around, ComponentNode component) {
    for (XmiElement element : around.children("endToEndFlow")) {
      var flow = new FlowNode(component, keyOf(element), element.location(), null);
      List<Element> steps = new ArrayList<>();
      addSteps(element, steps, 0);
      flow.steps = List.copyOf(steps);
      for (Element step : steps) {
        flow.conditions = ModeConditions.and(flow.conditions, step.activeWhen());
      }
      register(element, flow);
      tree.flows.add(flow);
    }
  }

  private void addSteps(XmiElement flow, List<Element> steps, int depth) {
    if (depth > AadlLimits.NESTING) {
      throw new Unresolved(flow.location(), "this flow contains itself, which is a cycle");
    }
    for (XmiElement element : document.targets(flow, "flowElement")) {
      tree.count(flow.location());
      InstanceNode step = nodes.get(element);
      if (element.tag().equals("endToEndFlow")) {
        addSteps(element, steps, depth + 1);
      } else if (step == null || step instanceof FeatureNode) {
        throw new Unresolved(
            flow.location(), "this flow passes through something that cannot be in a flow");
      } else {
        steps.add(step);
      }
    }
  }
}
