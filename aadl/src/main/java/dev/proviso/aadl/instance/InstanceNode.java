package dev.proviso.aadl.instance;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.classifier.ClassifierMember;
import dev.proviso.aadl.classifier.MergedClassifier;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.ModeCondition;
import dev.proviso.aadl.property.CheckedAssociation;
import dev.proviso.aadl.property.PropertyDefinition;
import dev.proviso.aadl.source.Location;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An element of the instance model. It is changed only while the model is built. */
abstract class InstanceNode implements Element {
  static final int[] SCALAR = {};

  /** The component, or the feature group, that holds it. */
  final @Nullable InstanceNode holder;

  /** Its declared name in lower case, without indices. */
  final String key;

  /** Its indices in its array, from 1. */
  final int[] index;

  private final Location location;
  private @Nullable String path;
  private @Nullable Map<String, NodeArray> parts;

  List<ModeCondition> conditions;

  // The associations of its declaration and its classifier; the first of a list wins.
  @Nullable ClassifierMember member;
  @Nullable MergedClassifier classifier;

  /** The associations that reach it from outside; the last wins. */
  List<Applied> contained = List.of();

  InstanceNode(@Nullable InstanceNode holder, String key, int[] index, Location location) {
    this.holder = holder;
    this.key = key;
    this.index = index;
    this.location = location;
    conditions = holder == null ? List.of() : holder.conditions;
  }

  @Override
  public String name() {
    if (index.length == 0) {
      return key;
    }
    var name = new StringBuilder(key);
    for (int i : index) {
      name.append('[').append(i).append(']');
    }
    return name.toString();
  }

  @Override
  public final String path() {
    String known = path;
    if (known == null) {
      known =
          holder == null || holder.holder == null
              ? name()
              : holder.path().concat(".").concat(name());
      path = known;
    }
    return known;
  }

  @Override
  public final Location location() {
    return location;
  }

  @Override
  public final Optional<Component> parent() {
    return holder == null ? Optional.empty() : Optional.of(holder.component());
  }

  @Override
  public final List<ModeCondition> activeWhen() {
    return conditions;
  }

  @Override
  public final String toString() {
    return path();
  }

  /** Itself if it is a component, else the component that has it. */
  ComponentNode component() {
    return requireNonNull(holder).component();
  }

  final boolean isWithin(InstanceNode outer) {
    InstanceNode node = this;
    while (node != null && node != outer) {
      node = node.holder;
    }
    return node != null;
  }

  final @Nullable NodeArray part(String partKey) {
    return parts == null ? null : parts.get(partKey);
  }

  final Map<String, NodeArray> parts() {
    return parts == null ? Map.of() : parts;
  }

  final void addPart(String partKey, NodeArray part) {
    if (parts == null) {
      parts = new LinkedHashMap<>(4);
    }
    parts.put(partKey, part);
  }

  /** The array of which it is an element. */
  final NodeArray array() {
    return requireNonNull(requireNonNull(holder).part(key));
  }

  final void apply(Applied association) {
    if (contained.isEmpty()) {
      contained = new ArrayList<>(2);
    }
    contained.add(association);
  }

  /** The nodes whose associations it has. More than one must agree. */
  List<InstanceNode> carriers() {
    return List.of(this);
  }

  /** Its associations of one property, or of all for null. The one that wins is first. */
  final List<Applied> associations(@Nullable PropertyDefinition property) {
    List<Applied> found = List.of();
    for (int i = contained.size() - 1; i >= 0; i--) {
      if (property == null || contained.get(i).association().property() == property) {
        found = plus(found, contained.get(i));
      }
    }
    if (member != null) {
      found = plus(found, member.associations(), property, requireNonNull(holder));
    }
    return classifier == null ? found : plus(found, classifier.associations(), property, this);
  }

  private List<Applied> plus(
      List<Applied> found,
      List<CheckedAssociation> associations,
      @Nullable PropertyDefinition property,
      InstanceNode scope) {
    List<Applied> all = found;
    for (int i = 0; i < associations.size(); i++) {
      if (property == null || associations.get(i).property() == property) {
        all = plus(all, new Applied(associations.get(i), scope, this));
      }
    }
    return all;
  }

  private static List<Applied> plus(List<Applied> found, Applied next) {
    List<Applied> all = found.isEmpty() ? new ArrayList<>(4) : found;
    all.add(next);
    return all;
  }
}
