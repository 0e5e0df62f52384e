package dev.proviso.aadl.property;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.resolve.AadlWorkspace;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.AadlLimits;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.syntax.AadlUnit;
import dev.proviso.aadl.syntax.Ident;
import dev.proviso.aadl.syntax.PropertySetEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the type, constant or property that a name means. */
final class SetEntries {
  /** A declaration and its property set. There is one object for each. */
  static final class Entry {
    final AadlUnit set;
    final PropertySetEntry declaration;
    @Nullable Ident duplicate;

    Entry(AadlUnit set, PropertySetEntry declaration) {
      this.set = set;
      this.declaration = declaration;
    }

    String qualifiedName() {
      return set.name() + "::" + declaration.name();
    }

    boolean is(PropertySetEntry.Kind kind) {
      return declaration.kind() == kind;
    }
  }

  /** A constant may bound its own type, so its type and its value are worked out apart. */
  enum Aspect {
    TYPE,
    VALUE
  }

  private record Task(Entry entry, Aspect aspect) {}

  private final AadlWorkspace workspace;
  private final IdentityHashMap<AadlUnit, Map<String, Entry>> tables = new IdentityHashMap<>();
  private final Map<String, Optional<Entry>> predeclared = new HashMap<>();
  private final Set<Task> resolving = new HashSet<>();

  SetEntries(AadlWorkspace workspace) {
    this.workspace = workspace;
  }

  Map<String, Entry> of(AadlUnit set) {
    Map<String, Entry> table = tables.get(set);
    if (table == null) {
      table = new LinkedHashMap<>();
      for (PropertySetEntry declaration : set.entries()) {
        Entry first = table.putIfAbsent(declaration.name().key(), new Entry(set, declaration));
        if (first != null) {
          first.duplicate = declaration.name();
        }
      }
      tables.put(set, table);
    }
    return table;
  }

  /** An unqualified name is a predeclared one, or else one of the set in which it stands. */
  @Nullable Entry find(Ident name, AadlUnit from) {
    Ident qualifier = name.qualifier();
    Entry entry =
        qualifier == null
            ? predeclared(name)
            : of(workspace.imported(qualifier, false, from)).get(name.unqualified().key());
    if (entry == null && qualifier == null) {
      entry = of(from).get(name.key());
    }
    if (entry == null && (qualifier == null || workspace.isPredeclared(qualifier.key()))) {
      entry = sharedByPredeclared(name.unqualified());
    }
    if (entry != null && entry.duplicate != null) {
      throw new Unresolved(
          entry.duplicate.at(), entry.duplicate + " is declared twice in " + entry.set.name());
    }
    return entry;
  }

  private @Nullable Entry predeclared(Ident name) {
    Optional<Entry> known = predeclared.get(name.key());
    if (known == null) {
      known = Optional.empty();
      for (AadlUnit set : workspace.propertySets(Property.Provider.PREDECLARED, name.key())) {
        Entry entry = of(workspace.use(set, name.at())).get(name.key());
        if (entry != null && known.isEmpty()) {
          known = Optional.of(entry);
        }
      }
      predeclared.put(name.key(), known);
    }
    return known.orElse(null);
  }

  /**
   * Tools differ in which predeclared set holds a type or a constant: Ocarina's {@code
   * AADL_Project} has no {@code Time}. So what none of the user's copies has is taken from the
   * standard {@code AADL_Project}.
   */
  private @Nullable Entry sharedByPredeclared(Ident name) {
    Entry entry = predeclared(name);
    if (entry == null) {
      entry = of(requireNonNull(workspace.standard("aadl_project"))).get(name.key());
    }
    return entry == null || entry.is(PropertySetEntry.Kind.PROPERTY) ? null : entry;
  }

  /** Like {@link #find}, for a name that must be there and be of this kind. */
  Entry require(Ident name, AadlUnit from, PropertySetEntry.Kind kind) {
    Entry entry = find(name, from);
    String what = kind == PropertySetEntry.Kind.TYPE ? "property type" : "property";
    if (entry == null) {
      String hint = suggestion(name);
      Ident set = name.qualifier();
      if (hint.isEmpty() && set != null && workspace.isContributed(set.key())) {
        throw new Unresolved(
            name.at(),
            "the bundled %s has no %s %s; give the version that has it as an input"
                .formatted(set, what, name.unqualified()),
            Unresolved.Cause.OTHER_VERSION);
      }
      throw new Unresolved(name.at(), "there is no " + what + " " + name + hint);
    }
    if (!entry.is(kind)) {
      throw new Unresolved(name.at(), name + " is not a " + what);
    }
    return entry;
  }

  /** A "did you mean" for a name that was not found. */
  String suggestion(Ident name) {
    List<String> candidates = new ArrayList<>();
    for (Entry entry : all()) {
      boolean needsSet = workspace.provider(entry.set) != Property.Provider.PREDECLARED;
      if (entry.declaration.name().key().equals(name.unqualified().key())) {
        return "; did you mean " + entry.qualifiedName() + "?";
      }
      if (name.qualifier() != null) {
        candidates.add(entry.qualifiedName());
      } else if (!needsSet) {
        candidates.add(entry.declaration.name().text());
      }
    }
    return Names.didYouMean(name.text(), candidates);
  }

  /** Every declaration, in the order of the providers. */
  List<Entry> all() {
    List<Entry> all = new ArrayList<>();
    for (Property.Provider provider : Property.Provider.values()) {
      for (AadlUnit set : workspace.propertySets(provider, null)) {
        if (!workspace.isBroken(set)) {
          all.addAll(of(set).values());
        }
      }
    }
    return all;
  }

  /** Works out something about an entry, refusing a definition in terms of itself. */
  <T> T resolve(Entry entry, Aspect aspect, Supplier<T> work) {
    var task = new Task(entry, aspect);
    Ident name = entry.declaration.name();
    if (resolving.size() > AadlLimits.NESTING) {
      throw Unresolved.tooDeep(name.at(), "the definition of " + name);
    }
    if (!resolving.add(task)) {
      throw new Unresolved(name.at(), name + " is defined in terms of itself, which is a cycle");
    }
    try {
      return work.get();
    } finally {
      resolving.remove(task);
    }
  }
}
