package dev.proviso.aadl.instance;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.classifier.MergedClassifier;
import dev.proviso.aadl.model.Feature;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Matches the members of feature groups that are connected as wholes. */
final class FeaturePairing {
  private FeaturePairing() {}

  /** Passes on each pair of innermost features. Arrays stand in by their first element. */
  static void pair(
      InstanceNode source,
      InstanceNode destination,
      BiConsumer<InstanceNode, InstanceNode> action) {
    if (hasMembers(source) && (hasMembers(destination) || isGroup(destination))) {
      for (InstanceNode member : members(source)) {
        InstanceNode partner = partner(member, destination);
        if (partner != null) {
          pair(member, partner, action);
        }
      }
    } else if (hasMembers(destination) && isGroup(source)) {
      members(destination).forEach(member -> pair(source, member, action));
    } else {
      action.accept(source, destination);
    }
  }

  /** What stands to {@code far} as {@code inner} does to {@code near}, which is or holds it. */
  static @Nullable InstanceNode counterpart(
      InstanceNode inner, InstanceNode near, InstanceNode far) {
    if (inner == near) {
      return far;
    }
    InstanceNode group = counterpart(requireNonNull(inner.holder), near, far);
    return group == null ? null : partner(inner, group);
  }

  /**
   * Members match by name where one group has all the names of the other. Else they match by
   * position, as an inverse type may rename them. A group without a type takes every member.
   */
  private static @Nullable InstanceNode partner(InstanceNode member, InstanceNode group) {
    if (!hasMembers(group)) {
      return group;
    }
    InstanceNode own = requireNonNull(member.holder);
    Set<String> ours = own.parts().keySet();
    Set<String> theirs = group.parts().keySet();
    if (declaringType(own) == declaringType(group)
        || ours.size() != theirs.size()
        || ours.containsAll(theirs)) {
      NodeArray named = group.part(member.key);
      return named == null ? null : named.nodes.get(0);
    }
    return members(group).get(members(own).indexOf(member));
  }

  /** The type whose features a group has, as they are or turned round. */
  private static @Nullable MergedClassifier declaringType(InstanceNode group) {
    MergedClassifier type = group.classifier;
    while (type != null && type.members().isEmpty() && type.inverse() != null) {
      type = type.inverse();
    }
    return type;
  }

  /** Whether two groups that are connected as wholes leave members without any way to match. */
  static boolean mismatch(InstanceNode a, InstanceNode b) {
    if (!hasMembers(a) || !hasMembers(b)) {
      return false;
    }
    Set<String> ours = a.parts().keySet();
    Set<String> theirs = b.parts().keySet();
    return ours.size() != theirs.size() && !ours.containsAll(theirs) && !theirs.containsAll(ours);
  }

  static List<InstanceNode> members(InstanceNode group) {
    return group.parts().values().stream().map(part -> part.nodes.get(0)).toList();
  }

  static boolean hasMembers(InstanceNode node) {
    return node instanceof FeatureNode feature && !feature.members.isEmpty();
  }

  private static boolean isGroup(InstanceNode node) {
    return node instanceof Feature feature && feature.kind() == Feature.Kind.FEATURE_GROUP;
  }
}
