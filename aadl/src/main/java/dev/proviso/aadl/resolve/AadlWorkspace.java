package dev.proviso.aadl.resolve;

import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.ModelFaults;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.source.Source;
import dev.proviso.aadl.syntax.AadlFile;
import dev.proviso.aadl.syntax.AadlUnit;
import dev.proviso.aadl.syntax.Ident;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All packages and property sets in reach, and which of them the model has turned out to use. */
public final class AadlWorkspace {
  private final List<AadlUnit> inputs = new ArrayList<>();
  private final List<Diagnostic> unreadable = new ArrayList<>();
  private final Map<String, AadlUnit> packages = new LinkedHashMap<>();
  private final Map<String, AadlUnit> sets = new LinkedHashMap<>();
  private final Map<String, BundledFile> standard = new LinkedHashMap<>();
  private final List<BundledFile> libraries;
  private final Map<String, Property.Provider> providers = new HashMap<>();
  private final Set<String> predeclared = new LinkedHashSet<>();
  private final Set<AadlUnit> used = Collections.newSetFromMap(new IdentityHashMap<>());
  private final IdentityHashMap<AadlUnit, AadlUnit> redeclared = new IdentityHashMap<>();
  private final IdentityHashMap<AadlUnit, Set<String>> imports = new IdentityHashMap<>();

  public AadlWorkspace(List<Source> libraries) {
    this.libraries = libraries.stream().map(BundledFile::of).toList();
    for (String name : BundledFile.PREDECLARED) {
      predeclared.add(Names.key(name));
      standard.put(Names.key(name), BundledFile.standard(name));
    }
    for (String name : BundledFile.CONTRIBUTED) {
      standard.put(Names.key(name), BundledFile.standard(name));
    }
  }

  /** Adds one of the user's files. */
  public void add(AadlFile file) {
    unreadable.addAll(file.faults());
    for (AadlUnit unit : file.units()) {
      AadlUnit first = (unit.isPackage() ? packages : sets).putIfAbsent(unit.name().key(), unit);
      if (first == null) {
        inputs.add(unit);
      } else if (isSameFile(first, unit) || !first.source().text().equals(unit.source().text())) {
        redeclared.putIfAbsent(first, unit);
      }
    }
  }

  private static boolean isSameFile(AadlUnit a, AadlUnit b) {
    return a.source().name().equals(b.source().name()) && !a.name().equals(b.name());
  }

  /** The user's units, in the order given. */
  public List<AadlUnit> inputs() {
    return inputs;
  }

  public @Nullable AadlUnit inputPackage(String key) {
    return packages.get(key);
  }

  /** The user's unit of this name, else the bundled one. */
  public @Nullable AadlUnit find(String key, boolean isPackage) {
    AadlUnit own = (isPackage ? packages : sets).get(key);
    if (own != null) {
      return own;
    }
    return findIn(
        standard.containsKey(key) ? List.of(standard.get(key)) : libraries, key, isPackage);
  }

  private static @Nullable AadlUnit findIn(List<BundledFile> files, String key, boolean isPackage) {
    for (BundledFile file : files) {
      if (file.mentions(key)) {
        for (AadlUnit unit : file.units()) {
          if (unit.isPackage() == isPackage && unit.name().key().equals(key)) {
            return unit;
          }
        }
      }
    }
    return null;
  }

  /** The standard unit of this name, even if the user has a copy of their own. */
  public @Nullable AadlUnit standard(String key) {
    return standard.containsKey(key) ? standard.get(key).units().get(0) : null;
  }

  public boolean isPredeclared(String key) {
    return predeclared.contains(key);
  }

  /** Whether this name means one of the sets that OSATE adds, and not the user's copy of it. */
  public boolean isContributed(String key) {
    return standard.containsKey(key) && !predeclared.contains(key) && !sets.containsKey(key);
  }

  /** Whether a package or a property set has this name. */
  public boolean has(String key) {
    return packages.containsKey(key)
        || standard.containsKey(key)
        || find(key, false) != null
        || find(key, true) != null;
  }

  /** The property sets of one provider that may declare {@code word}; all of them for null. */
  public List<AadlUnit> propertySets(Property.Provider provider, @Nullable String word) {
    List<AadlUnit> found = new ArrayList<>();
    for (AadlUnit set : sets.values()) {
      if (provider(set) == provider) {
        found.add(set);
      }
    }
    List<BundledFile> files =
        new ArrayList<>(provider == Property.Provider.BUNDLED ? libraries : List.of());
    for (var entry : standard.entrySet()) {
      if (provider
          == (predeclared.contains(entry.getKey())
              ? Property.Provider.PREDECLARED
              : Property.Provider.BUNDLED)) {
        files.add(entry.getValue());
      }
    }
    Set<String> seen = new HashSet<>(sets.keySet());
    for (BundledFile file : files) {
      if (word == null || file.mentions(word)) {
        for (AadlUnit unit : file.units()) {
          if (!unit.isPackage() && seen.add(unit.name().key())) {
            found.add(unit);
          }
        }
      }
    }
    return found;
  }

  /** A copy of a predeclared set, or of a domain's set, ranks as the original does. */
  public Property.Provider provider(AadlUnit set) {
    return providers.computeIfAbsent(set.name().key(), this::rank);
  }

  private Property.Provider rank(String key) {
    if (predeclared.contains(key)) {
      return Property.Provider.PREDECLARED;
    }
    return sets.containsKey(key) && findIn(libraries, key, false) == null
        ? Property.Provider.MODEL
        : Property.Provider.BUNDLED;
  }

  /** The unit that a qualifier in {@code from} names. It must be imported and readable. */
  public AadlUnit imported(Ident name, boolean isPackage, AadlUnit from) {
    boolean needsNoImport =
        isPackage == from.isPackage()
            ? name.key().equals(from.name().key()) || predeclared.contains(name.key())
            : !isPackage && predeclared.contains(name.key());
    boolean visible = needsNoImport || importsOf(from).contains(name.key());
    AadlUnit unit = find(name.key(), isPackage);
    String kind = isPackage ? "package " : "property set ";
    if (unit == null) {
      throw new Unresolved(
          name.at(),
          kind + name + " is not among the inputs" + Names.didYouMean(name.text(), unitNames()),
          visible ? Unresolved.Cause.MISSING_UNIT : Unresolved.Cause.ILLEGAL);
    }
    if (!visible) {
      throw new Unresolved(
          name.at(),
          kind + name + " is not imported; add 'with " + unit.name() + ";' to " + from.name());
    }
    return use(unit, name.at());
  }

  private Set<String> importsOf(AadlUnit unit) {
    Set<String> keys = imports.get(unit);
    if (keys == null) {
      keys = new HashSet<>();
      for (Ident name : unit.imports()) {
        keys.add(name.key());
      }
      imports.put(unit, keys);
    }
    return keys;
  }

  /** Notes that the model needs this unit, which makes its faults errors. */
  public void markUsed(AadlUnit unit) {
    used.add(unit);
  }

  /** Runs lookups that do not count as uses. */
  public void withoutUsing(Runnable lookups) {
    Set<AadlUnit> before = usedSoFar();
    lookups.run();
    used.retainAll(before);
  }

  /** Marks a unit as used, and returns it unless it is broken. */
  public AadlUnit use(AadlUnit unit, Location at) {
    markUsed(unit);
    if (isBroken(unit)) {
      throw new Unresolved(at, unit.name() + " has errors", Unresolved.Cause.BROKEN_UNIT);
    }
    return unit;
  }

  /** The units that are used by now. */
  public Set<AadlUnit> usedSoFar() {
    Set<AadlUnit> copy = Collections.newSetFromMap(new IdentityHashMap<>());
    copy.addAll(used);
    return copy;
  }

  private boolean isUsed(AadlUnit unit) {
    return used.contains(unit);
  }

  /** Whether it has syntax errors, or a second declaration. */
  public boolean isBroken(AadlUnit unit) {
    for (Diagnostic fault : unit.faults()) {
      if (fault.isError()) {
        return true;
      }
    }
    return redeclared.containsKey(unit);
  }

  /** Its syntax errors and warnings, and the error that it is declared twice. */
  public List<Diagnostic> faultsOf(AadlUnit unit) {
    List<Diagnostic> faults = new ArrayList<>(unit.faults());
    AadlUnit again = redeclared.get(unit);
    if (again != null) {
      String message = again.name() + " is already declared at " + unit.name().at();
      faults.add(Diagnostic.error(again.name().at(), message));
    }
    return faults;
  }

  /** The syntax errors of the files in which no package or property set could be found. */
  public List<Diagnostic> unreadable() {
    return unreadable;
  }

  /** Reports the faults of the units: as errors where the model uses them, else as warnings. */
  public void report(ModelFaults faults) {
    Set<AadlUnit> all = Collections.newSetFromMap(new IdentityHashMap<>());
    all.addAll(inputs);
    all.addAll(used);
    for (AadlUnit unit : all) {
      for (Diagnostic fault : faultsOf(unit)) {
        if (!isUsed(unit) && fault.isError()) {
          faults.warn(fault.location(), fault.message() + " (" + unit.name() + " is left out)");
        } else if (fault.isError()) {
          faults.error(fault.location(), fault.message());
        } else if (isUsed(unit)) {
          faults.warn(fault.location(), fault.message());
        }
      }
      for (Ident name : isUsed(unit) ? unit.imports() : List.<Ident>of()) {
        if (!has(name.key())) {
          faults.warn(
              name.at(),
              name
                  + " is not among the inputs, so values that need it are unknown"
                  + Names.didYouMean(name.text(), unitNames()));
        }
      }
    }
    // Such a file may hold the very thing that an error misses.
    boolean failing = faults.hasErrors();
    for (Diagnostic fault : unreadable) {
      if (failing) {
        faults.error(fault.location(), fault.message());
      } else {
        faults.warn(fault.location(), fault.message() + " (the file is left out)");
      }
    }
  }

  private List<String> unitNames() {
    List<String> names = new ArrayList<>(BundledFile.PREDECLARED);
    names.addAll(BundledFile.CONTRIBUTED);
    inputs.forEach(unit -> names.add(unit.name().text()));
    return names;
  }
}
