package dev.proviso.logic.check;

import dev.proviso.aadl.model.Property;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.type.ElementKind;
import dev.proviso.logic.type.Type;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Decides which property a name means. */
final class PropertyNames {
  private PropertyNames() {}

  /**
   * The SAE property of that name, else the model's own, else the bundled one; of those that can
   * have a value on such an element, if any can.
   *
   * @param builtIn the formula was written for the bundled property, so a model's namesake of
   *     another type is something else
   */
  static Optional<Property> resolve(
      Vocabulary vocabulary, Syntax.Name name, Set<ElementKind> kinds, boolean builtIn) {
    List<Property> all = vocabulary.catalog().find(name.name());
    List<Property> candidates = builtIn ? likeTheBundled(all, vocabulary.propertyTypes()) : all;
    Optional<Property> first =
        candidates.stream()
            .filter(p -> appliesTo(p, kinds))
            .findFirst()
            .or(() -> candidates.stream().findFirst());
    List<Property> level =
        candidates.stream()
            .filter(p -> first.isPresent() && p.provider() == first.get().provider())
            .filter(p -> !builtIn || appliesTo(p, kinds))
            .toList();
    List<Property> users =
        level.stream().filter(p -> !builtIn && isFromUsersDomain(p, vocabulary)).toList();
    if (users.size() == 1) {
      return Optional.of(users.get(0));
    }
    List<String> rivals = level.stream().map(Property::qualifiedName).toList();
    if (rivals.size() > 1) {
      throw name.span()
          .error(name.name() + " is ambiguous: it could be " + String.join(" or ", rivals));
    }
    return first;
  }

  private static boolean isFromUsersDomain(Property property, Vocabulary vocabulary) {
    return vocabulary.domains().stream()
        .filter(domain -> !domain.isBuiltIn())
        .flatMap(domain -> domain.propertySets().stream())
        .anyMatch(set -> place(set.name()).equals(place(property.location().file())));
  }

  /** The same file may also be among the inputs, under another spelling. */
  private static Path place(String file) {
    return Path.of(file).toAbsolutePath().normalize();
  }

  static boolean appliesTo(Property property, Set<ElementKind> kinds) {
    return kinds.stream().anyMatch(kind -> kind.category().map(property::appliesTo).orElse(true));
  }

  private static List<Property> likeTheBundled(List<Property> all, PropertyTypes types) {
    if (all.size() < 2 || all.get(all.size() - 1).provider() != Property.Provider.BUNDLED) {
      return all;
    }
    Type bundled = types.of(all.get(all.size() - 1));
    return all.stream().filter(p -> Type.common(types.of(p), bundled).isPresent()).toList();
  }
}
