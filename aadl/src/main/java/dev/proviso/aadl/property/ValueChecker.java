package dev.proviso.aadl.property;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.PropertyType;
import dev.proviso.aadl.model.Units;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.model.ValueSyntax;
import dev.proviso.aadl.property.SetEntries.Entry;
import dev.proviso.aadl.resolve.ClassifierNames;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.ModelFaults;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.syntax.AadlUnit;
import dev.proviso.aadl.syntax.Ident;
import dev.proviso.aadl.syntax.PropertyExpr;
import dev.proviso.aadl.syntax.PropertySetEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.rationals.Rational;

/** Checks a value against its type, and resolves its constants and units. */
final class ValueChecker {
  private final SetEntries entries;
  private final ClassifierNames classifiers;
  private final Function<Entry, PropertyDefinition> definitions;
  private final ModelFaults faults;
  private final TypeResolver types;
  private final IdentityHashMap<PropertyType, Map<Entry, ValueTerm>> constants =
      new IdentityHashMap<>();
  private final Map<PropertyType.ReferenceType, ElementKinds> referenceKinds = new HashMap<>();

  ValueChecker(
      SetEntries entries,
      ClassifierNames classifiers,
      Function<Entry, PropertyDefinition> definitions,
      ModelFaults faults) {
    this.entries = entries;
    this.classifiers = classifiers;
    this.definitions = definitions;
    this.faults = faults;
    types = new TypeResolver(entries, this::check);
  }

  /** Types have bounds, and constants have types, so each needs the other. */
  TypeResolver types() {
    return types;
  }

  /** The meaning of a value that stands in the unit {@code from}. Throws {@link Unresolved}. */
  ValueTerm check(PropertyExpr value, PropertyType type, AadlUnit from) {
    if (value instanceof PropertyExpr.Named named) {
      return named(named.name(), type, from);
    }
    if (value instanceof PropertyExpr.Computed computed) {
      return new ValueTerm.Unknowable(
          "it is computed by " + computed.function() + " (" + value.at() + ")");
    }
    ValueTerm term;
    if (type instanceof PropertyType.NumberType number) {
      term = number(value, number, from);
    } else if (type instanceof PropertyType.ListType list) {
      term = list(value, list, from);
    } else if (type instanceof PropertyType.BooleanType) {
      term = truth(value, type, from);
    } else {
      term = other(value, type, from);
    }
    if (term == null) {
      throw new Unresolved(
          value.at(), "this value has the wrong type; expected " + TypeWords.describe(type));
    }
    return term;
  }

  private @Nullable ValueTerm other(PropertyExpr value, PropertyType type, AadlUnit from) {
    if (value instanceof PropertyExpr.Interval range && type instanceof PropertyType.RangeType t) {
      return ValueTerm.range(
          check(range.min(), t.of(), from), check(range.max(), t.of(), from), value.at());
    }
    if (value instanceof PropertyExpr.Reference reference
        && type instanceof PropertyType.ReferenceType t) {
      ElementKinds kinds = referenceKinds.computeIfAbsent(t, key -> new ElementKinds(key.kinds()));
      return new ValueTerm.Reference(reference.path(), kinds);
    }
    if (value instanceof PropertyExpr.Quoted text && type instanceof PropertyType.StringType) {
      return new ValueTerm.Known(new Value.Text(text.value()));
    }
    if (value instanceof PropertyExpr.ClassifierName classifier
        && type instanceof PropertyType.ClassifierType) {
      return new ValueTerm.Known(
          new Value.Text(classifiers.find(classifier.name(), from).qualifiedName()));
    }
    if (value instanceof PropertyExpr.Bracketed record
        && type instanceof PropertyType.RecordType t) {
      return record(record, t, from);
    }
    return null;
  }

  private ValueTerm named(Ident name, PropertyType type, AadlUnit from) {
    List<String> literals = type instanceof PropertyType.EnumType e ? e.literals() : List.of();
    for (String literal : literals) {
      if (literal.equalsIgnoreCase(name.key())) {
        return new ValueTerm.Known(new Value.Literal(name.key()));
      }
    }
    Entry entry = entries.find(name, from);
    if (entry != null && entry.is(PropertySetEntry.Kind.CONSTANT)) {
      return constant(entry, name, type);
    }
    if (entry != null && entry.is(PropertySetEntry.Kind.PROPERTY)) {
      PropertyDefinition other = definitions.apply(entry);
      if (TypeWords.fits(other.requireType(), type)) {
        return new ValueTerm.OtherProperty(other, name.at());
      }
    }
    if (type instanceof PropertyType.ListType list) {
      return single(named(name, list.of(), from), name.at());
    }
    String expected = "; expected " + TypeWords.describe(type);
    if (entry != null) {
      throw new Unresolved(name.at(), name + " has the wrong type" + expected);
    }
    String hint =
        literals.isEmpty() || name.qualifier() != null
            ? entries.suggestion(name)
            : Names.didYouMean(name.text(), literals);
    throw new Unresolved(name.at(), name + " is not declared" + (hint.isEmpty() ? expected : hint));
  }

  /** A constant is read as if its value stood in its place, which also converts its units. */
  private ValueTerm constant(Entry entry, Ident name, PropertyType type) {
    Map<Entry, ValueTerm> known = constants.computeIfAbsent(type, key -> new HashMap<>());
    ValueTerm term = known.get(entry);
    if (term == null) {
      PropertyExpr value = requireNonNull(entry.declaration.value());
      PropertyType declared = types.isWithinBounds() ? type : types.of(entry);
      if (!declared.equals(type)) {
        constant(entry, name, declared);
      }
      try {
        term = entries.resolve(entry, SetEntries.Aspect.VALUE, () -> check(value, type, entry.set));
      } catch (Unresolved e) {
        throw declared.equals(type)
            ? e
            : new Unresolved(
                name.at(), name + " has the wrong type; expected " + TypeWords.describe(type));
      }
      known.put(entry, term);
    }
    return term;
  }

  private @Nullable ValueTerm number(
      PropertyExpr value, PropertyType.NumberType type, AadlUnit from) {
    ValueTerm term = signed(value, type, from);
    if (term instanceof ValueTerm.Known known && type.bounds().isPresent()) {
      Rational number = ((Value.Num) known.value()).value();
      Value.Range bounds = type.bounds().get();
      if (number.compareTo(bounds.min()) < 0 || number.compareTo(bounds.max()) > 0) {
        String range = ValueSyntax.of(bounds, new PropertyType.RangeType(type));
        faults.warn(value.at(), "this value is outside the range of its type, " + range);
      }
    }
    return term;
  }

  private @Nullable ValueTerm signed(
      PropertyExpr value, PropertyType.NumberType type, AadlUnit from) {
    if (value instanceof PropertyExpr.Negated negated) {
      var unbounded = new PropertyType.NumberType(type.integer(), type.units(), Optional.empty());
      return ValueTerm.negated(check(negated.operand(), unbounded, from));
    }
    if (!(value instanceof PropertyExpr.Numeral numeral)) {
      return null;
    }
    Rational number = inBaseUnits(numeral, type);
    if (type.integer() && !number.isIntegral()) {
      return null;
    }
    if (type.integer() && numeral.real()) {
      faults.warn(value.at(), "the type of this value is an integer, but it has a decimal point");
    }
    return new ValueTerm.Known(new Value.Num(number));
  }

  private Rational inBaseUnits(PropertyExpr.Numeral numeral, PropertyType.NumberType type) {
    Ident unit = numeral.unit();
    Units units = type.units().orElse(null);
    if (units == null) {
      if (unit != null) {
        throw new Unresolved(unit.at(), "this value takes no unit, but has " + unit);
      }
      return numeral.value();
    }
    if (unit == null) {
      String message = "this number needs a unit: " + TypeWords.list(units);
      if (numeral.value().signum() != 0) {
        throw new Unresolved(numeral.at(), message);
      }
      faults.warn(numeral.at(), message);
      return Rational.ZERO;
    }
    Optional<Rational> factor = units.factor(unit.text());
    if (factor.isEmpty()) {
      throw new Unresolved(
          unit.at(),
          "%s is not a unit of %s (%s)%s"
              .formatted(
                  unit,
                  units.name(),
                  TypeWords.list(units),
                  Names.didYouMean(unit.text(), units.factors().keySet())));
    }
    return numeral.value().times(factor.get());
  }

  private ValueTerm list(PropertyExpr value, PropertyType.ListType type, AadlUnit from) {
    if (!(value instanceof PropertyExpr.Listed listed)) {
      return single(check(value, type.of(), from), value.at());
    }
    List<ValueTerm> items = new ArrayList<>();
    for (PropertyExpr item : listed.items()) {
      items.add(check(item, type.of(), from));
    }
    return ValueTerm.list(items);
  }

  private ValueTerm single(ValueTerm item, Location at) {
    faults.warn(at, "a list needs parentheses; this is read as a list of one");
    return ValueTerm.list(List.of(item));
  }

  private @Nullable ValueTerm truth(PropertyExpr value, PropertyType type, AadlUnit from) {
    if (value instanceof PropertyExpr.Truth truth) {
      return new ValueTerm.Known(new Value.Bool(truth.value()));
    }
    if (value instanceof PropertyExpr.Listed group && group.items().size() == 1) {
      return check(group.items().get(0), type, from);
    }
    if (!(value instanceof PropertyExpr.Logical logical)) {
      return null;
    }
    return ValueTerm.of(
        logical.operands().stream().map(operand -> check(operand, type, from)).toList(),
        operands ->
            new Value.Bool(
                switch (logical.connective()) {
                  case NOT -> operands.contains(new Value.Bool(false));
                  case AND -> !operands.contains(new Value.Bool(false));
                  case OR -> operands.contains(new Value.Bool(true));
                }));
  }

  private ValueTerm record(
      PropertyExpr.Bracketed record, PropertyType.RecordType type, AadlUnit from) {
    Map<String, ValueTerm> fields = new LinkedHashMap<>();
    for (PropertyExpr.FieldValue field : record.fields()) {
      Ident name = field.name();
      PropertyType fieldType = type.fields().get(name.key());
      if (fieldType == null) {
        String hint = Names.didYouMean(name.text(), type.fields().keySet());
        throw new Unresolved(name.at(), "this record has no field " + name + hint);
      }
      if (fields.put(name.key(), check(field.value(), fieldType, from)) != null) {
        throw new Unresolved(name.at(), "the field " + name + " is given twice");
      }
    }
    return ValueTerm.record(fields);
  }
}
