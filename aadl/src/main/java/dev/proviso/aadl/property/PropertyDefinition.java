package dev.proviso.aadl.property;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.PropertyType;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.syntax.PropertySetEntry;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A declared property, with its type and default resolved. */
public final class PropertyDefinition implements Property {
  private final String set;
  private final PropertySetEntry entry;
  private final Provider provider;
  private final ElementKinds kinds;

  // Filled in by the catalog before it hands the definition out.
  final Map<String, Category> classifiers = new HashMap<>();
  @Nullable PropertyType type;
  @Nullable Unresolved fault;
  @Nullable ValueTerm defaultValue;

  PropertyDefinition(String set, PropertySetEntry entry, Provider provider) {
    this.set = set;
    this.entry = entry;
    this.provider = provider;
    kinds = new ElementKinds(entry.owners());
  }

  @Override
  public String set() {
    return set;
  }

  @Override
  public String name() {
    return entry.name().text();
  }

  @Override
  public Provider provider() {
    return provider;
  }

  @Override
  public Location location() {
    return entry.name().at();
  }

  @Override
  public Optional<PropertyType> type() {
    return Optional.ofNullable(type);
  }

  /** Its type, or else the reason why it has none is thrown. */
  public PropertyType requireType() {
    if (type == null) {
      throw requireNonNull(fault);
    }
    return type;
  }

  @Override
  public boolean inherits() {
    return entry.inherit();
  }

  public @Nullable ValueTerm defaultValue() {
    return defaultValue;
  }

  public ElementKinds kinds() {
    return kinds;
  }

  @Override
  public boolean appliesTo(Category category) {
    return kinds.includes(category) || classifiers.containsValue(category);
  }

  @Override
  public boolean appliesTo(Element element) {
    return appliesDirectlyTo(element) || appliesToClassifierOf(element);
  }

  /** Whether its {@code applies to} clause names this element's kind or classifier. */
  public boolean appliesDirectlyTo(Element element) {
    return kinds.includes(element)
        || (!classifiers.isEmpty()
            && element instanceof Classified classified
            && classifiers.keySet().stream().anyMatch(classified::isA));
  }

  private boolean appliesToClassifierOf(Element element) {
    if (element instanceof Connection connection) {
      return connection.kind() != Connection.Kind.ACCESS && appliesTo(Category.DATA);
    }
    if (!(element instanceof Feature feature)) {
      return false;
    }
    return switch (feature.kind()) {
      case EVENT_PORT, FEATURE_GROUP -> false;
      case BUS_ACCESS -> appliesTo(Category.BUS) || appliesTo(Category.VIRTUAL_BUS);
      case SUBPROGRAM_ACCESS -> appliesTo(Category.SUBPROGRAM);
      case SUBPROGRAM_GROUP_ACCESS -> appliesTo(Category.SUBPROGRAM_GROUP);
      default -> appliesTo(Category.DATA);
    };
  }

  @Override
  public List<Property> defaultsFrom() {
    Set<Property> others = new LinkedHashSet<>();
    if (defaultValue != null) {
      defaultValue.forEachOpenPart(
          part -> {
            if (part instanceof ValueTerm.OtherProperty other) {
              others.add(other.property());
            }
          });
    }
    return List.copyOf(others);
  }

  @Override
  public String toString() {
    return qualifiedName();
  }

  /** An element that can have a classifier. */
  public interface Classified {
    /** Whether its classifier is, implements or extends the one with this qualified name. */
    boolean isA(String qualifiedClassifier);
  }
}
