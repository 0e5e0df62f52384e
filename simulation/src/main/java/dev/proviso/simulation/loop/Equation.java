package dev.proviso.simulation.loop;

import dev.proviso.aadl.source.Location;
import dev.proviso.simulation.trace.Doubles;
import dev.proviso.simulation.trace.NoRunException;
import dev.proviso.simulation.trace.Times;

/** A formula, and the slot of the name that it is about. */
record Equation(String name, int slot, Expression formula, Location location) {
  /** The formula's value, which must be a number. */
  double evaluate(double[] slots) {
    double value = formula.of(slots);
    if (!Double.isFinite(value)) {
      throw new NoRunException(
          "%s: at %s s the formula for %s has no finite value; it divides by zero, leaves the range of a function, or the loop is unstable"
              .formatted(location, Doubles.brief(slots[Slots.TIME] / Times.SECOND), name));
    }
    return value;
  }
}
