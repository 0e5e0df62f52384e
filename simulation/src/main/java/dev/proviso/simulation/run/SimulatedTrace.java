package dev.proviso.simulation.run;

import dev.proviso.simulation.trace.NoRunException;
import dev.proviso.simulation.trace.Trace;
import dev.proviso.simulation.trace.TraceListener;
import java.util.function.Supplier;

/** A simulation that is set up only if a clause asks about it. */
public record SimulatedTrace(Supplier<Simulation> simulation) implements Trace {
  @Override
  public void play(TraceListener listener) {
    try {
      simulation.get().play(listener);
    } catch (NoRunException refusal) {
      throw new NoRunException("the simulation gives no full run: " + refusal.reason());
    }
  }
}
