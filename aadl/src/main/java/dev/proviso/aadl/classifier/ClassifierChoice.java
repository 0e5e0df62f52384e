package dev.proviso.aadl.classifier;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.classifier.MergedClassifier.PrototypeBinding;
import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.AadlLimits;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.syntax.ClassifierUse;
import dev.proviso.aadl.syntax.ClassifierUse.Actual;
import dev.proviso.aadl.syntax.Ident;
import dev.proviso.aadl.syntax.MemberDecl;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one component or feature turns out to be, once prototypes are replaced by their actuals. */
public final class ClassifierChoice {
  private final ClassifierMerger merger;
  private final @Nullable MergedClassifier classifier;
  private @Nullable Category category;
  private MemberDecl.@Nullable FeatureKind feature;

  /** The bindings written where the classifier was named, each with the choice it stands in. */
  private List<Inline> inline = List.of();

  private record Inline(PrototypeBinding binding, ClassifierChoice scope) {}

  public ClassifierChoice(ClassifierMerger merger, @Nullable MergedClassifier classifier) {
    this.merger = merger;
    this.classifier = classifier;
  }

  public @Nullable MergedClassifier classifier() {
    return classifier;
  }

  /** The category that a prototype or its actual states. */
  public @Nullable Category category() {
    return category;
  }

  /** The kind of feature that a prototype or its actual states. */
  public MemberDecl.@Nullable FeatureKind feature() {
    return feature;
  }

  public boolean hasBindings() {
    return !inline.isEmpty();
  }

  /**
   * The choice for a member of this classifier. Throws {@link Unresolved}.
   *
   * @param element the position within an array, from 0
   */
  public ClassifierChoice forMember(ClassifierMember member, int element) {
    ClassifierChoice choice = null;
    for (ClassifierMember each = member; each != null; each = each.refines()) {
      ClassifierUse use = useIn(each.declaration(), element);
      if (use != null && choice == null) {
        choice = resolve(use, each.owner(), element, 0);
      } else if (use != null && choice != null) {
        choice.bind(use, each.owner(), this);
      }
    }
    return choice == null ? new ClassifierChoice(merger, null) : choice;
  }

  private static @Nullable ClassifierUse useIn(MemberDecl member, int element) {
    if (member instanceof MemberDecl.SubcomponentDecl subcomponent) {
      List<ClassifierUse> elements = subcomponent.elements();
      return elements.isEmpty()
          ? subcomponent.classifier()
          : pick(elements, element, member.name());
    }
    return ((MemberDecl.FeatureDecl) member).classifier();
  }

  private static <T> T pick(List<T> given, int element, Ident array) {
    if (given.size() > 1 && element >= given.size()) {
      throw new Unresolved(
          array.at(), array + " lists " + given.size() + " classifiers, but the array is longer");
    }
    return given.get(Math.min(element, given.size() - 1));
  }

  private ClassifierChoice resolve(
      ClassifierUse use, MergedClassifier writtenIn, int element, int depth) {
    ClassifierMember local = writtenIn.members.get(use.name().key());
    ClassifierChoice choice =
        local != null && local.declaration() instanceof MemberDecl.PrototypeDecl
            ? actualOf(use.name(), local, element, depth)
            : new ClassifierChoice(merger, merger.named(use.name(), writtenIn.unit()));
    for (ClassifierUse.Binding binding : use.bindings()) {
      if (choice.classifier != null) {
        checkFormal(binding, choice.classifier);
      }
    }
    choice.bind(use, writtenIn, this);
    return choice;
  }

  private void bind(ClassifierUse use, MergedClassifier writtenIn, ClassifierChoice scope) {
    if (!use.bindings().isEmpty()) {
      inline = new ArrayList<>(inline);
      for (ClassifierUse.Binding binding : use.bindings()) {
        inline.add(new Inline(new PrototypeBinding(binding, writtenIn), scope));
      }
    }
  }

  static void checkFormal(ClassifierUse.Binding binding, MergedClassifier classifier) {
    Ident formal = binding.formal();
    ClassifierMember member = classifier.members.get(formal.key());
    if (member == null && classifier.inverse != null) {
      checkFormal(binding, classifier.inverse);
    } else if (member == null || !(member.declaration() instanceof MemberDecl.PrototypeDecl)) {
      throw new Unresolved(
          formal.at(),
          classifier.qualifiedName()
              + " has no prototype "
              + formal
              + Names.didYouMean(formal.text(), classifier.members.keySet()));
    }
  }

  private ClassifierChoice actualOf(Ident name, ClassifierMember declared, int element, int depth) {
    if (depth > 2 * AadlLimits.NESTING) {
      throw new Unresolved(name.at(), "the prototype " + name + " is bound to itself, in a cycle");
    }
    List<Inline> candidates = new ArrayList<>(inline);
    requireNonNull(classifier).bindings.forEach(each -> candidates.add(new Inline(each, this)));
    for (Inline candidate : candidates) {
      ClassifierUse.Binding binding = candidate.binding().binding();
      if (binding.formal().key().equals(name.key())) {
        Actual actual = pick(binding.actuals(), element, binding.formal());
        return candidate.scope().of(actual, candidate.binding().writtenIn(), element, depth);
      }
    }
    ClassifierMember latest = classifier.members.getOrDefault(name.key(), declared);
    ClassifierMember constrained =
        latest.declaration() instanceof MemberDecl.PrototypeDecl ? latest : declared;
    Actual stated = constraint(constrained);
    while (constraint(constrained).use() == null && constrained.refines() != null) {
      constrained = requireNonNull(constrained.refines());
    }
    var actual = new Actual(stated.category(), stated.feature(), constraint(constrained).use());
    ClassifierUse use = actual.use();
    // A constraint names a classifier, even one that is spelt like the prototype.
    var choice =
        new ClassifierChoice(
            merger, use == null ? null : merger.named(use.name(), constrained.owner().unit()));
    return choice.stating(actual);
  }

  private static Actual constraint(ClassifierMember prototype) {
    return ((MemberDecl.PrototypeDecl) prototype.declaration()).constraint();
  }

  private ClassifierChoice of(Actual actual, MergedClassifier writtenIn, int element, int depth) {
    ClassifierChoice choice =
        actual.use() == null
            ? new ClassifierChoice(merger, null)
            : resolve(actual.use(), writtenIn, element, depth + 1);
    return choice.stating(actual);
  }

  private ClassifierChoice stating(Actual actual) {
    if (category == null || category == Category.ABSTRACT) {
      category = actual.category();
    }
    if (feature == null) {
      feature = actual.feature();
    }
    return this;
  }

  /** The category of a subcomponent that is declared as {@code declared}. */
  public Category categoryFor(Category declared, Ident subcomponent) {
    Category chosen = declared == Category.ABSTRACT && category != null ? category : declared;
    if (classifier == null || classifier.category() == Category.ABSTRACT) {
      return chosen;
    }
    Category own = classifier.category();
    if (own == null || (chosen != Category.ABSTRACT && chosen != own)) {
      throw new Unresolved(
          subcomponent.at(),
          "%s is declared with the category %s, but %s is %s"
              .formatted(
                  subcomponent,
                  chosen.keyword(),
                  classifier.qualifiedName(),
                  ClassifierMerger.describe(classifier)));
    }
    return own;
  }
}
