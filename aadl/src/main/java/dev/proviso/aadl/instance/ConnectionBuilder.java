package dev.proviso.aadl.instance;

import dev.proviso.aadl.instance.ConnectionLegs.Leg;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.Feature.Direction;
import dev.proviso.aadl.model.ModeCondition;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.syntax.ElementPath;
import dev.proviso.aadl.syntax.MemberDecl;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Joins declared connections into semantic ones. Each crosses once between subcomponents, and
 * descends from there on both sides. One that ends at a feature of the root, or at the trigger of a
 * mode transition, has only one side.
 */
final class ConnectionBuilder {
  private final InstanceTree tree;
  private final ArrayPatterns patterns;

  ConnectionBuilder(InstanceTree tree, ArrayPatterns patterns) {
    this.tree = tree;
    this.patterns = patterns;
  }

  void build() {
    List<LinkNode> crossing = new ArrayList<>();
    Set<FeatureNode> triggers = new LinkedHashSet<>();
    for (ComponentNode component : tree.components) {
      Set<FeatureNode> unconsumed = markTriggers(component);
      for (NodeArray part : component.parts().values()) {
        if (part.nodes.get(0) instanceof LinkNode link && resolveEnds(link)) {
          if (link.isInside(link.end(true)) && link.isInside(link.end(false))) {
            crossing.add(link);
          }
          if (!unconsumed.isEmpty()) {
            unconsumed.remove(link.end(true));
            unconsumed.remove(link.end(!link.isBidirectional()));
          }
        }
      }
      triggers.addAll(unconsumed);
    }
    for (LinkNode link : crossing) {
      cross(link, false);
      if (link.isBidirectional()) {
        cross(link, true);
      }
    }
    for (NodeArray part : tree.root().parts().values()) {
      if (part.nodes.get(0) instanceof FeatureNode feature) {
        FeaturePairing.pair(feature, feature, (leaf, same) -> atBoundary(leaf, true));
        FeaturePairing.pair(feature, feature, (leaf, same) -> atBoundary(leaf, false));
      }
    }
    triggers.forEach(trigger -> atBoundary(trigger, true));
  }

  /** Returns the event ports of subcomponents that trigger the component's mode transitions. */
  private Set<FeatureNode> markTriggers(ComponentNode component) {
    if (component.classifier == null || component.classifier.transitions().isEmpty()) {
      return Set.of();
    }
    Set<FeatureNode> inner = new LinkedHashSet<>();
    for (MemberDecl.TransitionDecl transition : component.classifier.transitions()) {
      for (ElementPath trigger : transition.triggers()) {
        try {
          if (InstancePaths.end(component, trigger, pinned -> {}) instanceof FeatureNode port
              && port.kind() == Feature.Kind.EVENT_PORT) {
            port.triggersTransition |= port.component() == component;
            if (port.holder != component && port.holder == port.component()) {
              inner.add(port);
            }
          }
        } catch (Unresolved e) {
          e.reportAsWarning(tree.faults);
        }
      }
    }
    return inner;
  }

  /** Returns whether both ends have an instance. */
  private boolean resolveEnds(LinkNode link) {
    List<ElementPath> ends = ((MemberDecl.ConnectionDecl) link.declaration()).ends();
    InstanceNode source = end(link, ends.get(0));
    InstanceNode destination = end(link, ends.get(1));
    if (source == null || destination == null) {
      return false;
    }
    if (source instanceof ComponentNode && destination instanceof ComponentNode) {
      tree.faults.error(link.location(), "a connection needs a feature at one end at least");
      return false;
    }
    if (FeaturePairing.mismatch(source, destination)) {
      tree.faults.error(
          link.location(),
          "the members of %s and %s do not match".formatted(ends.get(0), ends.get(1)));
    }
    link.source = source;
    link.destination = destination;
    attach(link, source);
    attach(link, destination);
    checkDirection(link);
    return true;
  }

  /** Such a connection leads nowhere, though its author meant it to. */
  private void checkDirection(LinkNode link) {
    for (boolean isSource : new boolean[] {true, false}) {
      if (link.end(isSource) instanceof FeatureNode port
          && !link.isBidirectional()
          && port.kind() != Feature.Kind.FEATURE_GROUP
          && !port.passes(link.isInside(port) == isSource ? Direction.OUT : Direction.IN)) {
        LeftOutNode.add(
            tree,
            link,
            "the connection %s runs the wrong way: its %s %s is an %s"
                .formatted(
                    link.declaration().name(),
                    isSource ? "source" : "destination",
                    port.key,
                    port.direction() == Direction.IN ? "input" : "output"));
        return;
      }
    }
  }

  private @Nullable InstanceNode end(LinkNode link, ElementPath path) {
    try {
      return InstancePaths.end(
          link.component(),
          path,
          pinned -> link.pinned = Stream.concat(link.pinned.stream(), Stream.of(pinned)).toList());
    } catch (Unresolved e) {
      e.reportAsError(tree.faults);
      return null;
    }
  }

  private static void attach(LinkNode link, InstanceNode end) {
    if (!link.isInside(end)) {
      ((FeatureNode) end).attach(link);
    }
  }

  private void cross(LinkNode link, boolean reversed) {
    InstanceNode from = link.end(!reversed);
    InstanceNode to = link.end(reversed);
    boolean bothWays = link.isBidirectional();

    FeaturePairing.pair(
        from,
        to,
        (sending, receiving) -> {
          List<Leg> destinations = ConnectionLegs.from(receiving, to, false, bothWays);
          for (Leg source : ConnectionLegs.from(sending, from, true, bothWays)) {
            for (Leg destination : destinations) {
              List<LinkNode> links = new ArrayList<>(source.links());
              Collections.reverse(links);
              links.add(link);
              links.addAll(destination.links());
              join(
                  new Route(source.end(), destination.end(), links, link, reversed),
                  Direction.OUT,
                  Direction.IN);
            }
          }
        });
  }

  private void atBoundary(InstanceNode feature, boolean outwards) {
    for (Leg leg : ConnectionLegs.from(feature, feature, outwards, false)) {
      if (leg.links().isEmpty()) {
        continue;
      }
      LinkNode outermost = leg.links().get(0);
      boolean reversed = outermost.isInside(outermost.end(true)) != outwards;
      if (outwards) {
        List<LinkNode> links = new ArrayList<>(leg.links());
        Collections.reverse(links);
        join(
            new Route(leg.end(), feature, links, outermost, reversed),
            Direction.OUT,
            Direction.OUT);
      } else {
        join(
            new Route(feature, leg.end(), leg.links(), outermost, reversed),
            Direction.IN,
            Direction.IN);
      }
    }
  }

  /**
   * The way from a source to a destination.
   *
   * @param reversed whether it runs through the outermost link against its declared direction
   */
  private record Route(
      InstanceNode source,
      InstanceNode destination,
      List<LinkNode> links,
      LinkNode outermost,
      boolean reversed) {}

  private void join(Route route, Direction leaving, Direction arriving) {
    FeaturePairing.pair(
        route.source(),
        route.destination(),
        (source, destination) -> {
          if (directionsAllow(source, leaving, destination, arriving)
              && !staysWithinThread(route, source, destination)) {
            expand(route, source, destination);
          }
        });
  }

  /** Direction picks among the members of groups. A destination named by itself is taken as is. */
  private static boolean directionsAllow(
      InstanceNode source, Direction leaving, InstanceNode destination, Direction arriving) {
    if (!(source instanceof FeatureNode from) || !(destination instanceof FeatureNode to)) {
      return true;
    }
    boolean inGroup = from.holder instanceof FeatureNode || to.holder instanceof FeatureNode;
    return from.passes(leaving) && (!inGroup || to.passes(arriving));
  }

  /** What a port passes to a thread's own data or ports is not a semantic connection. */
  private static boolean staysWithinThread(
      Route route, InstanceNode source, InstanceNode destination) {
    ComponentNode context = route.links().get(route.links().size() - 1).component();
    return ConnectionLegs.endsConnections(context)
        && destination.holder == context
        && source instanceof FeatureNode port
        && port.isPort();
  }

  private void expand(Route route, InstanceNode source, InstanceNode destination) {
    boolean swap = route.reversed();
    try {
      patterns.expand(
          route.outermost(),
          route.links(),
          swap ? destination : source,
          swap ? source : destination,
          (from, to, when) -> add(route, swap ? to : from, swap ? from : to, when));
    } catch (Unresolved e) {
      e.reportAsError(tree.faults);
    }
  }

  private void add(
      Route route, InstanceNode source, InstanceNode destination, List<ModeCondition> when) {
    List<InstanceNode> links = new ArrayList<>(route.links().size());
    List<ModeCondition> conditions =
        ModeConditions.and(ModeConditions.and(source.conditions, destination.conditions), when);
    boolean leaving = true;
    for (LinkNode link : route.links()) {
      leaving &= link != route.outermost();
      DeclarationNode moved = moved(link, leaving ? source : destination, route.outermost());
      conditions = ModeConditions.and(conditions, moved.conditions);
      links.add(moved);
    }
    if (ModeConditions.isPossible(conditions)) {
      var connection =
          new ConnectionNode(route.outermost(), source, destination, List.copyOf(links));
      connection.conditions = conditions;
      links.forEach(link -> ((DeclarationNode) link).instances.add(connection));
      tree.connections.add(connection);
      tree.count(connection.location());
    }
  }

  /** The same declaration in the array element that holds {@code end}. */
  private static DeclarationNode moved(LinkNode link, InstanceNode end, LinkNode outermost) {
    if (link == outermost || end.isWithin(link.component())) {
      return link;
    }
    for (InstanceNode at = end; at != null; at = at.holder) {
      NodeArray part = at.member == link.component().member ? at.part(link.key) : null;
      if (part != null && part.nodes.get(0) instanceof LinkNode same) {
        return same;
      }
    }
    return link;
  }
}
