package dev.proviso.analyses.latency;

import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Value;
import dev.proviso.analyses.Exact;
import dev.proviso.analyses.Facts;
import dev.proviso.analyses.GiveUp;
import dev.proviso.logic.type.ElementKind;
import java.util.List;
import java.util.Optional;
import org.sosy_lab.common.rationals.Rational;

/** The time that a value spends in a connection. */
final class Transmission {
  private Transmission() {}

  /** Its own latency, else that of what it is bound to, else none within one processor. */
  static Delay of(Facts facts, Connection connection) {
    Optional<Value> own = facts.optional(connection, "x.Latency");
    if (own.isPresent()) {
      return Delay.of(own.get());
    }
    List<Value> carriers = facts.items(connection, "x.Actual_Connection_Binding");
    if (carriers.isEmpty() && !isLocal(facts, connection)) {
      throw new GiveUp(
          "the connection " + connection.path() + " has no Latency, and is bound to no bus");
    }
    return carriers.stream()
        .map(carrier -> over(facts, connection, ((Value.Ref) carrier).element()))
        .reduce(Delay.NONE, Delay::plus);
  }

  private static boolean isLocal(Facts facts, Connection connection) {
    Element from = facts.element(connection, "source(x)");
    Element to = facts.element(connection, "destination(x)");
    return ElementKind.of(from) == ElementKind.THREAD
        && ElementKind.of(to) == ElementKind.THREAD
        && facts.element(from, "cpu(x)").equals(facts.element(to, "cpu(x)"));
  }

  private static Delay over(Facts facts, Connection connection, Element carrier) {
    if (!facts.items(carrier, "x.Actual_Connection_Binding").isEmpty()) {
      throw new GiveUp(carrier.path() + " is itself bound to a bus, which is not covered");
    } else if (facts.optional(carrier, "x.Transmission_Time").isEmpty()) {
      return facts
          .optional(carrier, "x.Latency")
          .map(latency -> Delay.of(latency).plus(slot(facts, carrier)))
          .orElseThrow(() -> new GiveUp(carrier.path() + " has no Transmission_Time or Latency"));
    }
    Delay fixed = Delay.of(facts.value(carrier, "x.Transmission_Time.Fixed"));
    Delay perByte = Delay.of(facts.value(carrier, "x.Transmission_Time.PerByte"));
    Rational bytes =
        perByte.most().signum() == 0
            ? Rational.ZERO
            : facts
                .optionalNumber(connection.source(), "x.Data_Size / 1 Bytes")
                .orElseGet(() -> facts.number(connection.destination(), "x.Data_Size / 1 Bytes"));
    return fixed.plus(perByte.times(Exact.ceiling(bytes))).plus(slot(facts, carrier));
  }

  /** A bus with a period of its own sends only once in each. */
  private static Delay slot(Facts facts, Element carrier) {
    return facts.isTrue(carrier, "explicit(x.Period)")
        ? Delay.upTo(facts.number(carrier, "x.Period"))
        : Delay.NONE;
  }
}
