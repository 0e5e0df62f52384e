package dev.proviso.analyses.battery;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Value;
import dev.proviso.analyses.Analysis;
import dev.proviso.analyses.Answer;
import dev.proviso.analyses.Exact;
import dev.proviso.analyses.Facts;
import dev.proviso.analyses.GiveUp;
import dev.proviso.analyses.Job;
import dev.proviso.analyses.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.sosy_lab.common.rationals.Rational;

/**
 * A lumped, steady-state thermal model. The weight {@code Ki} is the margin, in whole kelvin, of a
 * discharging cell with {@code i} thermal neighbours. So the weights of the discharging cells add
 * up to at least 0 only if their mean temperature is within the limit.
 */
public final class ThermalRunaway implements Analysis {
  static final int WEIGHTS = 4;

  @Override
  public Answer run(Job job) {
    Facts facts = job.facts();
    var values = new ArrayList<Assignment>();
    var details = new ArrayList<String>();
    List<Element> batteries = facts.members("battery");
    for (Element battery : batteries) {
      Rational watts = atLeastZero(facts, battery, "Base_Load", "1000 mW");
      for (Element processor : facts.members("processor")) {
        watts =
            watts
                .plus(atLeastZero(facts, processor, "Static_Power", "1000 mW"))
                .plus(
                    atLeastZero(facts, processor, "Dynamic_Power", "1000 mW")
                        .times(facts.number(processor, "dynamic_share(x)")));
      }
      // More cells than the fewest would share the load, and each would run cooler.
      Rational amperes =
          watts.divides(
              Supply.of(facts, battery)
                  .cells()
                  .times(facts.number(battery, "x.Cell_Voltage / 1 V")));
      String load =
          "%s: %s W, so %s A from each cell"
              .formatted(
                  battery.path(),
                  Words.rounded(watts.doubleValue()),
                  Words.rounded(amperes.doubleValue()));
      if (amperes.compareTo(facts.number(battery, "x.Cell_Current / 1 A")) > 0) {
        return new Answer.NoResult(
            "the load is more than Required_Voltage and Required_Current provide for",
            List.of(load + ", which is above Cell_Current"));
      }
      List<Rational> margins = margins(facts, battery, amperes);
      for (int i = 0; i < WEIGHTS; i++) {
        values.add(job.assign(battery, "K" + i, new Value.Num(margins.get(i))));
      }
      details.add(
          load
              + "; K0 to K3 are "
              + margins.stream().map(Rational::toString).collect(joining(", ")));
    }
    return new Answer.Result(
        values, "thermal weights for " + Words.count(batteries.size(), "battery"), details);
  }

  private static List<Rational> margins(Facts facts, Element battery, Rational amperes) {
    Rational heat =
        amperes.times(amperes).times(atLeastZero(facts, battery, "Cell_Resistance", "1 Ohm"));
    Rational rise = heat.times(atLeastZero(facts, battery, "Cell_Thermal_Resistance", "1 K_per_W"));
    Rational perNeighbour = rise.times(facts.number(battery, "x.Neighbour_Coupling"));
    Rational alone =
        facts.number(battery, "(x.Temperature_Limit - x.Ambient_Temperature) / 1 degC").minus(rise);
    return IntStream.range(0, WEIGHTS)
        .mapToObj(i -> Exact.floor(alone.minus(perNeighbour.times(Rational.of(i)))))
        .toList();
  }

  private static Rational atLeastZero(Facts facts, Element element, String property, String unit) {
    Rational value = facts.number(element, "x." + property + " / " + unit);
    if (value.signum() < 0) {
      throw new GiveUp("the " + property + " of " + element.path() + " is negative");
    }
    return value;
  }
}
