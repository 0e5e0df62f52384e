package dev.proviso.logic.enforcer;

import dev.proviso.aadl.model.Units;
import dev.proviso.logic.check.Scope;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.yaml.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sosy_lab.common.rationals.Rational;

/**
 * A variable of a plant: part of its state, of an action, or of a disturbance.
 *
 * @param unit the unit of its numbers outside formulas; empty if it has none
 * @param scale the size of that unit in formulas
 */
public record Signal(String name, Sort sort, String unit, Rational scale) {
  private static final Pattern DECLARATION = Pattern.compile("(\\S+)(?:\\s+in\\s+(\\w+))?");
  private static final String TIME_UNITS = "AADL_Project::Time_Units";

  /** Reads {@code name: sort} or {@code name: sort in unit}. */
  static Signal read(Yaml.Entry entry, Scope scope) {
    if (!entry.name().matches("[A-Za-z_]\\w*")) {
      throw entry
          .key()
          .error("formulas cannot use the name '" + entry.name() + "'; use letters, digits and _");
    }
    Yaml declaration = entry.value();
    Matcher parts = DECLARATION.matcher(declaration.text().strip());
    if (!parts.matches()) {
      throw declaration.error("expected a sort such as real, or one with a unit: time in ms");
    }
    Sort sort = scope.sort(new Syntax.Name(declaration.span(), parts.group(1)));
    if (!(sort instanceof Sort.Finite) && !(sort.type() instanceof Type.Numeric)) {
      throw declaration.error(
          "expected real, int, bool, time, a units type or an enumeration, not " + sort.name());
    }
    boolean isTime = sort.name().equals("time") || sort.name().equalsIgnoreCase(TIME_UNITS);
    Optional<Units> declared =
        scope.vocabulary().catalog().units(isTime ? TIME_UNITS : sort.name());
    if (declared.isEmpty()) {
      if (parts.group(2) != null) {
        throw declaration.error(sort.name() + " has no units");
      }
      return new Signal(entry.name(), sort, "", Rational.ONE);
    }
    Units units = declared.get();
    Set<String> names = units.factors().keySet();
    String unit =
        Objects.requireNonNullElse(parts.group(2), isTime ? "sec" : names.iterator().next());
    Rational factor =
        units
            .factor(unit)
            .orElseThrow(
                () ->
                    declaration.error(
                        "unknown unit " + unit + "; expected one of " + String.join(", ", names)));
    Rational base = scope.vocabulary().propertyTypes().measure(units).scale();
    return new Signal(entry.name(), sort, unit, factor.times(base));
  }

  /** Whether two enforcers mean one variable by this and the other. */
  public boolean isSameAs(Signal other) {
    return name.equalsIgnoreCase(other.name) && sort.type().equals(other.sort.type());
  }

  /** The distinct signals, each as it is first declared. */
  public static List<Signal> union(Stream<Signal> signals) {
    var union = new ArrayList<Signal>();
    signals.forEachOrdered(
        signal -> {
          if (union.stream().noneMatch(signal::isSameAs)) {
            union.add(signal);
          }
        });
    return List.copyOf(union);
  }

  /** The same variable, one period later. */
  Signal next() {
    return new Signal("next_" + name, sort, unit, scale);
  }
}
