package dev.proviso.aadl.instance;

import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.FlowSpecification;
import dev.proviso.aadl.source.Location;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A flow source, path or sink of a component instance. */
final class FlowSpecificationNode extends InstanceNode implements FlowSpecification {
  private final @Nullable DeclarationNode declaration;

  @Nullable FeatureNode in;
  @Nullable FeatureNode out;

  FlowSpecificationNode(
      ComponentNode parent, String name, Location at, @Nullable DeclarationNode declaration) {
    super(parent, name, SCALAR, at);
    this.declaration = declaration;
  }

  @Override
  public Optional<Feature> in() {
    return Optional.ofNullable(in);
  }

  @Override
  public Optional<Feature> out() {
    return Optional.ofNullable(out);
  }

  @Override
  List<InstanceNode> carriers() {
    return declaration == null ? super.carriers() : List.of(declaration);
  }
}
