package dev.proviso.analyses.latency;

import com.google.common.collect.ImmutableList;
import com.google.common.graph.Traverser;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Value;
import dev.proviso.analyses.Exact;
import dev.proviso.analyses.Facts;
import dev.proviso.analyses.GiveUp;
import dev.proviso.analyses.Words;
import dev.proviso.logic.type.ElementKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sosy_lab.common.rationals.Rational;

/** The time that values spend in connections. */
final class Transmission {
  private final Facts facts;
  private final Model model;
  private final Work work;

  /** For each bus, the longest time from a message's arrival until it has been sent. */
  private final Map<Element, Rational> backlogs = new HashMap<>();

  private final Set<Element> begun = new HashSet<>();

  Transmission(Facts facts, Model model, Work work) {
    this.facts = facts;
    this.model = model;
    this.work = work;
  }

  /** Covers both its own latency and the time on what it is bound to; none within one processor. */
  Delay of(Connection connection) {
    Optional<Delay> own = facts.optional(connection, "x.Latency").map(Delay::of);
    List<Element> route = route(connection);
    if (own.isEmpty()) {
      if (route.isEmpty() && !isLocal(connection)) {
        throw new GiveUp(
            "the connection " + connection.path() + " has no Latency, and is bound to no bus");
      }
      for (Element bus : route) {
        if (!isTimed(bus) && carriers(bus).isEmpty()) {
          throw new GiveUp(bus.path() + " has no Transmission_Time or Latency");
        }
      }
    }
    Delay carried = along(connection, route);
    return own.map(
            stated ->
                route.stream().anyMatch(this::isTimed)
                    ? stated.hull(carried)
                    : stated.plus(carried))
        .orElse(carried);
  }

  private boolean isTimed(Element bus) {
    return facts.isTrue(bus, "defined(x.Transmission_Time) || defined(x.Latency)");
  }

  /** What carries it, in order, each virtual bus followed by what carries that. */
  private List<Element> route(Connection connection) {
    return ImmutableList.copyOf(
        Traverser.forGraph(this::carriers).depthFirstPreOrder(carriers(connection)));
  }

  private List<Element> carriers(Element element) {
    return facts.items(element, "x.Actual_Connection_Binding").stream()
        .map(carrier -> ((Value.Ref) carrier).element())
        .toList();
  }

  private boolean isLocal(Connection connection) {
    Element from = facts.element(connection, "source(x)");
    Element to = facts.element(connection, "destination(x)");
    return ElementKind.of(from) == ElementKind.THREAD
        && ElementKind.of(to) == ElementKind.THREAD
        && facts.element(from, "cpu(x)").equals(facts.element(to, "cpu(x)"));
  }

  private Delay along(Connection connection, List<Element> buses) {
    return buses.stream().map(bus -> over(connection, bus)).reduce(Delay.NONE, Delay::plus);
  }

  private Delay over(Connection connection, Element bus) {
    // A bus with a period of its own has a slot for each connection, once in each period.
    Delay sending =
        facts.isTrue(bus, "explicit(x.Period)")
            ? Delay.upTo(facts.number(bus, "x.Period"))
            : Delay.NONE;
    if (facts.optional(bus, "x.Transmission_Time").isPresent()) {
      sending = sending.plus(message(connection, bus));
      sending = sending.orUpTo(backlog(bus));
    }
    return sending.plus(facts.optional(bus, "x.Latency").map(Delay::of).orElse(Delay.NONE));
  }

  private Rational backlog(Element bus) {
    Rational known = backlogs.get(bus);
    if (known != null) {
      return known;
    } else if (!begun.add(bus)) {
      throw new GiveUp("the routes over " + bus.path() + " form a cycle, which is not covered");
    }
    Rational round = Rational.ZERO;
    Rational load = Rational.ZERO;
    Rational bunched = Rational.ZERO;
    var gaps = new ArrayList<Rational>();
    for (Connection connection : model.connections()) {
      List<Element> route =
          connection.kind() == Connection.Kind.ACCESS ? List.of() : route(connection);
      if (route.contains(bus)) {
        Element sender = facts.element(connection, "source(x)");
        Rational period =
            facts
                .optionalNumber(sender, "x.Period")
                .filter(p -> p.signum() > 0)
                .orElseThrow(
                    () ->
                        new GiveUp(
                            sender.path()
                                + " has no Period, so the load on "
                                + bus.path()
                                + " is not known"));
        Delay arrival =
            work.of(sender)
                .orElse(Delay.NONE)
                .plus(along(connection, route.subList(0, route.indexOf(bus))));
        Rational jitter = arrival.most().minus(arrival.least());
        Rational time = message(connection, bus).most();
        round = round.plus(time);
        load = load.plus(time.divides(period));
        bunched = bunched.plus(time.times(jitter).divides(period));
        gaps.add(period.minus(jitter));
      }
    }
    if (load.compareTo(Rational.ONE) > 0) {
      throw new GiveUp(
          "%s has a load of %s, so the wait there has no bound"
              .formatted(bus.path(), Words.percent(load.doubleValue())));
    }
    // In a time t, a connection brings at most 1 + (t + jitter) / period messages, and only one
    // waits at a time if a whole round fits between any two.
    Rational backlog = round.compareTo(Collections.min(gaps)) <= 0 ? round : round.plus(bunched);
    backlogs.put(bus, backlog);
    return backlog;
  }

  private Delay message(Connection connection, Element bus) {
    Delay fixed = Delay.of(facts.value(bus, "x.Transmission_Time.Fixed"));
    Delay perByte = Delay.of(facts.value(bus, "x.Transmission_Time.PerByte"));
    boolean isEvent =
        connection.source() instanceof Feature port && port.kind() == Feature.Kind.EVENT_PORT;
    if (isEvent || perByte.most().signum() == 0) {
      return fixed;
    }
    return Stream.of(connection.source(), connection.destination())
        .flatMap(end -> facts.optionalNumber(end, "x.Data_Size / 1 Bytes").stream())
        .map(bytes -> fixed.plus(perByte.times(Exact.ceiling(bytes))))
        .reduce(Delay::hull)
        .orElseThrow(() -> new GiveUp("Data_Size has no value for " + connection.source().path()));
  }
}
