package dev.proviso.aadl.instance;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.ModeCondition;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.xmi.XmiDocument;
import dev.proviso.aadl.xmi.XmiElement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns the modes and system operation modes of an instance file into mode conditions. */
final class InstanceFileModes {
  /** OSATE stops listing system operation modes here, and drops what only the rest would have. */
  private static final int OSATE_LIMIT = 1000;

  private final XmiDocument document;
  private final Map<XmiElement, ModeCondition> modes = new HashMap<>();
  private final Map<XmiElement, List<ModeCondition>> systemModes = new LinkedHashMap<>();

  InstanceFileModes(XmiDocument document) {
    this.document = document;
  }

  /** Parents must come before their children. */
  void addModesOf(XmiElement element, ComponentNode component) {
    List<XmiElement> own = new ArrayList<>();
    for (XmiElement mode : element.children("modeInstance")) {
      List<XmiElement> parents = document.targets(mode, "parent");
      if (parents.isEmpty()) {
        own.add(mode.attribute("initial", "").equals("true") ? 0 : own.size(), mode);
      } else {
        modes.put(mode, anyOf(parents));
      }
    }
    if (!own.isEmpty()) {
      component.setModes(own.stream().map(InstanceFileModes::nameOf).distinct().toList());
      own.forEach(mode -> modes.put(mode, new ModeCondition(component, Set.of(nameOf(mode)))));
    }
  }

  private static String nameOf(XmiElement mode) {
    return Names.key(mode.attribute("name", ""));
  }

  void addSystemModes() {
    List<XmiElement> listed = document.system().children("systemOperationMode");
    if (listed.size() >= OSATE_LIMIT) {
      throw new Unresolved(
          listed.get(OSATE_LIMIT - 1).location(),
          "OSATE lists only the first %d system operation modes, so this instance is incomplete; give the .aadl files instead"
              .formatted(OSATE_LIMIT));
    }
    for (XmiElement systemMode : listed) {
      List<ModeCondition> conditions = List.of();
      for (XmiElement mode : document.targets(systemMode, "currentMode")) {
        conditions = ModeConditions.and(conditions, List.of(anyOf(List.of(mode))));
      }
      systemModes.put(systemMode, conditions);
    }
  }

  private ModeCondition anyOf(List<XmiElement> listed) {
    List<ModeCondition> each = new ArrayList<>();
    for (XmiElement mode : listed) {
      ModeCondition condition = modes.get(mode);
      if (condition == null
          || (!each.isEmpty() && !each.get(0).owner().equals(condition.owner()))) {
        throw new Unresolved(mode.location(), "this is used as a mode, but does not fit there");
      }
      each.add(condition);
    }
    return ModeConditions.union(each);
  }

  /** When one of the modes in an attribute is current: alternatives, each a list of conditions. */
  List<List<ModeCondition>> when(XmiElement element, String attribute) {
    List<XmiElement> listed = document.targets(element, attribute);
    if (listed.isEmpty()) {
      return List.of(List.of());
    }
    if (!systemModes.keySet().containsAll(listed)) {
      return List.of(List.of(anyOf(listed)));
    }
    List<List<ModeCondition>> alternatives =
        listed.stream().distinct().map(mode -> requireNonNull(systemModes.get(mode))).toList();
    List<ModeCondition> common = common(alternatives);
    long covered = systemModes.values().stream().filter(mode -> implies(mode, common)).count();
    return covered == alternatives.size() ? List.of(common) : alternatives;
  }

  /** The strongest conditions that each of the alternatives meets. */
  static List<ModeCondition> common(List<List<ModeCondition>> alternatives) {
    Map<Component, List<ModeCondition>> byOwner = new LinkedHashMap<>();
    for (List<ModeCondition> alternative : alternatives) {
      for (ModeCondition condition : alternative) {
        byOwner.computeIfAbsent(condition.owner(), owner -> new ArrayList<>()).add(condition);
      }
    }
    return ModeConditions.and(
        List.of(),
        byOwner.values().stream()
            .filter(conditions -> conditions.size() == alternatives.size())
            .map(ModeConditions::union)
            .toList());
  }

  private static boolean implies(List<ModeCondition> systemMode, List<ModeCondition> conditions) {
    return ModeConditions.and(systemMode, conditions).equals(systemMode);
  }
}
