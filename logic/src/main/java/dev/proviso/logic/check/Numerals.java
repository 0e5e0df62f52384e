package dev.proviso.logic.check;

import dev.proviso.aadl.model.PropertyCatalog;
import dev.proviso.aadl.model.Units;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.type.Dimension;
import dev.proviso.logic.type.Type;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.sosy_lab.common.rationals.Rational;

/** Gives a number its dimension, and its value in base units. */
final class Numerals {
  private Numerals() {}

  static Term check(Syntax.Numeral numeral, Type hint, Vocabulary vocabulary) {
    Rational value = numeral.value();
    Dimension dimension = Dimension.NONE;
    if (numeral.unit().isPresent()) {
      Syntax.Name unit = numeral.unit().get();
      String simple = unit.name().replaceFirst(".*::", "");
      Units units = units(unit, simple, hint, vocabulary);
      PropertyTypes.Measure measure = vocabulary.propertyTypes().measure(units);
      value = value.times(units.factor(simple).orElseThrow()).times(measure.scale());
      dimension = measure.dimension();
    }
    return new Term.Constant(
        numeral.span(), new Type.Numeric(value.isIntegral(), dimension), new Value.Num(value));
  }

  private static Units units(Syntax.Name unit, String simple, Type hint, Vocabulary vocabulary) {
    PropertyCatalog catalog = vocabulary.catalog();
    Predicate<Units> hasUnit = units -> units.factor(simple).isPresent();
    Dimension wanted = hint instanceof Type.Numeric number ? number.dimension() : Dimension.NONE;
    List<String> near =
        wanted.powers().keySet().stream().flatMap(u -> u.factors().keySet().stream()).toList();
    if (!simple.equals(unit.name())) {
      return catalog
          .units(unit.name().substring(0, unit.name().lastIndexOf("::")))
          .filter(hasUnit)
          .orElseThrow(() -> Scope.unknown("unit", unit, near));
    }
    return wanted.powers().keySet().stream()
        .filter(hasUnit)
        .findFirst()
        .or(() -> catalog.units(StandardSorts.TIME_UNITS).filter(hasUnit))
        .or(
            () ->
                catalog.unitsWith(simple).stream()
                    .min(
                        Comparator.comparing(
                            u ->
                                !vocabulary.propertyTypes().measure(u).dimension().equals(wanted))))
        .orElseThrow(
            () ->
                unit.span()
                    .error(
                        "unknown unit "
                            + simple
                            + (near.isEmpty()
                                ? ""
                                : "; expected one of " + String.join(", ", near))));
  }
}
