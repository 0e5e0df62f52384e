package dev.proviso.simulation;

import dev.proviso.logic.check.Vocabulary;
import dev.proviso.logic.eval.Situation;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.verdict.Outcome;
import dev.proviso.logic.verdict.TraceChecker;
import dev.proviso.simulation.monitor.Audience;
import dev.proviso.simulation.monitor.TraceMonitor;
import dev.proviso.simulation.run.Simulation;
import dev.proviso.simulation.setup.Scenario;
import dev.proviso.simulation.trace.NoRunException;
import java.util.Collections;
import java.util.List;

/** Decides trace functions on a simulated run of the model that is being checked. */
public record SimulationChecker(Scenario scenario, Audience audience) implements TraceChecker {
  @Override
  public List<Outcome> check(List<Sym.Call> calls, Vocabulary vocabulary, Situation situation) {
    Simulation simulation;
    try {
      simulation = new Simulation(vocabulary, situation, scenario);
    } catch (NoRunException refusal) {
      Outcome none =
          refusal
              .awaited()
              .<Outcome>map(Outcome.Open::new)
              .orElse(new Outcome.Undecided("the model cannot be simulated: " + refusal.reason()));
      return Collections.nCopies(calls.size(), none);
    }
    audience.simulating(simulation);
    return new TraceMonitor(simulation, 0, audience).check(calls);
  }
}
