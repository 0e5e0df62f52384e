package dev.proviso.aadl.model;

import dev.proviso.aadl.source.Location;
import java.util.List;
import java.util.Optional;

/** A declared property. There is one object for each declaration, compared by identity. */
public interface Property {
  /** Who declared a property. An unqualified name means the first of these that has it. */
  enum Provider {
    /** The SAE predeclared sets, or the user's copy of one. */
    PREDECLARED,
    /** The property sets among the inputs. */
    MODEL,
    /** The other sets that come with proviso or with a domain. */
    BUNDLED
  }

  /** The name of its property set, as declared. */
  String set();

  /** Its name, as declared. */
  String name();

  Provider provider();

  Location location();

  /** Empty when the type cannot be resolved, as when it is in a missing property set. */
  Optional<PropertyType> type();

  /** Whether an element without a value of its own takes that of the enclosing component. */
  boolean inherits();

  /** Whether components of this category can have a value. */
  boolean appliesTo(Category category);

  /** Whether this element can have a value. */
  boolean appliesTo(Element element);

  /**
   * The properties that its default value refers to, as {@code Deadline} does to {@code Period}.
   */
  List<Property> defaultsFrom();

  default String qualifiedName() {
    return set() + "::" + name();
  }
}
