package dev.proviso.aadl.instance;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.ModeCondition;
import dev.proviso.aadl.property.PropertyDefinition;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.syntax.Ident;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A component instance. */
final class ComponentNode extends InstanceNode implements Component, PropertyDefinition.Classified {
  private final Category category;

  /** Its position in {@link Model#components}. */
  int number;

  @Nullable String classifierName;

  /** The lower-case names of its classifier and of all that this extends or implements. */
  Set<String> lineage = Set.of();

  List<Component> children = List.of();
  List<Feature> features = List.of();
  List<String> modes = List.of();

  /** For each mode that it has or requires, when it is in that mode. */
  Map<String, ModeCondition> modeConditions = Map.of();

  ComponentNode(
      @Nullable ComponentNode parent, String key, int[] index, Location at, Category category) {
    super(parent, key, index, at);
    this.category = category;
  }

  @Override
  ComponentNode component() {
    return this;
  }

  @Override
  public Category category() {
    return category;
  }

  @Override
  public Optional<String> classifier() {
    return Optional.ofNullable(classifierName);
  }

  @Override
  public boolean isA(String qualifiedClassifier) {
    return lineage.contains(Names.key(qualifiedClassifier));
  }

  @Override
  public List<Component> children() {
    return children;
  }

  @Override
  public List<Feature> features() {
    return features;
  }

  @Override
  public List<String> modes() {
    return modes;
  }

  /** Gives it modes of its own, the initial one first. */
  void setModes(List<String> own) {
    modes = List.copyOf(own);
    modeConditions = new LinkedHashMap<>();
    for (String mode : modes) {
      modeConditions.put(mode, new ModeCondition(this, Set.of(mode)));
    }
  }

  /** When it is in one of these modes, of which there is at least one. */
  ModeCondition inOneOf(List<Ident> names) {
    List<ModeCondition> each = new ArrayList<>();
    for (Ident name : names) {
      ModeCondition condition = modeConditions.get(name.key());
      if (condition == null) {
        String hint = Names.didYouMean(name.text(), modeConditions.keySet());
        throw new Unresolved(
            name.at(), Objects.toString(classifierName, path()) + " has no mode " + name + hint);
      }
      each.add(condition);
    }
    return ModeConditions.union(each);
  }
}
