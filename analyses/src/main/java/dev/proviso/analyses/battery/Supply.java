package dev.proviso.analyses.battery;

import dev.proviso.aadl.model.Element;
import dev.proviso.analyses.Exact;
import dev.proviso.analyses.Facts;
import dev.proviso.analyses.GiveUp;
import java.util.List;
import org.sosy_lab.common.rationals.Rational;

/**
 * The fewest cells that meet a pack's requirements.
 *
 * @param serial the cells in a group, for the voltage
 * @param parallel the groups, for the current
 */
record Supply(Rational serial, Rational parallel) {
  static Supply of(Facts facts, Element battery) {
    return new Supply(
        Exact.ceiling(ratio(facts, battery, "Required_Voltage", "Cell_Voltage")),
        Exact.ceiling(ratio(facts, battery, "Required_Current", "Cell_Current")));
  }

  private static Rational ratio(Facts facts, Element battery, String required, String perCell) {
    for (String property : List.of(required, perCell)) {
      if (facts.number(battery, "x." + property).signum() <= 0) {
        throw new GiveUp("the " + property + " of " + battery.path() + " must be above 0");
      }
    }
    return facts.number(battery, "x." + required + " / x." + perCell);
  }

  Rational cells() {
    return serial.times(parallel);
  }
}
