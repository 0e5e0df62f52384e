package dev.proviso.aadl.model;

import java.util.Map;
import java.util.Optional;
import org.sosy_lab.common.rationals.Rational;

/**
 * A units type.
 *
 * @param name qualified, such as {@code AADL_Project::Time_Units}; units that are declared inside a
 *     property or another type take its name
 * @param factors each unit as declared, in order, with its size in the base unit: the first one, or
 *     the picosecond for times
 */
public record Units(String name, Map<String, Rational> factors) {
  /** The size of a unit in base units, whatever its case. */
  public Optional<Rational> factor(String unit) {
    for (Map.Entry<String, Rational> entry : factors.entrySet()) {
      if (entry.getKey().equalsIgnoreCase(unit)) {
        return Optional.of(entry.getValue());
      }
    }
    return Optional.empty();
  }
}
