package dev.proviso.aadl.instance;

import dev.proviso.aadl.syntax.Ident;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the semantic connections that the declared connections of a flow stand for. */
final class ConnectionIndex {
  private record Crossing(InstanceNode component, Ident link) {}

  // By each component whose boundary a connection crosses, and each declaration along it.
  private final Map<Crossing, List<ConnectionNode>> leaving = new HashMap<>();
  private final Map<Crossing, List<ConnectionNode>> entering = new HashMap<>();

  ConnectionIndex(List<ConnectionNode> connections) {
    for (ConnectionNode connection : connections) {
      for (Ident link : linksOf(connection)) {
        add(leaving, connection, connection.source(), link);
        add(entering, connection, connection.destination(), link);
      }
    }
  }

  private static void add(
      Map<Crossing, List<ConnectionNode>> index,
      ConnectionNode connection,
      InstanceNode end,
      Ident link) {
    for (InstanceNode at = end.component(); at != null && at != connection.holder; at = at.holder) {
      List<ConnectionNode> known =
          index.computeIfAbsent(new Crossing(at, link), key -> new ArrayList<>(1));
      // Both sides of a connection may pass through the same declaration.
      if (known.isEmpty() || known.get(known.size() - 1) != connection) {
        known.add(connection);
      }
    }
  }

  private static List<Ident> linksOf(ConnectionNode connection) {
    return connection.links.stream().map(link -> ((LinkNode) link).declaration().name()).toList();
  }

  /** Those that start at {@code exit}, follow the declarations and end within {@code target}. */
  List<ConnectionNode> along(InstanceNode exit, List<Ident> links, InstanceNode target) {
    List<ConnectionNode> candidates =
        leaving.getOrDefault(new Crossing(exit.component(), links.get(0)), List.of());
    if (!exit.isWithin(target)) {
      List<ConnectionNode> others =
          entering.getOrDefault(new Crossing(target, links.get(0)), List.of());
      candidates = others.size() < candidates.size() ? others : candidates;
    }
    return candidates.stream()
        .filter(
            each ->
                each.source()
                    .isWithin(each.source() instanceof FeatureNode ? exit : exit.component()))
        .filter(each -> each.destination().isWithin(target))
        .filter(each -> Collections.indexOfSubList(linksOf(each), links) >= 0)
        .toList();
  }
}
