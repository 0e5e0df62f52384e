package dev.proviso.aadl.property;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.PropertyCatalog;
import dev.proviso.aadl.model.PropertyType;
import dev.proviso.aadl.model.Units;
import dev.proviso.aadl.property.SetEntries.Entry;
import dev.proviso.aadl.resolve.AadlWorkspace;
import dev.proviso.aadl.resolve.ClassifierNames;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.ModelFaults;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.syntax.AadlUnit;
import dev.proviso.aadl.syntax.Ident;
import dev.proviso.aadl.syntax.PropertyExpr;
import dev.proviso.aadl.syntax.PropertySetEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The catalog of properties. Bundled sets are parsed and resolved on demand, also after the load,
 * so the methods of {@link PropertyCatalog} take a lock.
 */
public final class DeclaredProperties implements PropertyCatalog {
  private final AadlWorkspace workspace;
  private final ClassifierNames classifiers;
  private final SetEntries entries;
  private final ValueChecker values;
  private final TypeResolver types;
  private final Map<Entry, PropertyDefinition> definitions = new HashMap<>();
  private final Map<String, List<Property>> found = new ConcurrentHashMap<>();
  private final Set<String> missing = new HashSet<>();

  public DeclaredProperties(
      AadlWorkspace workspace, ClassifierNames classifiers, ModelFaults faults) {
    this.workspace = workspace;
    this.classifiers = classifiers;
    entries = new SetEntries(workspace);
    values = new ValueChecker(entries, classifiers, this::define, faults);
    types = values.types();
  }

  /** The property that a name in the unit {@code from} means. Throws {@link Unresolved}. */
  PropertyDefinition require(Ident name, AadlUnit from) {
    return define(entries.require(name, from, PropertySetEntry.Kind.PROPERTY));
  }

  /** The meaning of a value that stands in the unit {@code from}. Throws {@link Unresolved}. */
  public ValueTerm check(PropertyExpr value, PropertyType type, AadlUnit from) {
    return values.check(value, type, from);
  }

  /** The predeclared property of this name, if the user's copy of its set has it. */
  public @Nullable PropertyDefinition predeclared(String name) {
    List<Property> candidates = find(name);
    return candidates.isEmpty() || candidates.get(0).provider() != Property.Provider.PREDECLARED
        ? null
        : (PropertyDefinition) candidates.get(0);
  }

  /** Notes that an instance file needs this property set, and that it is not there. */
  public void noteMissing(String set) {
    missing.add(Names.key(set));
  }

  private PropertyDefinition define(Entry entry) {
    PropertyDefinition property = definitions.get(entry);
    if (property != null) {
      return property;
    }
    property =
        new PropertyDefinition(
            entry.set.name().text(), entry.declaration, workspace.provider(entry.set));
    try {
      property.type = types.of(entry);
      definitions.put(entry, property);
      addOwningClassifiers(property, entry);
      PropertyExpr value = entry.declaration.value();
      PropertyType type = property.type;
      if (value != null) {
        property.defaultValue =
            entries.resolve(
                entry, SetEntries.Aspect.VALUE, () -> values.check(value, type, entry.set));
      }
    } catch (Unresolved e) {
      definitions.put(entry, property);
      property.fault = e;
      if (entry.declaration.value() != null) {
        property.defaultValue = new ValueTerm.Unknowable(e.explanation());
      }
    }
    return property;
  }

  private void addOwningClassifiers(PropertyDefinition property, Entry entry) {
    for (String owner : entry.declaration.owners()) {
      if (owner.contains("::") && !owner.startsWith("{")) {
        try {
          var declared = classifiers.find(Ident.of(owner, property.location()), entry.set);
          property.classifiers.put(
              Names.key(declared.qualifiedName()),
              Objects.requireNonNullElse(declared.declaration().category(), Category.ABSTRACT));
        } catch (Unresolved e) {
          // No element of the model can have a classifier that is not there.
        }
      }
    }
  }

  /**
   * Checks the user's own sets. In one that the model uses, a faulty default is an error. Other
   * faults are errors only where a value needs the declaration, or if {@code strict}.
   */
  public void report(ModelFaults faults, boolean strict) {
    List<AadlUnit> own = workspace.inputs().stream().filter(unit -> !unit.isPackage()).toList();
    Set<AadlUnit> used = workspace.usedSoFar();
    for (AadlUnit set : own) {
      if (workspace.isBroken(set)) {
        continue;
      }
      for (Entry entry : entries.of(set).values()) {
        Unresolved fault = faultOf(entry);
        boolean hasDefault =
            entry.is(PropertySetEntry.Kind.PROPERTY) && entry.declaration.value() != null;
        if (fault != null && (strict || (hasDefault && used.contains(set)))) {
          fault.reportForValue(faults);
        } else if (fault != null) {
          fault.reportAsWarning(faults);
        }
      }
    }
  }

  private @Nullable Unresolved faultOf(Entry entry) {
    try {
      if (entry.is(PropertySetEntry.Kind.PROPERTY)) {
        return define(entry).fault;
      }
      PropertyType type = types.of(entry);
      PropertyExpr value = entry.declaration.value();
      if (value != null) {
        entries.resolve(entry, SetEntries.Aspect.VALUE, () -> values.check(value, type, entry.set));
      }
      return null;
    } catch (Unresolved e) {
      return e;
    }
  }

  @Override
  public List<Property> find(String name) {
    List<Property> known = found.get(name);
    if (known == null) {
      known = search(name);
      found.put(name, known);
    }
    return known;
  }

  private synchronized List<Property> search(String name) {
    List<Property> properties = new ArrayList<>();
    for (Entry entry : named(name)) {
      if (entry.is(PropertySetEntry.Kind.PROPERTY)) {
        properties.add(define(entry));
      }
    }
    return List.copyOf(properties);
  }

  private List<Entry> named(String name) {
    String key = Names.key(name);
    int split = key.lastIndexOf("::");
    List<AadlUnit> sets = new ArrayList<>();
    if (split < 0) {
      for (Property.Provider provider : Property.Provider.values()) {
        sets.addAll(workspace.propertySets(provider, key));
      }
    } else {
      Optional.ofNullable(workspace.find(key.substring(0, split), false)).ifPresent(sets::add);
      key = key.substring(split + 2);
    }
    List<Entry> named = new ArrayList<>();
    for (AadlUnit set : sets) {
      Entry entry = workspace.isBroken(set) ? null : entries.of(set).get(key);
      if (entry != null) {
        named.add(entry);
      }
    }
    return named;
  }

  @Override
  public synchronized Optional<Units> units(String qualifiedName) {
    return named(qualifiedName).stream().flatMap(entry -> unitsOf(entry).stream()).findFirst();
  }

  @Override
  public synchronized List<Units> unitsWith(String unit) {
    List<Units> types = new ArrayList<>();
    for (Property.Provider provider : Property.Provider.values()) {
      for (AadlUnit set : workspace.propertySets(provider, Names.key(unit))) {
        for (Entry entry : workspace.isBroken(set) ? List.<Entry>of() : entries.of(set).values()) {
          unitsOf(entry).stream().filter(type -> type.factor(unit).isPresent()).forEach(types::add);
        }
      }
    }
    return List.copyOf(types);
  }

  private List<Units> unitsOf(Entry entry) {
    try {
      return types.unitsDeclaredBy(entry);
    } catch (Unresolved reportedAtLoad) {
      return List.of();
    }
  }

  @Override
  public synchronized List<String> names() {
    return entries.all().stream()
        .filter(entry -> entry.is(PropertySetEntry.Kind.PROPERTY))
        .map(entry -> entry.declaration.name().text())
        .distinct()
        .toList();
  }

  @Override
  public synchronized boolean isMissing(String set) {
    String key = Names.key(set);
    AadlUnit unit = workspace.find(key, false);
    if (unit != null) {
      return workspace.isBroken(unit);
    }
    return missing.contains(key)
        || (!workspace.has(key)
            && workspace.inputs().stream()
                .flatMap(input -> input.imports().stream())
                .anyMatch(name -> name.key().equals(key)));
  }
}
