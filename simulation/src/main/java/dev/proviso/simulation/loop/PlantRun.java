package dev.proviso.simulation.loop;

import dev.proviso.simulation.trace.Doubles;
import dev.proviso.simulation.trace.NoRunException;
import dev.proviso.simulation.trace.Times;
import java.util.Arrays;
import org.hipparchus.exception.MathIllegalArgumentException;
import org.hipparchus.exception.MathIllegalStateException;
import org.hipparchus.ode.ODEState;
import org.hipparchus.ode.OrdinaryDifferentialEquation;
import org.hipparchus.ode.nonstiff.DormandPrince54Integrator;

/** Integrates a plant from one instant to the next. Its inputs are constant in between. */
final class PlantRun implements OrdinaryDifferentialEquation {
  private static final double ABSOLUTE_TOLERANCE = 1e-11;
  private static final double RELATIVE_TOLERANCE = 1e-8;
  private static final double SHORTEST_STEP_SECONDS = 1e-16;
  private static final int MAX_EVALUATIONS = 200_000;

  private final Equation[] signals;
  private final Equation[] rates;
  private final double[] slots;
  private final DormandPrince54Integrator integrator =
      new DormandPrince54Integrator(
          SHORTEST_STEP_SECONDS, Double.MAX_VALUE, ABSOLUTE_TOLERANCE, RELATIVE_TOLERANCE);
  private long now;

  PlantRun(Plant plant, double[] slots) {
    this.signals = plant.signals().toArray(Equation[]::new);
    this.rates = plant.rates().toArray(Equation[]::new);
    this.slots = slots;
    integrator.setMaxEvaluations(MAX_EVALUATIONS);
  }

  /** Brings the states and the signals in the slots up to this time. */
  void moveTo(long time) {
    double[] states = new double[rates.length];
    Arrays.setAll(states, i -> slots[rates[i].slot()]);
    if (time > now && rates.length > 0) {
      states = integrate(states, (double) (time - now) / Times.SECOND);
    }
    now = time;
    load(0, states);
  }

  @Override
  public int getDimension() {
    return rates.length;
  }

  /** Time counts from the last instant, so a short step late in the run loses no digits. */
  @Override
  public double[] computeDerivatives(double seconds, double[] states) {
    load(seconds, states);
    double[] derivatives = new double[rates.length];
    for (int i = 0; i < rates.length; i++) {
      derivatives[i] = rates[i].evaluate(slots);
    }
    return derivatives;
  }

  /** A trial step that is too long can leave the range of a formula; the exact path need not. */
  private double[] integrate(double[] start, double seconds) {
    for (double longest = seconds; ; longest /= 32) {
      integrator.setStepSizeControl(
          SHORTEST_STEP_SECONDS, longest, ABSOLUTE_TOLERANCE, RELATIVE_TOLERANCE);
      integrator.setInitialStepSize(longest);
      try {
        return integrator.integrate(this, new ODEState(0, start), seconds).getPrimaryState();
      } catch (NoRunException outOfRange) {
        if (longest < seconds / 1000) {
          throw outOfRange;
        }
      } catch (MathIllegalStateException | MathIllegalArgumentException stuck) {
        throw new NoRunException(
            "%s: after %s s the plant cannot be integrated; it is unstable, very stiff, or switches back and forth without end"
                .formatted(rates[0].location(), Doubles.brief((double) now / Times.SECOND)));
      }
    }
  }

  private void load(double seconds, double[] states) {
    slots[Slots.TIME] = (double) now + seconds * Times.SECOND;
    for (int i = 0; i < rates.length; i++) {
      slots[rates[i].slot()] = states[i];
    }
    for (Equation signal : signals) {
      slots[signal.slot()] = signal.evaluate(slots);
    }
  }
}
