package dev.proviso.simulation.setup;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.Flow;
import dev.proviso.aadl.source.Diagnostic;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The tasks of a model, and how data moves between them.
 *
 * @param triggered the sporadic tasks that messages release; the others release themselves
 * @param warnings what the run leaves out
 */
public record Wiring(
    List<Task> tasks,
    Set<Component> triggered,
    List<Link> links,
    List<Route> routes,
    List<Diagnostic> warnings) {

  /** An end-to-end flow: where it starts, and the connections that it then takes. */
  public record Route(Flow flow, Component source, List<Connection> connections) {}

  /** {@code controllers} are the threads and devices that have a law. */
  public static Wiring of(ModelReader reader, Set<Component> controllers) {
    var tasks = new LinkedHashMap<Component, Task>();
    Threads.of(reader).forEach(task -> tasks.put(task.component(), task));
    Devices.of(reader, controllers).forEach(task -> tasks.put(task.component(), task));
    var links = new ArrayList<Link>();
    for (Connection connection : reader.model().connections()) {
      Task sender = tasks.get(owner(connection.source()));
      Task receiver = tasks.get(owner(connection.destination()));
      if (sender != null
          && receiver != null
          && carriesData(connection)
          && reader.exists(connection)) {
        links.add(Link.of(connection, sender, receiver, reader));
      }
    }
    var triggered = new HashSet<Component>();
    tasks.keySet().retainAll(running(tasks.values(), links, triggered));
    links.removeIf(
        link -> !tasks.containsKey(link.sender()) || !tasks.containsKey(link.receiver()));
    var wiring =
        new Wiring(
            List.copyOf(tasks.values()), triggered, links, new ArrayList<>(), new ArrayList<>());
    Set<Connection> linked = links.stream().map(Link::connection).collect(Collectors.toSet());
    for (Flow flow : reader.model().flows()) {
      if (reader.exists(flow)) {
        wiring.addRoute(flow, tasks.keySet(), linked);
      }
    }
    return wiring;
  }

  static Component owner(Element element) {
    return element instanceof Component component ? component : element.parent().orElseThrow();
  }

  static boolean carriesData(Connection connection) {
    return connection.kind() != Connection.Kind.ACCESS
        && connection.source() instanceof Feature
        && connection.destination() instanceof Feature;
  }

  /**
   * The tasks that are ever released. A sporadic one that no running task triggers releases itself,
   * unless it has no period to go by.
   */
  private static Set<Component> running(
      Collection<Task> tasks, List<Link> links, Set<Component> triggered) {
    Map<Component, List<Link>> triggers =
        links.stream().filter(Link::triggers).collect(Collectors.groupingBy(Link::sender));
    Set<Component> awaiting =
        links.stream().filter(Link::triggers).map(Link::receiver).collect(Collectors.toSet());
    var running = new HashSet<Component>();
    List<Component> starters =
        tasks.stream()
            .filter(task -> task.period() > 0)
            .map(Task::component)
            .sorted(Comparator.comparing(awaiting::contains))
            .toList();
    for (Component starter : starters) {
      var pending = new ArrayDeque<>(running.add(starter) ? List.of(starter) : List.of());
      while (!pending.isEmpty()) {
        for (Link link : triggers.getOrDefault(pending.remove(), List.of())) {
          if (running.add(link.receiver())) {
            triggered.add(link.receiver());
            pending.add(link.receiver());
          }
        }
      }
    }
    return running;
  }

  private void addRoute(Flow flow, Set<Component> running, Set<Connection> linked) {
    List<Connection> connections =
        flow.steps().stream()
            .filter(Connection.class::isInstance)
            .map(Connection.class::cast)
            .toList();
    List<Component> stages =
        connections.isEmpty()
            ? flow.steps().stream().map(Wiring::owner).distinct().toList()
            : List.of(owner(connections.get(0).source()));
    Optional<String> gap =
        stages.size() == 1
            ? gap(stages.get(0), connections, running, linked)
            : Optional.of("it has no connections");
    gap.ifPresentOrElse(
        why ->
            warnings.add(
                Diagnostic.warning(
                    flow.location(), "the flow " + flow.path() + " has no events: " + why)),
        () -> routes.add(new Route(flow, stages.get(0), connections)));
  }

  private static Optional<String> gap(
      Component source,
      List<Connection> connections,
      Set<Component> running,
      Set<Connection> linked) {
    Component at = source;
    for (Connection connection : connections) {
      Component next = owner(connection.destination());
      if (!running.contains(at) || !running.contains(next)) {
        return Optional.of(idle(running.contains(at) ? next : at));
      } else if (!linked.contains(connection) || !owner(connection.source()).equals(at)) {
        return Optional.of(connection.path() + " is not a connection from a port of " + at.path());
      }
      at = next;
    }
    return running.contains(at) ? Optional.empty() : Optional.of(idle(at));
  }

  /** Why a component has no jobs. */
  public static String idle(Component component) {
    return component.category() == Category.DEVICE
        ? component.path() + " has no Period, and nothing that runs sends to it"
        : component.path() + " is not a thread or a device";
  }
}
