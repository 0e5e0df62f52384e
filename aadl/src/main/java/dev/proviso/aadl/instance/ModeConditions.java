package dev.proviso.aadl.instance;

import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.ModeCondition;
import dev.proviso.aadl.syntax.Ident;
import dev.proviso.aadl.syntax.MemberDecl;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Works with lists of mode conditions, all of which must be true. */
final class ModeConditions {
  private ModeConditions() {}

  /** Either of some conditions that have the same owner. */
  static ModeCondition union(List<ModeCondition> conditions) {
    Set<String> modes = new LinkedHashSet<>();
    conditions.forEach(condition -> modes.addAll(condition.modes()));
    return new ModeCondition(conditions.get(0).owner(), Collections.unmodifiableSet(modes));
  }

  /** Both, with at most one condition for each owner and none that is always true. */
  static List<ModeCondition> and(List<ModeCondition> left, List<ModeCondition> right) {
    if (right.isEmpty() || left.equals(right)) {
      return left;
    }
    Map<Component, ModeCondition> byOwner = new LinkedHashMap<>();
    left.forEach(condition -> byOwner.put(condition.owner(), condition));
    for (ModeCondition condition : right) {
      if (!isAlwaysTrue(condition)) {
        byOwner.merge(condition.owner(), condition, ModeConditions::intersection);
      }
    }
    return List.copyOf(byOwner.values());
  }

  /** {@code conditions}, and that {@code owner} is in one of the modes of an {@code in modes}. */
  static List<ModeCondition> and(
      List<ModeCondition> conditions, ComponentNode owner, List<MemberDecl.InMode> inModes) {
    if (inModes.isEmpty()) {
      return conditions;
    }
    // A connection or a flow may also name transitions, during which nothing is checked.
    List<Ident> modes =
        inModes.stream()
            .map(MemberDecl.InMode::mode)
            .filter(mode -> !InstancePaths.isTransition(owner, mode.key()))
            .toList();
    return modes.isEmpty() ? conditions : and(conditions, List.of(owner.inOneOf(modes)));
  }

  private static ModeCondition intersection(ModeCondition a, ModeCondition b) {
    Set<String> modes = new LinkedHashSet<>(a.modes());
    modes.retainAll(b.modes());
    return new ModeCondition(a.owner(), Collections.unmodifiableSet(modes));
  }

  static boolean isAlwaysTrue(ModeCondition condition) {
    return condition.modes().size() == condition.owner().modes().size();
  }

  static boolean isPossible(List<ModeCondition> conditions) {
    for (ModeCondition condition : conditions) {
      if (condition.modes().isEmpty()) {
        return false;
      }
    }
    return true;
  }
}
