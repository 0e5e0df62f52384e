package dev.proviso.aadl.model;

import dev.proviso.aadl.source.Diagnostic;
import java.util.List;
import java.util.Optional;

/** An instance model. It is immutable and safe to share between threads. */
public interface Model {
  Component root();

  /** Every component, parents before children, in the order of declaration. The root is first. */
  List<Component> components();

  List<Connection> connections();

  List<Flow> flows();

  /** The connections and flows that are in neither list, because of a fault. */
  default List<LeftOut> leftOut() {
    return List.of();
  }

  /** The element of any kind at this path, whatever its case. */
  Optional<Element> find(String path);

  PropertyCatalog properties();

  /**
   * The value of a property. It is absent where the property does not apply. A feature or a
   * connection also has the values of its classifier, such as the {@code Data_Size} of a port.
   */
  Lookup lookup(Element element, Property property);

  /** The properties that an association sets for this element, its own or an inherited one. */
  default List<Property> associatedWith(Element element) {
    return properties().names().stream()
        .flatMap(name -> properties().find(name).stream())
        .filter(
            property ->
                lookup(element, property) instanceof Lookup.Found found
                    && found.origin() != Lookup.Origin.DEFAULT)
        .toList();
  }

  /**
   * This model as if the root had these contained property associations, which win over all others.
   * Inheritance and defaults follow them. The elements and properties are the same objects.
   */
  Model with(List<Assignment> assignments);

  /** The {@code contract} annex subclauses of the root, those it inherits included. */
  List<AnnexText> rootContracts();

  /** The {@code contract} annex libraries of a package among the inputs, whatever its case. */
  List<AnnexText> contractLibraries(String packageName);

  List<Diagnostic> warnings();
}
