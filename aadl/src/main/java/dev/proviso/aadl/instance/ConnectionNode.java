package dev.proviso.aadl.instance;

import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Feature;
import java.util.List;

/** A semantic connection. */
final class ConnectionNode extends InstanceNode implements Connection {
  private final DeclarationNode namesake;
  private final int ordinal;
  private final InstanceNode source;
  private final InstanceNode destination;

  /** The declared connections from its source to its destination. */
  final List<InstanceNode> links;

  ConnectionNode(
      DeclarationNode namesake,
      InstanceNode source,
      InstanceNode destination,
      List<InstanceNode> links) {
    super(namesake.holder, namesake.key, SCALAR, namesake.location());
    this.namesake = namesake;
    this.source = source;
    this.destination = destination;
    this.links = links;
    ordinal = ++namesake.namesakes;
  }

  /** That of its outermost declaration, numbered if that has several instances. */
  @Override
  public String name() {
    return namesake.namesakes == 1 ? key : key + "[" + ordinal + "]";
  }

  @Override
  public InstanceNode source() {
    return source;
  }

  @Override
  public InstanceNode destination() {
    return destination;
  }

  @Override
  List<InstanceNode> carriers() {
    return links.isEmpty() ? super.carriers() : links;
  }

  @Override
  public Kind kind() {
    return kindOf(source, destination);
  }

  static Kind kindOf(InstanceNode source, InstanceNode destination) {
    if (isAccessEnd(source) && isAccessEnd(destination)) {
      return Kind.ACCESS;
    }
    if (hasEnd(source, destination, Feature.Kind.PARAMETER)) {
      return Kind.PARAMETER;
    }
    if (hasEnd(source, destination, Feature.Kind.FEATURE_GROUP)) {
      return Kind.FEATURE_GROUP;
    }
    return hasEnd(source, destination, Feature.Kind.ABSTRACT_FEATURE) ? Kind.FEATURE : Kind.PORT;
  }

  private static boolean isAccessEnd(InstanceNode end) {
    return !(end instanceof FeatureNode feature) || feature.isAccess();
  }

  private static boolean hasEnd(InstanceNode source, InstanceNode destination, Feature.Kind kind) {
    return (source instanceof Feature from && from.kind() == kind)
        || (destination instanceof Feature to && to.kind() == kind);
  }
}
