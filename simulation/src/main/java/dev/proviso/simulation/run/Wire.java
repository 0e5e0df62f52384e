package dev.proviso.simulation.run;

import com.google.common.primitives.ImmutableLongArray;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Element;
import dev.proviso.simulation.setup.Link;
import dev.proviso.simulation.trace.NoRunException;
import dev.proviso.simulation.trace.Times;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Carries the messages of one connection. They do not overtake each other. */
final class Wire {
  private static final int MAX_IN_FLIGHT = 100_000;

  /** A bus sends one message at a time, in the order in which they reach it. */
  static final class Carrier {
    private long freeAt;
  }

  private record Leg(Stage from, Stage to) {}

  private record Message(double value, ImmutableLongArray samples) {}

  private final Link link;
  private final Carrier[] carriers;
  private final long[] lastArrivals;
  private final Runnable onArrival;
  private final Setting setting;
  private final SplittableRandom random;
  private final int sentSlot;
  private final int receivedSlot;
  private final List<Leg> legs = new ArrayList<>();
  private int inFlight;

  Wire(Link link, Map<Element, Carrier> shared, Runnable onArrival, Setting setting) {
    this.link = link;
    this.onArrival = onArrival;
    this.setting = setting;
    carriers =
        link.hops().stream()
            .map(hop -> shared.computeIfAbsent(hop.carrier(), element -> new Carrier()))
            .toArray(Carrier[]::new);
    lastArrivals = new long[carriers.length];
    random = setting.random().split();
    sentSlot = setting.loop().sentSlot(link.connection().source());
    receivedSlot = setting.loop().receivedSlot(link.connection().destination());
  }

  Component receiver() {
    return link.receiver();
  }

  void carry(Stage from, Stage to) {
    legs.add(new Leg(from, to));
  }

  /** {@code deadline} is that of the job that has just completed. */
  void send(long deadline) {
    ImmutableLongArray.Builder samples = ImmutableLongArray.builder(legs.size());
    legs.forEach(leg -> samples.add(leg.from().finished()));
    var message = new Message(setting.loop().read(sentSlot), samples.build());
    if (++inFlight > MAX_IN_FLIGHT) {
      throw new NoRunException(
          "more than %d messages of %s are on their way; its bus is overloaded"
              .formatted(MAX_IN_FLIGHT, link.connection().path()));
    } else if (link.delayed() && deadline > setting.agenda().now()) {
      setting.agenda().at(deadline, Agenda.Phase.DELIVERY, () -> pass(message, 0));
    } else {
      pass(message, 0);
    }
  }

  private void pass(Message message, int position) {
    if (position == carriers.length) {
      deliver(message);
      return;
    }
    Link.Hop hop = link.hops().get(position);
    Carrier carrier = carriers[position];
    Agenda agenda = setting.agenda();
    carrier.freeAt =
        Times.plus(
            Math.max(carrier.freeAt, agenda.now()),
            setting.demand().pick(hop.transmission(), random));
    lastArrivals[position] =
        Math.max(
            lastArrivals[position],
            Times.plus(carrier.freeAt, setting.demand().pick(hop.latency(), random)));
    agenda.at(lastArrivals[position], Agenda.Phase.DELIVERY, () -> pass(message, position + 1));
  }

  private void deliver(Message message) {
    inFlight--;
    setting.loop().write(receivedSlot, message.value());
    for (int i = 0; i < legs.size(); i++) {
      legs.get(i).to().arrive(message.samples().get(i));
    }
    onArrival.run();
  }
}
