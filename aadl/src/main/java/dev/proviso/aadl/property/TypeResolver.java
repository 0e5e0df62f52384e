package dev.proviso.aadl.property;

import dev.proviso.aadl.model.PropertyType;
import dev.proviso.aadl.model.Units;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.property.SetEntries.Entry;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.AadlLimits;
import dev.proviso.aadl.syntax.AadlUnit;
import dev.proviso.aadl.syntax.Ident;
import dev.proviso.aadl.syntax.PropertyExpr;
import dev.proviso.aadl.syntax.PropertySetEntry;
import dev.proviso.aadl.syntax.PropertyTypeExpr;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.rationals.Rational;

/** Resolves the names, units and bounds in property types. */
final class TypeResolver {
  /** Works out the bounds of a number type. */
  interface Bounds {
    ValueTerm check(PropertyExpr bounds, PropertyType type, AadlUnit from);
  }

  private final SetEntries entries;
  private final Bounds bounds;
  private final Map<Entry, PropertyType> types = new HashMap<>();
  private final Map<Entry, List<Units>> unitsByEntry = new HashMap<>();
  private boolean withinBounds;

  TypeResolver(SetEntries entries, Bounds bounds) {
    this.entries = entries;
    this.bounds = bounds;
  }

  /** The type that an entry declares, or the type of its values. */
  PropertyType of(Entry entry) {
    PropertyType type = types.get(entry);
    if (type == null) {
      type =
          entries.resolve(
              entry, SetEntries.Aspect.TYPE, () -> resolve(entry.declaration.type(), entry));
      types.put(entry, type);
    }
    return type;
  }

  /** The units types that are written out within an entry's type. */
  List<Units> unitsDeclaredBy(Entry entry) {
    List<Units> known = unitsByEntry.get(entry);
    if (known == null) {
      known = new ArrayList<>();
      collectUnits(entry.declaration.type(), entry, known);
      unitsByEntry.put(entry, known);
    }
    return known;
  }

  private void collectUnits(@Nullable PropertyTypeExpr type, Entry entry, List<Units> found) {
    if (type instanceof PropertyTypeExpr.UnitList list) {
      found.add(units(list, entry));
    } else if (type instanceof PropertyTypeExpr.Numeric numeric) {
      collectUnits(numeric.units(), entry, found);
    } else if (type instanceof PropertyTypeExpr.RangeOf range) {
      collectUnits(range.of(), entry, found);
    } else if (type instanceof PropertyTypeExpr.ListOf list) {
      collectUnits(list.of(), entry, found);
    } else if (type instanceof PropertyTypeExpr.RecordOf record) {
      record.fields().forEach(field -> collectUnits(field.type(), entry, found));
    }
  }

  private PropertyType resolve(PropertyTypeExpr type, Entry entry) {
    if (type instanceof PropertyTypeExpr.Plain plain) {
      return plain.type();
    }
    if (type instanceof PropertyTypeExpr.Named named) {
      return of(entries.require(named.name(), entry.set, PropertySetEntry.Kind.TYPE));
    }
    if (type instanceof PropertyTypeExpr.UnitList list) {
      return new PropertyType.EnumType(List.copyOf(units(list, entry).factors().keySet()));
    }
    if (type instanceof PropertyTypeExpr.Numeric numeric) {
      return number(numeric, entry);
    }
    if (type instanceof PropertyTypeExpr.ListOf list) {
      return new PropertyType.ListType(resolve(list.of(), entry));
    }
    if (type instanceof PropertyTypeExpr.RangeOf range) {
      if (resolve(range.of(), entry) instanceof PropertyType.NumberType number) {
        return new PropertyType.RangeType(number);
      }
      throw new Unresolved(entry.declaration.name().at(), "a range must be of a number type");
    }
    Map<String, PropertyType> fields = new LinkedHashMap<>();
    for (PropertyTypeExpr.Field field : ((PropertyTypeExpr.RecordOf) type).fields()) {
      if (fields.put(field.name().key(), resolve(field.type(), entry)) != null) {
        throw new Unresolved(field.name().at(), "the field " + field.name() + " is declared twice");
      }
    }
    return new PropertyType.RecordType(Collections.unmodifiableMap(fields));
  }

  private PropertyType number(PropertyTypeExpr.Numeric numeric, Entry entry) {
    Optional<Units> units =
        numeric.units() == null ? Optional.empty() : Optional.of(units(numeric.units(), entry));
    var unbounded = new PropertyType.NumberType(false, units, Optional.empty());
    Optional<Value.Range> range = Optional.empty();
    boolean outer = withinBounds;
    try {
      withinBounds = true;
      if (numeric.bounds() != null
          && bounds.check(numeric.bounds(), new PropertyType.RangeType(unbounded), entry.set)
              instanceof ValueTerm.Known known) {
        range = Optional.of((Value.Range) known.value());
      }
    } finally {
      withinBounds = outer;
    }
    return new PropertyType.NumberType(numeric.integer(), units, range);
  }

  /** While bounds are worked out, the type of a constant may be the very type that they bound. */
  boolean isWithinBounds() {
    return withinBounds;
  }

  private Units units(PropertyTypeExpr type, Entry entry) {
    if (type instanceof PropertyTypeExpr.Named named) {
      Entry target = entries.require(named.name(), entry.set, PropertySetEntry.Kind.TYPE);
      return entries.resolve(
          target, SetEntries.Aspect.TYPE, () -> units(target.declaration.type(), target));
    }
    if (!(type instanceof PropertyTypeExpr.UnitList list)) {
      Ident name = entry.declaration.name();
      throw new Unresolved(name.at(), name + " is used as a units type, but is not one");
    }
    Map<String, PropertyTypeExpr.UnitLiteral> byKey = new HashMap<>();
    for (PropertyTypeExpr.UnitLiteral unit : list.units()) {
      if (byKey.put(unit.name().key(), unit) != null) {
        throw new Unresolved(unit.name().at(), "the unit " + unit.name() + " is declared twice");
      }
    }
    PropertyTypeExpr.UnitLiteral first = list.units().get(0);
    Map<String, Rational> factors = new LinkedHashMap<>();
    for (PropertyTypeExpr.UnitLiteral unit : list.units()) {
      factors.put(unit.name().text(), factor(unit, first, byKey));
    }
    if (entry.qualifiedName().equalsIgnoreCase("AADL_Project::Time_Units")) {
      countPicoseconds(factors, first.name());
    }
    return new Units(entry.qualifiedName(), Collections.unmodifiableMap(factors));
  }

  /** Times are in picoseconds, also where the user's own units start at another one. */
  private static void countPicoseconds(Map<String, Rational> factors, Ident at) {
    var units = new Units("", factors);
    Rational millisecond =
        units
            .factor("ms")
            .orElseThrow(() -> new Unresolved(at.at(), "Time_Units needs the unit ms"));
    Rational scale = Rational.of(1_000_000_000).divides(millisecond);
    factors.replaceAll((unit, factor) -> factor.times(scale));
  }

  private static Rational factor(
      PropertyTypeExpr.UnitLiteral unit,
      PropertyTypeExpr.UnitLiteral first,
      Map<String, PropertyTypeExpr.UnitLiteral> byKey) {
    Rational factor = Rational.ONE;
    PropertyTypeExpr.UnitLiteral step = unit;
    for (int steps = 0; step.base() != null; steps++) {
      Ident base = step.base();
      factor = factor.times(step.factor());
      step = byKey.get(base.key());
      if (step == null) {
        throw new Unresolved(base.at(), "this units type has no unit " + base);
      }
      if (steps >= Math.min(byKey.size(), AadlLimits.NESTING)) {
        throw new Unresolved(
            unit.name().at(), "the unit " + unit.name() + " is defined through a cycle");
      }
    }
    if (!step.equals(first) || factor.signum() == 0) {
      throw new Unresolved(
          unit.name().at(), "the unit " + unit.name() + " is no multiple of " + first.name());
    }
    return factor;
  }
}
