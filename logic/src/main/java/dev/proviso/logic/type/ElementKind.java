package dev.proviso.logic.type;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.Flow;
import dev.proviso.aadl.source.Names;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** What an element of the model can be: a category of component, or one of the other parts. */
public enum ElementKind {
  ABSTRACT,
  BUS,
  DATA,
  DEVICE,
  MEMORY,
  PROCESS,
  PROCESSOR,
  SUBPROGRAM,
  SUBPROGRAM_GROUP,
  SYSTEM,
  THREAD,
  THREAD_GROUP,
  VIRTUAL_BUS,
  VIRTUAL_PROCESSOR,
  CONNECTION,
  FLOW,
  FEATURE,
  FLOW_SPECIFICATION;

  public static Set<ElementKind> components() {
    return EnumSet.range(ABSTRACT, VIRTUAL_PROCESSOR);
  }

  public static ElementKind of(Element element) {
    if (element instanceof Component component) {
      return valueOf(component.category().name());
    } else if (element instanceof Connection) {
      return CONNECTION;
    } else if (element instanceof Flow) {
      return FLOW;
    }
    return element instanceof Feature ? FEATURE : FLOW_SPECIFICATION;
  }

  public Optional<Category> category() {
    return components().contains(this) ? Optional.of(Category.valueOf(name())) : Optional.empty();
  }

  /** Whether AADL lets an element of this kind enclose one of another of these kinds. */
  public boolean canEnclose(Set<ElementKind> others) {
    Set<ElementKind> inner =
        switch (this) {
          case SYSTEM, ABSTRACT -> EnumSet.allOf(ElementKind.class);
          case PROCESS, THREAD_GROUP ->
              EnumSet.of(THREAD_GROUP, THREAD, DATA, SUBPROGRAM, SUBPROGRAM_GROUP);
          case THREAD, DATA, SUBPROGRAM, SUBPROGRAM_GROUP ->
              EnumSet.of(DATA, SUBPROGRAM, SUBPROGRAM_GROUP);
          case PROCESSOR -> EnumSet.of(VIRTUAL_PROCESSOR, MEMORY, BUS, VIRTUAL_BUS);
          case DEVICE, MEMORY -> EnumSet.of(DATA, BUS, VIRTUAL_BUS);
          case VIRTUAL_PROCESSOR, BUS, VIRTUAL_BUS -> EnumSet.of(VIRTUAL_BUS);
          case CONNECTION, FLOW, FEATURE, FLOW_SPECIFICATION -> Set.of();
        };
    return others.stream()
        .anyMatch(
            other ->
                inner.contains(other)
                    || (category().isPresent()
                        && (other == ABSTRACT || other.category().isEmpty())));
  }

  /** The name of its sort in formulas. */
  public String sortName() {
    return Names.key(name());
  }
}
