package dev.proviso.logic.check;

import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.type.ElementKind;
import dev.proviso.logic.type.Type;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The sorts that every formula can use. */
final class StandardSorts {
  static final String TIME_UNITS = "AADL_Project::Time_Units";

  private StandardSorts() {}

  static Stream<String> names() {
    return Stream.concat(
        Arrays.stream(ElementKind.values()).map(ElementKind::sortName),
        Stream.of("component", "element", "int", "real", "bool", "string", "time"));
  }

  static Optional<Sort> find(String name, Vocabulary vocabulary) {
    String key = Names.key(name);
    for (ElementKind kind : ElementKind.values()) {
      if (kind.sortName().equals(key)) {
        return Optional.of(new Sort.OfKinds(key, Type.Elements.of(kind)));
      }
    }
    return switch (key) {
      case "component" ->
          Optional.of(new Sort.OfKinds(key, new Type.Elements(ElementKind.components())));
      case "element" ->
          Optional.of(new Sort.OfKinds(key, new Type.Elements(EnumSet.allOf(ElementKind.class))));
      case "int" -> Optional.of(new Sort.Infinite(key, Type.INT));
      case "real" -> Optional.of(new Sort.Infinite(key, Type.REAL));
      case "string" -> Optional.of(new Sort.Infinite(key, Type.TEXT));
      case "bool" ->
          Optional.of(
              new Sort.Finite(
                  key, Type.BOOL, List.of(new Value.Bool(false), new Value.Bool(true))));
      case "time" -> quantities(key, TIME_UNITS, vocabulary);
      default -> name.contains("::") ? quantities(name, name, vocabulary) : Optional.empty();
    };
  }

  private static Optional<Sort> quantities(String name, String units, Vocabulary vocabulary) {
    return vocabulary
        .catalog()
        .units(units)
        .map(
            found -> new Type.Numeric(false, vocabulary.propertyTypes().measure(found).dimension()))
        .map(type -> new Sort.Infinite(name, type));
  }
}
