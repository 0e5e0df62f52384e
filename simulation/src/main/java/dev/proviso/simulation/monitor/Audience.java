package dev.proviso.simulation.monitor;

import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.verdict.Counterexample;
import dev.proviso.simulation.run.Simulation;
import dev.proviso.simulation.sketch.Sketch;
import java.util.Optional;
import java.util.function.Consumer;

/** Hears what happens during a pass over a trace, ahead of the verdicts. */
public interface Audience {
  Audience NONE = new Audience() {};

  /** A simulation is about to run. */
  default void simulating(Simulation simulation) {}

  /** The trace has just shown that this call is false. */
  default void violation(Sym.Call call, Counterexample found) {}

  /** Where a picture of each pass goes. Drawing takes time, so without it none is made. */
  default Optional<Consumer<Sketch>> gallery() {
    return Optional.empty();
  }
}
