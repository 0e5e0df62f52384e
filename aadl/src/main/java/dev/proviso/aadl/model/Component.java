package dev.proviso.aadl.model;

import java.util.List;
import java.util.Optional;

/** A component instance. */
public interface Component extends Element {
  Category category();

  /** The qualified name of its classifier as declared, such as {@code Pkg::Type.impl}. */
  Optional<String> classifier();

  /** Whether its classifier is, implements or extends the one with this qualified name. */
  boolean isA(String qualifiedClassifier);

  List<Component> children();

  /** Its own features. The members of a feature group are reached through the group. */
  List<Feature> features();

  /**
   * Its own modes in lower case, the initial one first. Empty where it has none or only requires
   * those of its parent: conditions on such modes are stated on the ancestor that owns them.
   */
  List<String> modes();
}
