package dev.proviso.aadl.instance;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.syntax.MemberDecl;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A declared connection within one component instance. In arrays it ends at the first element. */
final class LinkNode extends DeclarationNode {
  @Nullable InstanceNode source;
  @Nullable InstanceNode destination;

  /** The array elements that its ends select by index. */
  List<InstanceNode> pinned = List.of();

  LinkNode(ComponentNode context, String key, Location location) {
    super(context, key, location);
  }

  InstanceNode end(boolean isSource) {
    return requireNonNull(isSource ? source : destination);
  }

  boolean isBidirectional() {
    return ((MemberDecl.ConnectionDecl) declaration()).bidirectional();
  }

  Connection.Kind kind() {
    return ((MemberDecl.ConnectionDecl) requireNonNull(member).declaration()).kind();
  }

  /** Whether this end is a subcomponent or within one, and not a feature of its own component. */
  boolean isInside(InstanceNode end) {
    return end.component() != holder;
  }
}
