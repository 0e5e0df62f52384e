package dev.proviso.aadl.property;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.Flow;
import dev.proviso.aadl.source.Names;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The kinds of element named in an {@code applies to} clause or a reference type. */
public final class ElementKinds {
  private static final List<String> SUFFIXES =
      List.of("", "type", "implementation", "classifier", "subcomponent", "instance");

  private final List<String> written;
  private final Set<String> words = new HashSet<>();
  private final boolean everything;
  private final Set<Category> categories = EnumSet.noneOf(Category.class);
  private final Set<Feature.Kind> features = EnumSet.noneOf(Feature.Kind.class);
  private final Set<Connection.Kind> connections = EnumSet.noneOf(Connection.Kind.class);

  /** From the names of metamodel classes, in lower case. No name at all means every kind. */
  public ElementKinds(List<String> written) {
    this.written = written;
    for (String kind : written) {
      words.add(kind.replace(" ", ""));
    }
    everything = written.isEmpty() || names("all", "namedelement", "element");
    for (Category category : Category.values()) {
      String word = squeezed(category);
      for (String suffix : SUFFIXES) {
        if (everything || names(word.concat(suffix), "component".concat(suffix), suffix)) {
          categories.add(category);
        }
      }
    }
    for (Feature.Kind kind : Feature.Kind.values()) {
      if (everything || names("feature", "featureinstance", squeezed(kind), family(kind))) {
        features.add(kind);
      }
    }
    for (Connection.Kind kind : Connection.Kind.values()) {
      if (everything
          || names("connection", "connectioninstance", squeezed(kind).concat("connection"))) {
        connections.add(kind);
      }
    }
  }

  private static String squeezed(Enum<?> kind) {
    return Names.key(kind.name()).replace("_", "");
  }

  private static String family(Feature.Kind kind) {
    return switch (kind) {
      case DATA_PORT, EVENT_PORT, EVENT_DATA_PORT -> "port";
      case DATA_ACCESS, BUS_ACCESS, SUBPROGRAM_ACCESS, SUBPROGRAM_GROUP_ACCESS -> "access";
      case FEATURE_GROUP -> "featuregrouptype";
      case PARAMETER, ABSTRACT_FEATURE -> "directedfeature";
    };
  }

  private boolean names(String... kinds) {
    for (String kind : kinds) {
      if (words.contains(kind)) {
        return true;
      }
    }
    return false;
  }

  /** An abstract component may become any other, so what fits some category fits it. */
  public boolean includes(Category category) {
    return category == Category.ABSTRACT ? !categories.isEmpty() : categories.contains(category);
  }

  public boolean includes(Element element) {
    if (element instanceof Component component) {
      return includes(component.category());
    }
    if (element instanceof Feature feature) {
      return feature.kind() == Feature.Kind.ABSTRACT_FEATURE
          ? !features.isEmpty()
          : features.contains(feature.kind());
    }
    if (element instanceof Connection connection) {
      return switch (connection.kind()) {
        case FEATURE, FEATURE_GROUP -> !connections.isEmpty();
        default -> connections.contains(connection.kind());
      };
    }
    return everything
        || names("flow", "flowfeature")
        || (element instanceof Flow
            ? names("endtoendflow", "endtoendflowinstance")
            : names(
                "flowspecification",
                "flowsourcespecification",
                "flowpathspecification",
                "flowsinkspecification"));
  }

  /** Whether some of the kinds are declared by an annex. */
  public boolean reachesIntoAnnex() {
    return everything || written.stream().anyMatch(kind -> kind.startsWith("{"));
  }

  @Override
  public String toString() {
    return String.join(", ", written);
  }
}
