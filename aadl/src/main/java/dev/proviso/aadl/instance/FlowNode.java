package dev.proviso.aadl.instance;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Flow;
import dev.proviso.aadl.source.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An end-to-end flow instance. */
final class FlowNode extends InstanceNode implements Flow {
  private final @Nullable DeclarationNode declaration;

  List<Element> steps = List.of();

  FlowNode(ComponentNode parent, String name, Location at, @Nullable DeclarationNode declaration) {
    super(parent, name, SCALAR, at);
    this.declaration = declaration;
  }

  @Override
  public List<Element> steps() {
    return steps;
  }

  @Override
  List<InstanceNode> carriers() {
    return declaration == null ? super.carriers() : List.of(declaration);
  }
}
