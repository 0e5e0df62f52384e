package dev.proviso.aadl.model;

import dev.proviso.aadl.source.Diagnostic;
import java.util.List;
import java.util.Optional;

/** A model with the structure of another, and its own way to look up property values. */
public interface ForwardingModel extends Model {
  Model model();

  @Override
  default Component root() {
    return model().root();
  }

  @Override
  default List<Component> components() {
    return model().components();
  }

  @Override
  default List<Connection> connections() {
    return model().connections();
  }

  @Override
  default List<Flow> flows() {
    return model().flows();
  }

  @Override
  default List<LeftOut> leftOut() {
    return model().leftOut();
  }

  @Override
  default Optional<Element> find(String path) {
    return model().find(path);
  }

  @Override
  default PropertyCatalog properties() {
    return model().properties();
  }

  @Override
  default List<AnnexText> rootContracts() {
    return model().rootContracts();
  }

  @Override
  default List<AnnexText> contractLibraries(String packageName) {
    return model().contractLibraries(packageName);
  }

  @Override
  default List<Diagnostic> warnings() {
    return model().warnings();
  }
}
