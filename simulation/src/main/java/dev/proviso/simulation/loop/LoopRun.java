package dev.proviso.simulation.loop;

import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Feature;
import dev.proviso.simulation.trace.Channel;
import dev.proviso.simulation.trace.TraceListener;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The values of the plant, the ports and the laws during one run. */
public final class LoopRun {
  /** The slot of a port that carries no values. */
  public static final int NO_SLOT = -1;

  private final Map<Component, Law> laws;
  private final double[] slots;
  private final TraceListener listener;
  private final @Nullable PlantRun plant;
  private final Set<Integer> inputs;
  private final int[] logged;
  private final Channel[] channels;

  /** The signals just before this instant's first change of an input. */
  private final double[] before;

  private boolean driven;
  private boolean logDue;

  LoopRun(Plant plant, Map<Component, Law> laws, double[] slots, TraceListener listener) {
    this.laws = laws;
    this.slots = slots;
    this.listener = listener;
    this.plant = plant.logged().isEmpty() ? null : new PlantRun(plant, slots);
    inputs = Set.copyOf(plant.inputs().values());
    logged = plant.logged().values().stream().mapToInt(Integer::intValue).toArray();
    before = new double[logged.length];
    channels = plant.logged().keySet().stream().map(listener::channel).toArray(Channel[]::new);
  }

  /** The law of a thread or device, if it has one. */
  public Optional<Controller> controller(Component owner) {
    return Optional.ofNullable(laws.get(owner)).map(Controller::new);
  }

  /** Where the value that was last sent on this port is kept, or {@link #NO_SLOT}. */
  public int sentSlot(Element port) {
    return slot(port, Law::outPorts);
  }

  /** Where a value that arrives at this port is kept, or {@link #NO_SLOT}. */
  public int receivedSlot(Element port) {
    return slot(port, Law::inPorts);
  }

  /** NaN where there is no value. */
  public double read(int slot) {
    return slot == NO_SLOT ? Double.NaN : slots[slot];
  }

  public void write(int slot, double value) {
    if (slot != NO_SLOT && !Double.isNaN(value)) {
      slots[slot] = value;
    }
  }

  /** Has the plant logged at the end of this instant. */
  public void requestLog() {
    logDue = true;
  }

  public void endInstant(long now) {
    if (logDue) {
      logDue = false;
      moveTo(now);
      for (int i = 0; i < logged.length; i++) {
        // A signal that jumps may have had its peak just before.
        if (driven && before[i] != slots[logged[i]] && !inputs.contains(logged[i])) {
          channels[i].occur(now, before[i], 0);
        }
        channels[i].occur(now, slots[logged[i]], 0);
      }
      driven = false;
    }
  }

  private int slot(Element port, Function<Law, Map<Feature, Integer>> ports) {
    return port instanceof Feature feature
        ? port.parent().map(laws::get).map(ports).map(all -> all.get(feature)).orElse(NO_SLOT)
        : NO_SLOT;
  }

  private void moveTo(long now) {
    slots[Slots.TIME] = (double) now;
    if (plant != null) {
      plant.moveTo(now);
    }
  }

  /** Runs one law: it samples when a job starts, and acts when the job completes. */
  public final class Controller {
    private final List<Equation> steps;
    private final Outputs outputs;
    private final Outputs fallback;

    private Controller(Law law) {
      var ports = new HashMap<Integer, Channel>();
      law.outPorts().forEach((port, slot) -> ports.put(slot, listener.channel(port.path())));
      steps = law.steps();
      outputs = new Outputs(law.outputs(), ports);
      fallback = new Outputs(law.fallback(), ports);
    }

    public void sample(long now) {
      moveTo(now);
      for (Equation step : steps) {
        slots[step.slot()] = step.evaluate(slots);
      }
      outputs.compute();
      fallback.compute();
    }

    /** With {@code enforced}, the job was cut off and its enforcer acts. */
    public void act(long now, boolean enforced) {
      (enforced ? fallback : outputs).emit(now);
    }
  }

  /** Values that are computed at one time and take effect at another. */
  private final class Outputs {
    private final List<Equation> equations;
    private final Channel[] ports;
    private final double[] pending;
    private final boolean drivesPlant;

    Outputs(List<Equation> equations, Map<Integer, Channel> channels) {
      this.equations = equations;
      ports =
          equations.stream()
              .map(e -> channels.getOrDefault(e.slot(), Channel.IGNORED))
              .toArray(Channel[]::new);
      pending = new double[equations.size()];
      drivesPlant = equations.stream().anyMatch(e -> inputs.contains(e.slot()));
    }

    void compute() {
      for (int i = 0; i < pending.length; i++) {
        pending[i] = equations.get(i).evaluate(slots);
      }
    }

    void emit(long now) {
      if (drivesPlant && !driven) {
        moveTo(now);
        Arrays.setAll(before, i -> slots[logged[i]]);
        driven = true;
        requestLog();
      }
      for (int i = 0; i < pending.length; i++) {
        slots[equations.get(i).slot()] = pending[i];
        ports[i].occur(now, pending[i], 0);
      }
    }
  }
}
