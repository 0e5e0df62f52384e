package dev.proviso.cli;

import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.verdict.Counterexample;
import dev.proviso.report.Printable;
import dev.proviso.report.Words;
import dev.proviso.simulation.monitor.Audience;
import dev.proviso.simulation.run.Simulation;
import dev.proviso.simulation.sketch.Sketch;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Tells on standard error what a pass over a trace finds, as it goes. */
final class Commentary implements Audience {
  private static final int MAX_VIOLATIONS = 50;

  private final Terminal terminal;
  private final Optional<Consumer<Sketch>> gallery;
  private final Set<String> told = new HashSet<>();
  private boolean simulated;
  private int violations;

  Commentary(Terminal terminal) {
    this(terminal, Optional.empty());
  }

  Commentary(Terminal terminal, Optional<Consumer<Sketch>> gallery) {
    this.terminal = terminal;
    this.gallery = gallery;
  }

  Terminal terminal() {
    return terminal;
  }

  /** A pipeline simulates again after each analysis, with mostly the same to say. */
  @Override
  public void simulating(Simulation simulation) {
    simulated = true;
    terminal.report(simulation.warnings().stream().filter(w -> told.add(w.toString())).toList());
    if (told.add(simulation.describe())) {
      terminal.note("Timing clauses are checked on " + simulation.describe() + ".");
    }
  }

  /** Nobody can act on a simulation while it runs, so its violations wait for the report. */
  @Override
  public void violation(Sym.Call call, Counterexample found) {
    if (simulated || ++violations > MAX_VIOLATIONS + 1) {
      return;
    }
    terminal.note(
        violations > MAX_VIOLATIONS
            ? "Further violations are left to the report."
            : Printable.line(
                found.location().map(place -> Words.place(place) + ": ").orElse("")
                    + call.function().name()
                    + " is violated: "
                    + found.summary()));
  }

  @Override
  public Optional<Consumer<Sketch>> gallery() {
    return gallery;
  }
}
