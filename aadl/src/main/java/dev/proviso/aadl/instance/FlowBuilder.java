package dev.proviso.aadl.instance;

import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.syntax.ElementPath;
import dev.proviso.aadl.syntax.MemberDecl.FlowDecl;
import dev.proviso.aadl.syntax.MemberDecl.FlowKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Creates the instances of flow specifications, and then of end-to-end flows. */
final class FlowBuilder {
  private final InstanceTree tree;
  private final ArrayPatterns patterns;

  FlowBuilder(InstanceTree tree, ArrayPatterns patterns) {
    this.tree = tree;
    this.patterns = patterns;
  }

  void build() {
    List<DeclarationNode> endToEnd = new ArrayList<>();
    for (ComponentNode component : tree.components) {
      for (NodeArray part : component.parts().values()) {
        if (part.nodes.get(0) instanceof DeclarationNode node
            && node.declaration() instanceof FlowDecl flow) {
          if (flow.kind() == FlowKind.END_TO_END) {
            endToEnd.add(node);
          } else {
            addSpecification(node, flow);
          }
        }
      }
    }
    if (endToEnd.isEmpty()) {
      return;
    }
    var tracer = new FlowTracer(tree);
    for (DeclarationNode node : endToEnd) {
      try {
        addFlows(node, tracer.trace(node));
      } catch (Unresolved e) {
        e.reportAsError(tree.faults);
      }
    }
  }

  private void addSpecification(DeclarationNode node, FlowDecl flow) {
    List<FeatureNode> ends = new ArrayList<>();
    try {
      if (flow.steps().size() != (flow.kind() == FlowKind.PATH ? 2 : 1)) {
        throw new Unresolved(
            node.location(), "a flow source or sink names one feature, and a flow path two");
      }
      for (ElementPath end : flow.steps()) {
        if (InstancePaths.end(node.component(), end, pinned -> {}) instanceof FeatureNode feature) {
          ends.add(feature);
        }
      }
      if (ends.size() < flow.steps().size()) {
        addSpecification(node, null, null);
      } else if (flow.kind() == FlowKind.PATH) {
        patterns.expand(
            node,
            List.of(node),
            ends.get(0),
            ends.get(1),
            (in, out, when) ->
                addSpecification(node, in, out).conditions =
                    ModeConditions.and(node.conditions, when));
      } else {
        boolean isSource = flow.kind() == FlowKind.SOURCE;
        for (InstanceNode end : InstancePaths.all(node.component(), flow.steps().get(0))) {
          addSpecification(node, isSource ? null : end, isSource ? end : null);
        }
        if (node.instances.isEmpty()) {
          addSpecification(node, isSource ? null : ends.get(0), isSource ? ends.get(0) : null);
        }
      }
    } catch (Unresolved e) {
      // It is an error only for an end-to-end flow that needs it.
      e.reportAsWarning(tree.faults);
    }
  }

  private FlowSpecificationNode addSpecification(
      DeclarationNode node, @Nullable InstanceNode in, @Nullable InstanceNode out) {
    String name =
        node.instances.isEmpty() ? node.key : node.key + "[" + (node.instances.size() + 1) + "]";
    var specification = new FlowSpecificationNode(node.component(), name, node.location(), node);
    specification.in = in instanceof FeatureNode feature ? feature : null;
    specification.out = out instanceof FeatureNode feature ? feature : null;
    specification.conditions = node.conditions;
    node.instances.add(specification);
    tree.flowSpecifications.add(specification);
    tree.count(node.location());
    return specification;
  }

  private void addFlows(DeclarationNode node, List<FlowTracer.Traced> traced) {
    if (traced.isEmpty() && !tree.faults.hasErrors()) {
      LeftOutNode.add(
          tree,
          node,
          "the flow %s is left out: no semantic connections lead along it"
              .formatted(node.declaration().name()));
    }
    for (FlowTracer.Traced each : traced) {
      String name = traced.size() == 1 ? node.key : node.key + "_" + (node.instances.size() + 1);
      var flow = new FlowNode(node.component(), name, node.location(), node);
      flow.steps = each.steps();
      flow.conditions = each.conditions();
      node.instances.add(flow);
      tree.flows.add(flow);
    }
  }
}
