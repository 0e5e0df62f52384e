package dev.proviso.aadl.instance;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.classifier.ClassifierChoice;
import dev.proviso.aadl.classifier.ClassifierMember;
import dev.proviso.aadl.classifier.MergedClassifier;
import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.ModeCondition;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.AadlLimits;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.syntax.Ident;
import dev.proviso.aadl.syntax.MemberDecl;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Creates the components, features and modes below a root. */
final class HierarchyBuilder {
  private final InstanceTree tree;
  private final ArraySizes arraySizes;
  private final Set<MergedClassifier> enclosing = new HashSet<>();
  private int depth;

  HierarchyBuilder(InstanceTree tree, ArraySizes arraySizes) {
    this.tree = tree;
    this.arraySizes = arraySizes;
  }

  void build(ClassifierChoice choice) {
    MergedClassifier classifier = requireNonNull(choice.classifier());
    Location at = classifier.declaration().name().at();
    fill(
        new ComponentNode(
            null, ".", InstanceNode.SCALAR, at, requireNonNull(classifier.category())),
        choice);
  }

  private void fill(ComponentNode component, ClassifierChoice choice) {
    tree.add(component);
    MergedClassifier classifier = choice.classifier();
    if (classifier != null) {
      component.classifier = classifier;
      component.classifierName = classifier.qualifiedName();
      component.lineage = classifier.lineage();
      if (!classifier.modes().isEmpty()) {
        addModes(component, classifier);
      }
      addMembers(component, choice, false);
      component.children = partsOf(component, Component.class);
      component.features = partsOf(component, Feature.class);
    }
  }

  private static <T> List<T> partsOf(InstanceNode holder, Class<T> kind) {
    List<T> found = new ArrayList<>();
    for (NodeArray part : holder.parts().values()) {
      for (InstanceNode node : part.nodes) {
        if (kind.isInstance(node)) {
          found.add(kind.cast(node));
        }
      }
    }
    return List.copyOf(found);
  }

  private void addMembers(InstanceNode holder, ClassifierChoice choice, boolean inverted) {
    MergedClassifier classifier = requireNonNull(choice.classifier());
    Ident name = classifier.declaration().name();
    if (++depth > AadlLimits.NESTING) {
      throw tree.faults.fatal(
          holder.location(),
          "%s is nested deeper than the limit of %d levels".formatted(name, AadlLimits.NESTING));
    }
    // With other actuals for its prototypes, a classifier may well contain itself.
    boolean entered = !choice.hasBindings() && enclosing.add(classifier);
    boolean flipped = inverted;
    for (MergedClassifier from = classifier; from != null; from = from.inverse()) {
      for (var entry : from.members().entrySet()) {
        try {
          addMember(holder, entry.getKey(), entry.getValue(), choice, flipped);
        } catch (Unresolved e) {
          e.reportAsError(tree.faults);
        }
      }
      flipped = !flipped;
    }
    if (entered) {
      enclosing.remove(classifier);
    }
    depth--;
  }

  private void addMember(
      InstanceNode holder,
      String key,
      ClassifierMember member,
      ClassifierChoice scope,
      boolean inverted) {
    MemberDecl written = member.declaration();
    if (written instanceof MemberDecl.FeatureDecl feature) {
      addArray(
          holder,
          member,
          (index, i) -> feature(holder, member, feature, index, i, scope, inverted));
    } else if (holder instanceof ComponentNode parent) {
      if (written instanceof MemberDecl.SubcomponentDecl subcomponent) {
        addArray(
            holder, member, (index, i) -> component(parent, member, subcomponent, index, i, scope));
      } else if (written instanceof MemberDecl.ConnectionDecl) {
        addDeclaration(new LinkNode(parent, key, member.name().at()), member);
      } else if (written instanceof MemberDecl.FlowDecl) {
        addDeclaration(new DeclarationNode(parent, key, member.name().at()), member);
      }
    }
  }

  private void addDeclaration(DeclarationNode node, ClassifierMember member) {
    node.member = member;
    node.conditions = ModeConditions.and(node.conditions, node.component(), member.inModes());
    node.component().addPart(node.key, NodeArray.of(node));
    tree.count(node.location());
  }

  private interface Creator {
    InstanceNode create(int[] index, int position);
  }

  private void addArray(InstanceNode holder, ClassifierMember member, Creator creator) {
    int[] sizes = arraySizes.of(member, holder.component());
    String key = member.name().key();
    if (sizes.length == 0) {
      holder.addPart(key, NodeArray.of(creator.create(sizes, 0)));
      return;
    }
    int count = Arrays.stream(sizes).reduce(1, Math::multiplyExact);
    List<InstanceNode> nodes = new ArrayList<>();
    long components = tree.components.size();
    long elements = tree.elements();
    for (int i = 0; i < count; i++) {
      nodes.add(creator.create(NodeArray.indexAt(i, sizes), i));
      if (i == 0) {
        tree.checkRoomFor(
            (tree.components.size() - components) * (count - 1),
            (tree.elements() - elements) * (count - 1),
            member.name());
      }
    }
    holder.addPart(key, new NodeArray(nodes, sizes));
  }

  private ComponentNode component(
      ComponentNode parent,
      ClassifierMember member,
      MemberDecl.SubcomponentDecl written,
      int[] index,
      int position,
      ClassifierChoice scope) {
    Ident name = member.name();
    ClassifierChoice choice = scope.forMember(member, position);
    Category category = choice.categoryFor(written.category(), name);
    checkNotEnclosing(choice, name);
    if (!Containment.allows(parent.category(), category)) {
      tree.faults.warn(
          name.at(),
          "AADL allows no %s directly within a %s"
              .formatted(category.keyword(), parent.category().keyword()));
    }
    var component = new ComponentNode(parent, name.key(), index, name.at(), category);
    component.member = member;
    component.conditions = ModeConditions.and(component.conditions, parent, member.inModes());
    fill(component, choice);
    return component;
  }

  private void checkNotEnclosing(ClassifierChoice choice, Ident member) {
    MergedClassifier classifier = choice.classifier();
    if (classifier != null && !choice.hasBindings() && enclosing.contains(classifier)) {
      throw new Unresolved(
          member.at(),
          classifier.qualifiedName() + " contains itself through " + member + ", which is a cycle");
    }
  }

  private FeatureNode feature(
      InstanceNode holder,
      ClassifierMember member,
      MemberDecl.FeatureDecl written,
      int[] index,
      int position,
      ClassifierChoice scope,
      boolean inverted) {
    Ident name = member.name();
    MemberDecl.FeatureKind kind = written.kind();
    boolean isGroup = kind.kind() == Feature.Kind.FEATURE_GROUP;
    ClassifierChoice choice = null;
    String unknown = null;
    try {
      choice = scope.forMember(member, position);
    } catch (Unresolved e) {
      if (isGroup) {
        throw e;
      }
      e.reportForValue(tree.faults);
      unknown = e.explanation();
    }
    if (choice != null && kind.kind() == Feature.Kind.ABSTRACT_FEATURE) {
      kind = Objects.requireNonNullElse(choice.feature(), kind);
    }
    var direction = inverted ? opposite(kind.direction()) : kind.direction();
    var feature = new FeatureNode(holder, name.key(), index, name.at(), kind.kind(), direction);
    tree.count(name.at());
    feature.member = member;
    feature.unknownClassifier = unknown;
    feature.classifier = choice == null ? null : choice.classifier();
    if (choice != null && feature.classifier != null && kind.kind() == Feature.Kind.FEATURE_GROUP) {
      if (feature.classifier.category() != null) {
        throw new Unresolved(
            name.at(), feature.classifier.qualifiedName() + " is not a feature group type");
      }
      checkNotEnclosing(choice, name);
      addMembers(feature, choice, inverted != isInverse(member));
      feature.members = partsOf(feature, Feature.class);
    }
    return feature;
  }

  /** A refinement that names no type keeps the {@code inverse of} with the type. */
  private static boolean isInverse(ClassifierMember group) {
    var written = (MemberDecl.FeatureDecl) group.declaration();
    return (written.classifier() == null && group.refines() != null)
        ? isInverse(group.refines())
        : written.kind().inverse();
  }

  private static Feature.Direction opposite(Feature.Direction direction) {
    return switch (direction) {
      case IN -> Feature.Direction.OUT;
      case OUT -> Feature.Direction.IN;
      case IN_OUT -> direction;
    };
  }

  private void addModes(ComponentNode component, MergedClassifier classifier) {
    Collection<MemberDecl.ModeDecl> modes = classifier.modes().values();
    if (component.holder instanceof ComponentNode parent
        && modes.stream().allMatch(MemberDecl.ModeDecl::required)) {
      component.modeConditions = new LinkedHashMap<>();
      for (MemberDecl.ModeDecl mode : modes) {
        followParent(component, parent, mode.name());
      }
      return;
    }
    component.setModes(
        modes.stream()
            .sorted(Comparator.comparing(mode -> !mode.initial()))
            .map(mode -> mode.name().key())
            .toList());
  }

  private void followParent(ComponentNode component, ComponentNode parent, Ident required) {
    List<MemberDecl.InMode> mapping = requireNonNull(component.member).inModes();
    List<Ident> sources =
        mapping.isEmpty()
            ? List.of(Ident.of(required.text(), component.location()))
            : mapping.stream()
                .filter(pair -> pair.required().key().equals(required.key()))
                .map(MemberDecl.InMode::mode)
                .toList();
    ModeCondition condition =
        sources.isEmpty()
            ? new ModeCondition(parent.inOneOf(List.of(mapping.get(0).mode())).owner(), Set.of())
            : parent.inOneOf(sources);
    component.modeConditions.put(required.key(), condition);
  }
}
