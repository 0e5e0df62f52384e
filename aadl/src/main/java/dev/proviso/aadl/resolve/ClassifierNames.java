package dev.proviso.aadl.resolve;

import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.syntax.AadlUnit;
import dev.proviso.aadl.syntax.ClassifierDecl;
import dev.proviso.aadl.syntax.Ident;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the declaration that a classifier's name means, through imports and aliases. */
public final class ClassifierNames {
  /** A declaration and its package. There is one object for each. */
  public static final class Declared {
    private final AadlUnit unit;
    private final ClassifierDecl declaration;
    private @Nullable Declared duplicate;

    private Declared(AadlUnit unit, ClassifierDecl declaration) {
      this.unit = unit;
      this.declaration = declaration;
    }

    public AadlUnit unit() {
      return unit;
    }

    public ClassifierDecl declaration() {
      return declaration;
    }

    public String qualifiedName() {
      return unit.name() + "::" + declaration.name();
    }
  }

  private final AadlWorkspace workspace;
  private final IdentityHashMap<AadlUnit, Map<String, Declared>> tables = new IdentityHashMap<>();

  public ClassifierNames(AadlWorkspace workspace) {
    this.workspace = workspace;
  }

  /** The classifiers of a package, by lower-case name. */
  public Map<String, Declared> declaredIn(AadlUnit unit) {
    Map<String, Declared> table = tables.get(unit);
    if (table == null) {
      table = new LinkedHashMap<>();
      for (ClassifierDecl declaration : unit.classifiers()) {
        var declared = new Declared(unit, declaration);
        Declared first = table.putIfAbsent(declaration.name().key(), declared);
        // The private section may declare a public implementation again, to give its body.
        if (first != null && declaration.isPrivate() && isEmptyImplementation(first)) {
          table.put(declaration.name().key(), declared);
        } else if (first != null) {
          first.duplicate = declared;
        }
      }
      tables.put(unit, table);
    }
    return table;
  }

  private static boolean isEmptyImplementation(Declared declared) {
    ClassifierDecl declaration = declared.declaration;
    return declaration.isImplementation()
        && !declaration.isPrivate()
        && declaration.base() == null
        && declaration.members().isEmpty()
        && declaration.properties().isEmpty();
  }

  /** The classifier that {@code name} means in the unit {@code from}. */
  public Declared find(Ident name, AadlUnit from) {
    Ident qualifier = name.qualifier();
    AadlUnit unit = qualifier == null ? from : packageNamed(qualifier, from);
    Ident local = name.unqualified();
    Declared found = declaredIn(unit).get(local.key());
    if (found == null) {
      found = throughAliases(local, unit);
    }
    if (found == null) {
      List<String> candidates =
          unit.classifiers().stream().map(classifier -> classifier.name().text()).toList();
      throw new Unresolved(
          name.at(),
          unit.name() + " has no classifier " + local + Names.didYouMean(local.text(), candidates));
    }
    return unique(found);
  }

  /** The classifier itself, unless its package declares it twice. */
  public static Declared unique(Declared declared) {
    if (declared.duplicate != null) {
      Ident again = declared.duplicate.declaration.name();
      throw new Unresolved(
          again.at(),
          again + " is already declared on line " + declared.declaration.name().at().line());
    }
    return declared;
  }

  private AadlUnit packageNamed(Ident name, AadlUnit from) {
    for (AadlUnit.Alias alias : from.aliases()) {
      if (alias.renamed() == AadlUnit.Renamed.PACKAGE && alias.name().key().equals(name.key())) {
        return workspace.imported(alias.target(), true, from);
      }
    }
    return workspace.imported(name, true, from);
  }

  private @Nullable Declared throughAliases(Ident name, AadlUnit from) {
    String type = name.beforeDot().key();
    for (AadlUnit.Alias alias : from.aliases()) {
      if (alias.renamed() == AadlUnit.Renamed.CLASSIFIER && alias.name().key().equals(type)) {
        Ident qualifier = alias.target().qualifier();
        String key = alias.target().unqualified().key() + name.key().substring(type.length());
        return declaredIn(qualifier == null ? from : packageNamed(qualifier, from)).get(key);
      }
    }
    Unresolved failure = null;
    for (AadlUnit.Alias alias : from.aliases()) {
      try {
        Declared found =
            alias.renamed() == AadlUnit.Renamed.ALL
                ? declaredIn(packageNamed(alias.target(), from)).get(name.key())
                : null;
        if (found != null) {
          return found;
        }
      } catch (Unresolved e) {
        failure = e;
      }
    }
    if (failure != null) {
      throw failure;
    }
    return null;
  }
}
