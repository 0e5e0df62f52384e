package dev.proviso.simulation.setup;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.Value;
import dev.proviso.simulation.trace.NoRunException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sosy_lab.common.rationals.Rational;

/**
 * A connection between two tasks.
 *
 * @param delayed the message leaves at the deadline of the job that made it
 * @param triggers its arrival releases the receiver, if that is sporadic
 */
public record Link(
    Connection connection,
    Component sender,
    Component receiver,
    List<Hop> hops,
    boolean delayed,
    boolean triggers) {

  /**
   * A stretch of the way.
   *
   * @param transmission how long the message has the carrier to itself
   * @param latency how long it travels after that
   */
  public record Hop(Element carrier, TimeRange transmission, TimeRange latency) {}

  static Link of(Connection connection, Task sender, Task receiver, ModelReader reader) {
    var hops = new ArrayList<Hop>();
    addCarriers(connection, connection, reader, new HashSet<>(), hops);
    if (hops.isEmpty()) {
      hop(connection, connection, reader).ifPresent(hops::add);
    }
    Feature.Kind port = ((Feature) connection.destination()).kind();
    return new Link(
        connection,
        sender.component(),
        receiver.component(),
        hops,
        reader.is("x.Timing = \"delayed\"", connection),
        receiver.sporadic()
            && (receiver.period() == 0
                || port == Feature.Kind.EVENT_PORT
                || port == Feature.Kind.EVENT_DATA_PORT));
  }

  /** A virtual bus is in turn bound to what carries it. */
  private static void addCarriers(
      Element carried,
      Connection connection,
      ModelReader reader,
      Set<Element> seen,
      List<Hop> hops) {
    Optional<Value> binding = reader.find("x.Actual_Connection_Binding", carried);
    for (Value item : binding.map(list -> ((Value.Items) list).items()).orElse(List.of())) {
      if (((Value.Ref) item).element() instanceof Component carrier && seen.add(carrier)) {
        if (reader.is("explicit(x.Period)", carrier)) {
          throw new NoRunException(
              carrier.path()
                  + " carries "
                  + connection.path()
                  + " and has a Period; the simulator does not cover a bus that sends in slots");
        }
        hop(carrier, connection, reader).ifPresent(hops::add);
        if (carrier.category() == Category.VIRTUAL_BUS) {
          addCarriers(carrier, connection, reader, seen, hops);
        }
      }
    }
  }

  private static Optional<Hop> hop(Element carrier, Connection connection, ModelReader reader) {
    Optional<Value> latency = reader.find("x.Latency", carrier);
    Optional<Value> transmission = reader.find("x.Transmission_Time", carrier);
    if (latency.isEmpty() && transmission.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Hop(
            carrier,
            transmission
                .map(time -> transmission(((Value.Fields) time).fields(), connection, reader))
                .orElse(TimeRange.NONE),
            latency.map(TimeRange::of).orElse(TimeRange.NONE)));
  }

  /** The larger size, where the two ends differ. */
  private static Rational bytes(Connection connection, ModelReader reader) {
    String sent = "source_end(x).Data_Size / 1 Bytes";
    return Stream.of(sent, "destination_end(x).Data_Size / 1 Bytes")
        .flatMap(size -> reader.findNumber(size, connection).stream())
        .reduce(Rational::max)
        .orElseGet(() -> reader.number(sent, connection));
  }

  private static TimeRange transmission(
      Map<String, Value> time, Connection connection, ModelReader reader) {
    var none = new Value.Range(Rational.ZERO, Rational.ZERO);
    var fixed = (Value.Range) time.getOrDefault("fixed", none);
    var perByte = (Value.Range) time.getOrDefault("perbyte", none);
    boolean empty = ((Feature) connection.source()).kind() == Feature.Kind.EVENT_PORT;
    Rational bytes =
        perByte.max().signum() == 0 || empty ? Rational.ZERO : bytes(connection, reader);
    return TimeRange.of(
        fixed.min().plus(perByte.min().times(bytes)), fixed.max().plus(perByte.max().times(bytes)));
  }
}
