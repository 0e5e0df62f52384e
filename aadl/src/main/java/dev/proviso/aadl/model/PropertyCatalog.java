package dev.proviso.aadl.model;

import java.util.List;
import java.util.Optional;

/** The declared properties and units. Names ignore case. */
public interface PropertyCatalog {
  /**
   * The properties that {@code Set::Name} or {@code Name} could mean, ordered by {@link
   * Property.Provider}.
   */
  List<Property> find(String name);

  /** The units type with this qualified name. */
  Optional<Units> units(String qualifiedName);

  /** Every units type that has a unit of this name. */
  List<Units> unitsWith(String unit);

  /** Every unqualified property name, for suggestions. */
  List<String> names();

  /** Whether the model names this property set in a {@code with} but it could not be read. */
  boolean isMissing(String set);
}
