package dev.proviso.logic.library;

import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Source;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.logic.yaml.YamlFields;
import java.util.List;
import java.util.Optional;

/**
 * A domain as its YAML file gives it.
 *
 * @param units for a units type, the size of its base unit in terms of other units
 * @param outputs for a list of references that is yet to be written, the sort of its one item
 * @param steps whether the next observed state has a meaning, so that formulas may use {@code X}
 */
public record Domain(
    String name,
    String description,
    Location location,
    Folder folder,
    List<Source> propertySets,
    List<Yaml.Entry> units,
    List<Yaml.Entry> outputs,
    Definitions definitions,
    boolean steps,
    Optional<Yaml> semantics) {
  public static final List<String> KEYS =
      List.of(
          "name",
          "description",
          "property-sets",
          "units",
          "outputs",
          "parameters",
          "sorts",
          "functions",
          "runtime",
          "trace",
          "steps",
          "semantics");

  public static Domain read(Yaml document, Folder folder) {
    YamlFields fields = document.fields(KEYS.toArray(String[]::new));
    Yaml name = fields.required("name");
    var domain =
        new Domain(
            name.text(),
            fields.text("description"),
            name.location(),
            folder,
            fields.list("property-sets").stream().map(folder::read).toList(),
            fields.entries("units"),
            fields.entries("outputs").stream()
                .map(e -> new Yaml.Entry(e.key(), e.value().fields("one-of").required("one-of")))
                .toList(),
            Definitions.read(fields),
            fields.optional("steps").map(Yaml::bool).orElse(true),
            fields.optional("semantics"));
    if (domain.semantics.isEmpty() && !fields.entries("runtime").isEmpty() && !domain.isBuiltIn()) {
      throw fields
          .required("runtime")
          .error("runtime functions need semantics to give them values");
    }
    return domain;
  }

  public boolean isBuiltIn() {
    return folder instanceof Folder.BuiltIn;
  }
}
