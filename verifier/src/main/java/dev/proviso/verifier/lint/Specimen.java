package dev.proviso.verifier.lint;

import dev.proviso.aadl.model.AnnexText;
import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.Flow;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.ModeCondition;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.PropertyCatalog;
import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A model with a few components of each category and no values, on which every property can be
 * free.
 */
final class Specimen implements Model {
  private static final Location NOWHERE = new Location("specimen", 1, 1);

  private static final class Part implements Component {
    private final String name;
    private final Category category;

    Part(String name, Category category) {
      this.name = name;
      this.category = category;
    }

    @Override
    public Category category() {
      return category;
    }

    @Override
    public String path() {
      return name;
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public Location location() {
      return NOWHERE;
    }

    @Override
    public Optional<Component> parent() {
      return Optional.empty();
    }

    @Override
    public Optional<String> classifier() {
      return Optional.empty();
    }

    @Override
    public List<ModeCondition> activeWhen() {
      return List.of();
    }

    @Override
    public List<Component> children() {
      return List.of();
    }

    @Override
    public boolean isA(String classifier) {
      return false;
    }

    @Override
    public List<Feature> features() {
      return List.of();
    }

    @Override
    public List<String> modes() {
      return List.of();
    }
  }

  private final PropertyCatalog catalog;
  private final List<Component> components = new ArrayList<>();

  Specimen(PropertyCatalog catalog, int ofEachCategory) {
    this.catalog = catalog;
    for (Category category : Category.values()) {
      IntStream.range(0, ofEachCategory)
          .forEach(i -> components.add(new Part(Names.key(category.name()) + i, category)));
    }
  }

  @Override
  public Component root() {
    return components.get(0);
  }

  @Override
  public List<Component> components() {
    return components;
  }

  @Override
  public PropertyCatalog properties() {
    return catalog;
  }

  @Override
  public Lookup lookup(Element element, Property property) {
    return new Lookup.Absent();
  }

  @Override
  public List<Connection> connections() {
    return List.of();
  }

  @Override
  public List<Flow> flows() {
    return List.of();
  }

  @Override
  public Optional<Element> find(String path) {
    return Optional.empty();
  }

  @Override
  public Model with(List<Assignment> assignments) {
    throw new UnsupportedOperationException("a specimen has no values");
  }

  @Override
  public List<AnnexText> rootContracts() {
    return List.of();
  }

  @Override
  public List<AnnexText> contractLibraries(String packageName) {
    return List.of();
  }

  @Override
  public List<Diagnostic> warnings() {
    return List.of();
  }
}
