package dev.proviso.aadl.classifier;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.classifier.MergedClassifier.PrototypeBinding;
import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.property.AssociationChecker;
import dev.proviso.aadl.property.CheckedAssociation;
import dev.proviso.aadl.resolve.ClassifierNames;
import dev.proviso.aadl.resolve.ClassifierNames.Declared;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.AadlLimits;
import dev.proviso.aadl.source.ModelFaults;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.syntax.AadlUnit;
import dev.proviso.aadl.syntax.ClassifierDecl;
import dev.proviso.aadl.syntax.ClassifierUse;
import dev.proviso.aadl.syntax.Ident;
import dev.proviso.aadl.syntax.MemberDecl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Resolves extension and refinement, for the classifiers that the model turns out to need. */
public final class ClassifierMerger {
  private final ClassifierNames names;
  private final AssociationChecker associations;
  private final ModelFaults faults;
  private final Map<Declared, MergedClassifier> merged = new HashMap<>();
  private final Set<Declared> merging = new LinkedHashSet<>();

  public ClassifierMerger(
      ClassifierNames names, AssociationChecker associations, ModelFaults faults) {
    this.names = names;
    this.associations = associations;
    this.faults = faults;
  }

  /** The classifier that a name in the package {@code from} means. Throws {@link Unresolved}. */
  public MergedClassifier named(Ident name, AadlUnit from) {
    Declared declared = names.find(name, from);
    if (declared.declaration().isPrivate() && !declared.unit().name().equals(from.name())) {
      faults.warn(name.at(), name + " is private to its package");
    }
    return of(declared);
  }

  public MergedClassifier of(Declared declared) {
    MergedClassifier classifier = merged.get(declared);
    if (classifier != null) {
      return classifier;
    }
    Ident name = declared.declaration().name();
    if (merging.size() > AadlLimits.NESTING) {
      throw Unresolved.tooDeep(name.at(), "the extension of " + name);
    }
    if (!merging.add(declared)) {
      String cycle =
          merging.stream()
              .dropWhile(each -> !each.equals(declared))
              .map(each -> each.declaration().name().text())
              .collect(joining(" -> "));
      throw new Unresolved(
          name.at(), name + " extends itself, in the cycle " + cycle + " -> " + name);
    }
    try {
      classifier = merge(declared);
    } finally {
      merging.remove(declared);
    }
    merged.put(declared, classifier);
    return classifier;
  }

  private MergedClassifier merge(Declared declared) {
    ClassifierDecl written = declared.declaration();
    var classifier = new MergedClassifier(declared);
    MergedClassifier base = written.base() == null ? null : named(written.base(), declared.unit());
    MergedClassifier type =
        written.isImplementation() ? named(written.name().beforeDot(), declared.unit()) : null;
    checkRelatives(classifier, base, type);
    if (type != null) {
      inherit(classifier, type);
    }
    if (base != null) {
      inherit(classifier, base);
    }
    Set<String> implemented = new HashSet<>();
    for (MemberDecl member : written.members()) {
      add(classifier, member, implemented);
    }
    classifier.contracts.addAll(written.contracts());
    associations.check(written.properties(), declared.unit(), classifier.own, classifier.contained);
    for (ClassifierUse.Binding binding : written.bindings()) {
      classifier.bindings.add(new PrototypeBinding(binding, classifier));
    }
    addInverse(classifier);
    if (base != null) {
      inheritValues(classifier, base, typeOf(base));
    }
    if (type != null) {
      inheritValues(classifier, type, null);
    }
    for (ClassifierUse.Binding binding : written.bindings()) {
      ClassifierChoice.checkFormal(binding, classifier);
    }
    return classifier;
  }

  private @Nullable MergedClassifier typeOf(MergedClassifier classifier) {
    ClassifierDecl written = classifier.declaration();
    return written.isImplementation() ? named(written.name().beforeDot(), classifier.unit()) : null;
  }

  private void checkRelatives(
      MergedClassifier classifier,
      @Nullable MergedClassifier base,
      @Nullable MergedClassifier type) {
    ClassifierDecl written = classifier.declaration();
    Ident name = written.name();
    if (type != null && type.category() != classifier.category()) {
      throw new Unresolved(
          name.at(), name + " is " + describe(classifier) + ", but its type is " + describe(type));
    }
    if (base == null) {
      return;
    }
    boolean specializes = base.category() == Category.ABSTRACT && classifier.category() != null;
    if (base.declaration().isImplementation() != written.isImplementation()
        || (base.category() != classifier.category() && !specializes)) {
      throw new Unresolved(
          name.at(),
          "%s is %s, so it cannot extend %s, %s"
              .formatted(name, describe(classifier), base.qualifiedName(), describe(base)));
    }
    MergedClassifier baseType = typeOf(base);
    if (type != null && baseType != null && !type.isKindOf(Names.key(baseType.qualifiedName()))) {
      faults.warn(
          name.at(),
          "the type of %s does not extend the type of %s".formatted(name, base.qualifiedName()));
    }
  }

  /** Such as "a thread type". */
  static String describe(MergedClassifier classifier) {
    Category category = classifier.category();
    String kind = category == null ? "feature group" : category.keyword();
    return (category == Category.ABSTRACT ? "an " : "a ")
        + kind
        + (classifier.declaration().isImplementation() ? " implementation" : " type");
  }

  /** An implementation takes what types declare from its own type, not through its base. */
  private void inherit(MergedClassifier classifier, MergedClassifier from) {
    MergedClassifier itsType = typeOf(from);
    classifier.lineage.addAll(from.lineage);
    from.members.forEach(
        (key, member) -> {
          if (itsType == null || member.owner().declaration().isImplementation()) {
            classifier.members.put(key, member);
          }
        });
    from.modes.forEach(classifier.modes::putIfAbsent);
    classifier.transitions.addAll(
        afterOthers(from.transitions, itsType == null ? 0 : itsType.transitions.size()));
    classifier.flowImplementations.putAll(from.flowImplementations);
    classifier.contracts.addAll(
        afterOthers(from.contracts, itsType == null ? 0 : itsType.contracts.size()));
    classifier.inverse = from.inverse;
  }

  private static void inheritValues(
      MergedClassifier classifier, MergedClassifier from, @Nullable MergedClassifier itsType) {
    classifier.own.addAll(beforeOthers(from.own, itsType == null ? 0 : itsType.own.size()));
    classifier.contained.addAll(
        beforeOthers(from.contained, itsType == null ? 0 : itsType.contained.size()));
    classifier.bindings.addAll(
        beforeOthers(from.bindings, itsType == null ? 0 : itsType.bindings.size()));
  }

  private static <T> List<T> afterOthers(List<T> all, int others) {
    return all.subList(others, all.size());
  }

  private static <T> List<T> beforeOthers(List<T> all, int others) {
    return all.subList(0, all.size() - others);
  }

  private void addInverse(MergedClassifier classifier) {
    ClassifierUse inverseOf = classifier.declaration().inverseOf();
    if (inverseOf == null) {
      return;
    }
    MergedClassifier inverse = named(inverseOf.name(), classifier.unit());
    if (inverse.category() != null) {
      throw new Unresolved(
          inverseOf.name().at(), inverseOf.name() + " is not a feature group type");
    }
    boolean hasFeatures =
        classifier.declaration().members().stream()
            .anyMatch(member -> member instanceof MemberDecl.FeatureDecl);
    classifier.inverse = hasFeatures ? null : inverse;
    for (ClassifierUse.Binding binding : inverseOf.bindings()) {
      classifier.bindings.add(new PrototypeBinding(binding, classifier));
    }
    if (!hasFeatures) {
      inheritValues(classifier, inverse, null);
    }
  }

  private void add(MergedClassifier classifier, MemberDecl member, Set<String> implemented) {
    String key = member.name().key();
    if (member instanceof MemberDecl.ModeDecl mode) {
      classifier.modes.put(key, mode);
    } else if (member instanceof MemberDecl.TransitionDecl transition) {
      classifier.transitions.add(transition);
    } else if (member instanceof MemberDecl.FlowDecl flow
        && flow.kind() != MemberDecl.FlowKind.END_TO_END
        && classifier.declaration().isImplementation()) {
      if (!flow.refined() && implemented.add(key)) {
        classifier.flowImplementations.put(key, new ArrayList<>());
      }
      if (!flow.refined()) {
        classifier.implementationsOf(key).add(flow);
      }
    } else {
      addMember(classifier, member);
    }
  }

  private void addMember(MergedClassifier classifier, MemberDecl member) {
    Ident name = member.name();
    String key = name.key();
    ClassifierMember earlier = classifier.members.get(key);
    if (member.refined()) {
      if (earlier == null || !earlier.declaration().getClass().equals(member.getClass())) {
        String hint = Names.didYouMean(name.text(), classifier.members.keySet());
        faults.error(name.at(), "there is no inherited " + name + " to refine" + hint);
        return;
      }
    } else if (earlier != null) {
      String message = name + " is already declared at " + earlier.name().at();
      // No other name depends on that of a connection or a call, short of a flow.
      if (!(member instanceof MemberDecl.UninstantiatedDecl)
          && !(member instanceof MemberDecl.ConnectionDecl)) {
        faults.error(name.at(), message);
        return;
      }
      faults.warn(name.at(), message);
      key += "#" + classifier.members.size();
      earlier = null;
    }
    List<CheckedAssociation> own = new ArrayList<>();
    List<CheckedAssociation> contained = new ArrayList<>();
    associations.check(member.properties(), classifier.unit(), own, contained);
    if (earlier != null) {
      own.addAll(earlier.associations());
      contained.addAll(earlier.contained());
    }
    classifier.members.put(key, new ClassifierMember(member, classifier, earlier, own, contained));
  }
}
