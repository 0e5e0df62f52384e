package dev.proviso.simulation.setup;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.FlowSpecification;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.sosy_lab.common.rationals.Rational;

/** Reads the devices that take part in a run. */
final class Devices {
  private Devices() {}

  /** Those that have a law, lie on a flow or have a port connected. */
  static List<Task> of(ModelReader reader, Set<Component> controllers) {
    var involved = new HashSet<>(controllers);
    for (Connection connection : reader.model().connections()) {
      if (Wiring.carriesData(connection)) {
        involved.add(Wiring.owner(connection.source()));
        involved.add(Wiring.owner(connection.destination()));
      }
    }
    var flows = new HashMap<Component, List<Element>>();
    reader.model().flows().stream()
        .flatMap(flow -> flow.steps().stream())
        .filter(FlowSpecification.class::isInstance)
        .forEach(
            step -> flows.computeIfAbsent(Wiring.owner(step), c -> new ArrayList<>()).add(step));
    involved.addAll(flows.keySet());
    return reader.model().components().stream()
        .filter(c -> c.category() == Category.DEVICE && involved.contains(c) && reader.exists(c))
        .map(device -> task(device, flows.getOrDefault(device, List.of()), reader))
        .toList();
  }

  /** Without an execution time, a device takes the longest latency of the flows through it. */
  private static Task task(Component device, List<Element> flows, ModelReader reader) {
    long period = reader.findNumber("x.Period", device).map(ModelReader::bounded).orElse(0L);
    TimeRange delay =
        reader
            .find("x.Compute_Execution_Time", device)
            .map(TimeRange::of)
            .or(
                () ->
                    flows.stream()
                        .flatMap(flow -> reader.find("x.Latency", flow).stream())
                        .map(TimeRange::of)
                        .max(Comparator.comparingLong(TimeRange::most)))
            .orElse(TimeRange.NONE);
    boolean periodic = period > 0 && !reader.is("x.Dispatch_Protocol != \"Periodic\"", device);
    return new Task(
        device,
        device,
        !periodic,
        period,
        Task.NO_DEADLINE,
        reader.findNumber("x.Dispatch_Offset", device).map(ModelReader::bounded).orElse(0L),
        delay,
        false,
        Rational.ZERO,
        Task.Trust.TRUSTED,
        delay.most(),
        TimeRange.NONE);
  }
}
