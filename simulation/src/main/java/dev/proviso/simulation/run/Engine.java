package dev.proviso.simulation.run;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.simulation.setup.Link;
import dev.proviso.simulation.setup.Task;
import dev.proviso.simulation.setup.Wiring;
import dev.proviso.simulation.trace.Channel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sosy_lab.common.rationals.Rational;

/** One run: puts the parts together, and steps from instant to instant. */
final class Engine {
  private final Setting setting;
  private final List<Processor> toDispatch = new ArrayList<>();
  private final Map<Component, DataPath> data = new HashMap<>();
  private final Map<Component, Releases> releases = new HashMap<>();
  private final Map<Connection, Wire> wires = new HashMap<>();

  Engine(Wiring wiring, Setting setting) {
    this.setting = setting;
    addTasks(wiring);
    var carriers = new HashMap<Element, Wire.Carrier>();
    for (Link link : wiring.links()) {
      Releases receiver = requireNonNull(releases.get(link.receiver()));
      boolean triggers = link.triggers() && wiring.triggered().contains(link.receiver());
      var wire = new Wire(link, carriers, triggers ? receiver::trigger : () -> {}, setting);
      wires.put(link.connection(), wire);
      dataOf(link.sender()).add(wire);
    }
    wiring.routes().forEach(this::addFlow);
  }

  /** Has the plant logged from now on, this often and at the end. */
  void logEvery(long step, long end) {
    Agenda agenda = setting.agenda();
    setting.loop().requestLog();
    if (agenda.now() < end) {
      agenda.at(
          Math.min(end, agenda.now() + step), Agenda.Phase.RELEASE, () -> logEvery(step, end));
    }
  }

  void run() {
    Agenda agenda = setting.agenda();
    while (agenda.advance()) {
      setting.listener().advance(agenda.now());
      agenda.runInstant();
      for (Processor processor : toDispatch) {
        processor.dispatch();
      }
      toDispatch.clear();
      setting.loop().endInstant(agenda.now());
    }
  }

  private void addTasks(Wiring wiring) {
    List<Rational> ranks = wiring.tasks().stream().map(Task::rank).distinct().sorted().toList();
    var processors = new HashMap<Component, Processor>();
    for (Task task : wiring.tasks()) {
      var path = new DataPath(setting.loop().controller(task.component()).orElse(null));
      Processor processor =
          processors.computeIfAbsent(task.processor(), component -> new Processor(toDispatch));
      var worker =
          new Worker(task, Collections.binarySearch(ranks, task.rank()), processor, path, setting);
      var timing = new Releases(task, worker, setting);
      data.put(task.component(), path);
      releases.put(task.component(), timing);
      if (wiring.triggered().contains(task.component())) {
        path.afterEachJob(timing::catchUp);
      } else {
        timing.startByPeriod();
      }
    }
  }

  private void addFlow(Wiring.Route route) {
    Channel starts = setting.listener().channel(Event.START.of(route.flow()));
    Channel completions = setting.listener().channel(Event.COMPLETE.of(route.flow()));
    int left = route.connections().size();
    Stage stage = dataOf(route.source()).add(new Stage(starts, left == 0 ? completions : null));
    for (Connection connection : route.connections()) {
      left--;
      Wire wire = requireNonNull(wires.get(connection));
      Stage next = dataOf(wire.receiver()).add(new Stage(null, left == 0 ? completions : null));
      wire.carry(stage, next);
      stage = next;
    }
  }

  private DataPath dataOf(Component task) {
    return requireNonNull(data.get(task));
  }
}
