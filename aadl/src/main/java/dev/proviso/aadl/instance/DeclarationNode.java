package dev.proviso.aadl.instance;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.syntax.MemberDecl;
import java.util.ArrayList;
import java.util.List;

/**
 * A declared connection or flow within one component instance. It holds the associations, and is no
 * element of the model itself: its instances are.
 */
class DeclarationNode extends InstanceNode {
  /** The semantic connections that pass through it, or its flows. */
  final List<InstanceNode> instances = new ArrayList<>(1);

  /** How many of the instances are named after it. */
  int namesakes;

  DeclarationNode(ComponentNode context, String key, Location location) {
    super(context, key, SCALAR, location);
  }

  final MemberDecl declaration() {
    return requireNonNull(member).original();
  }
}
