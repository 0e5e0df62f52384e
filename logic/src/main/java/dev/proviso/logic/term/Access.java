package dev.proviso.logic.term;

import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.type.ElementKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A property of some kinds of element, which an analysis reads or writes.
 *
 * @param property empty where the name is not declared; it then only orders analyses
 */
public record Access(Set<ElementKind> kinds, String name, Optional<Property> property) {
  public static Access of(Set<ElementKind> kinds, Property property) {
    return new Access(kinds, property.name(), Optional.of(property));
  }

  /** Reading a property also reads those that its default comes from. */
  public static List<Access> withDefaults(Set<ElementKind> kinds, Property property) {
    var properties = new ArrayList<>(List.of(property));
    for (int i = 0; i < properties.size(); i++) {
      properties.get(i).defaultsFrom().stream()
          .filter(source -> !properties.contains(source))
          .forEachOrdered(properties::add);
    }
    return properties.stream().map(each -> of(kinds, each)).toList();
  }

  /** The same for all accesses to one property. */
  public String key() {
    return Names.key(property.map(Property::qualifiedName).orElse(name));
  }

  /** Whether both are the same property of some element. */
  public boolean overlaps(Access other) {
    return key().equals(other.key()) && !Collections.disjoint(kinds, other.kinds);
  }

  /** Whether writing this can change what {@code read} sees, directly or by inheritance. */
  public boolean affects(Access read) {
    return overlaps(read)
        || (key().equals(read.key())
            && property.isPresent()
            && kinds.stream().anyMatch(kind -> kind.canEnclose(read.kinds)));
  }

  @Override
  public String toString() {
    return (kinds.size() == 1 ? kinds.iterator().next().sortName() : "component") + "." + name;
  }
}
