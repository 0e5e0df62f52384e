package dev.proviso.analyses.latency;

import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Value;
import dev.proviso.analyses.Exact;
import dev.proviso.analyses.Facts;
import dev.proviso.analyses.GiveUp;
import dev.proviso.logic.type.ElementKind;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sosy_lab.common.rationals.Rational;

/** The time that values spend in connections. */
final class Transmission {
  private final Facts facts;
  private final Model model;

  /** For each bus, the time to send one message of every connection that it carries. */
  private final Map<Element, Rational> rounds = new HashMap<>();

  Transmission(Facts facts, Model model) {
    this.facts = facts;
    this.model = model;
  }

  /** Its own latency, else that of what it is bound to, else none within one processor. */
  Delay of(Connection connection) {
    Optional<Value> own = facts.optional(connection, "x.Latency");
    if (own.isPresent()) {
      return Delay.of(own.get());
    }
    List<Element> carriers = carriers(connection);
    if (carriers.isEmpty() && !isLocal(connection)) {
      throw new GiveUp(
          "the connection " + connection.path() + " has no Latency, and is bound to no bus");
    }
    return carriers.stream().map(bus -> over(connection, bus)).reduce(Delay.NONE, Delay::plus);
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

  private Delay over(Connection connection, Element bus) {
    if (ElementKind.of(bus) != ElementKind.BUS && !carriers(bus).isEmpty()) {
      throw new GiveUp(bus.path() + " is itself bound to a bus, which is not covered");
    }
    // A bus with a period of its own has a slot for each connection, once in each period.
    Optional<Delay> slot =
        facts.isTrue(bus, "explicit(x.Period)")
            ? Optional.of(Delay.upTo(facts.number(bus, "x.Period")))
            : Optional.empty();
    if (facts.optional(bus, "x.Transmission_Time").isEmpty()) {
      return facts
          .optional(bus, "x.Latency")
          .map(latency -> Delay.of(latency).plus(slot.orElse(Delay.NONE)))
          .orElseThrow(() -> new GiveUp(bus.path() + " has no Transmission_Time or Latency"));
    }
    Delay own = message(connection, bus);
    return slot.isPresent()
        ? own.plus(slot.get())
        : new Delay(
            own.least(), Rational.max(own.most(), rounds.computeIfAbsent(bus, this::round)));
  }

  private Rational round(Element bus) {
    return model.connections().stream()
        .filter(connection -> connection.kind() != Connection.Kind.ACCESS && uses(connection, bus))
        .map(connection -> message(connection, bus).most())
        .reduce(Rational.ZERO, Rational::plus);
  }

  /** Directly, or through virtual buses. */
  private boolean uses(Connection connection, Element bus) {
    var reached = new HashSet<Element>();
    for (var next = new ArrayDeque<>(carriers(connection)); !next.isEmpty(); ) {
      Element carrier = next.remove();
      if (reached.add(carrier)) {
        next.addAll(carriers(carrier));
      }
    }
    return reached.contains(bus);
  }

  private Delay message(Connection connection, Element bus) {
    Delay fixed = Delay.of(facts.value(bus, "x.Transmission_Time.Fixed"));
    Delay perByte = Delay.of(facts.value(bus, "x.Transmission_Time.PerByte"));
    boolean isEvent =
        connection.source() instanceof Feature port && port.kind() == Feature.Kind.EVENT_PORT;
    Rational bytes =
        isEvent || perByte.most().signum() == 0
            ? Rational.ZERO
            : facts
                .optionalNumber(connection.source(), "x.Data_Size / 1 Bytes")
                .orElseGet(() -> facts.number(connection.destination(), "x.Data_Size / 1 Bytes"));
    return fixed.plus(perByte.times(Exact.ceiling(bytes)));
  }
}
