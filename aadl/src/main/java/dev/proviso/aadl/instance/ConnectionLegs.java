package dev.proviso.aadl.instance;

import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Feature;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows declared connections down the hierarchy, to an ultimate source or destination. */
final class ConnectionLegs {
  /** Where a leg ends, and the connections on the way there, the outermost first. */
  record Leg(InstanceNode end, List<LinkNode> links) {}

  private final boolean toSource;
  private final boolean bidirectional;
  private final List<Leg> legs = new ArrayList<>(1);

  private ConnectionLegs(boolean toSource, boolean bidirectional) {
    this.toSource = toSource;
    this.bidirectional = bidirectional;
  }

  /**
   * The legs from {@code start}.
   *
   * @param named what the outer connection names: {@code start} or a feature group around it
   * @param bidirectional whether the outer connection is
   */
  static List<Leg> from(
      InstanceNode start, InstanceNode named, boolean toSource, boolean bidirectional) {
    var search = new ConnectionLegs(toSource, bidirectional);
    search.descend(start, named, List.of());
    return search.legs;
  }

  /** Threads and the like end port connections. Shared access reaches into them. */
  static boolean endsConnections(ComponentNode component) {
    return switch (component.category()) {
      case THREAD, DEVICE, PROCESSOR, VIRTUAL_PROCESSOR -> true;
      default -> false;
    };
  }

  private void descend(InstanceNode at, InstanceNode named, List<LinkNode> links) {
    if (!(at instanceof FeatureNode feature)) {
      legs.add(new Leg(at, links));
      return;
    }
    ComponentNode owner = feature.component();
    boolean ending = owner.holder != null && endsConnections(owner);
    boolean continued = false;
    for (LinkNode link : feature.linksTouching()) {
      if (leadsIn(link, feature, ending)) {
        continued = true;
        boolean nearIsSource = !link.isInside(link.end(true));
        cross(link, feature, named, link.end(nearIsSource), link.end(!nearIsSource), links);
      }
    }
    if (!continued && (ending || mayEndAt(feature, named, links))) {
      legs.add(new Leg(at, links));
    }
  }

  /** Whether this search can follow a connection from the boundary to a subcomponent. */
  private boolean leadsIn(LinkNode link, FeatureNode feature, boolean ending) {
    boolean nearIsSource = !link.isInside(link.end(true));
    return link.isInside(link.end(!nearIsSource))
        && (nearIsSource != toSource || link.isBidirectional())
        && (!ending || (link.kind() == Connection.Kind.ACCESS && !feature.isPort()));
  }

  private void cross(
      LinkNode link,
      FeatureNode feature,
      InstanceNode named,
      InstanceNode near,
      InstanceNode far,
      List<LinkNode> links) {
    InstanceNode next = narrowed(feature, near, far);
    InstanceNode nextNamed = narrowed(named, near, far);
    if (next != null && nextNamed != null) {
      List<LinkNode> longer = new ArrayList<>(links);
      longer.add(link);
      descend(next, nextNamed, longer);
    }
  }

  private static @Nullable InstanceNode narrowed(
      InstanceNode at, InstanceNode near, InstanceNode far) {
    return at.isWithin(near) ? FeaturePairing.counterpart(at, near, far) : far;
  }

  /**
   * Whether a connection ends at a feature from which nothing leads further in. It does where the
   * inside has not been modelled yet, but not where the inside leaves this feature out on purpose.
   */
  private boolean mayEndAt(FeatureNode feature, InstanceNode named, List<LinkNode> links) {
    // Of a group that is connected both ways, each port takes part in one way only.
    if (named != feature
        && feature.isPort()
        && !feature.passes(toSource ? Feature.Direction.OUT : Feature.Direction.IN)) {
      return false;
    }
    boolean othersContinue =
        named != feature
            && named instanceof FeatureNode group
            && group.linksWithin.stream().anyMatch(link -> leadsIn(link, feature, false));
    if (!toSource) {
      return !othersContinue || feature.triggersTransition;
    }
    if (othersContinue) {
      return false;
    }
    boolean bothWays =
        links.isEmpty() ? bidirectional : links.get(links.size() - 1).isBidirectional();
    for (LinkNode link : feature.outermost().linksWithin) {
      boolean fed = link.end(false).isWithin(feature.outermost());
      if (fed || bothWays || link.isBidirectional()) {
        return !hasSenders(feature.component());
      }
    }
    return true;
  }

  private static boolean hasSenders(ComponentNode component) {
    return component.children().stream()
        .flatMap(child -> child.features().stream())
        .anyMatch(feature -> ((FeatureNode) feature).passes(Feature.Direction.OUT));
  }
}
