package dev.proviso.logic.type;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Units;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A product of powers of units types. Numbers of a dimension are held in its base units. */
public record Dimension(Map<Units, Integer> powers) {
  public static final Dimension NONE = new Dimension(Map.of());

  public static Dimension of(Units units) {
    return new Dimension(Map.of(units, 1));
  }

  /** This times {@code other} to the given power. */
  public Dimension times(Dimension other, int power) {
    var product = new TreeMap<Units, Integer>(Comparator.comparing(Units::name));
    product.putAll(powers);
    other.powers.forEach((units, exponent) -> product.merge(units, exponent * power, Integer::sum));
    product.values().removeIf(exponent -> exponent == 0);
    return new Dimension(new LinkedHashMap<>(product));
  }

  /** The units type, if this is just one. */
  public Optional<Units> simple() {
    return powers.size() == 1 && powers.containsValue(1)
        ? powers.keySet().stream().findFirst()
        : Optional.empty();
  }

  @Override
  public String toString() {
    return powers.entrySet().stream()
        .map(
            power ->
                power.getKey().name().replaceFirst(".*::", "")
                    + (power.getValue() == 1 ? "" : "^" + power.getValue()))
        .collect(joining(" * "));
  }
}
