package dev.proviso.logic.library;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Source;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.logic.yaml.YamlFields;
import dev.proviso.logic.yaml.YamlReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A project file. Its paths are relative to its own folder.
 *
 * @param include AADL files and folders that are read besides the inputs
 * @param use names of built-in contracts
 * @param sections the keys that other modules read
 */
public record Project(
    Folder.OnDisk folder,
    Optional<String> root,
    List<Path> include,
    List<Path> contracts,
    List<Path> domains,
    List<Yaml> use,
    List<Yaml.Entry> parameters,
    boolean strict,
    Map<String, Yaml> sections) {
  public static final String FILE_NAME = "proviso.yaml";

  private static final List<String> SECTIONS = List.of("waivers", "simulation", "explore");
  public static final List<String> KEYS =
      Stream.concat(
              Stream.of("root", "include", "contracts", "domains", "use", "parameters", "strict"),
              SECTIONS.stream())
          .toList();

  public static final Project NONE =
      new Project(
          new Folder.OnDisk(Path.of("")),
          Optional.empty(),
          List.of(),
          List.of(),
          List.of(),
          List.of(),
          List.of(),
          false,
          Map.of());

  /** The project file in the first folder among the inputs, else in {@code workingFolder}. */
  public static Project find(List<Path> inputs, Path workingFolder) {
    return Stream.concat(
            inputs.stream().filter(Files::isDirectory).limit(1), Stream.of(workingFolder))
        .map(folder -> folder.resolve(FILE_NAME))
        .filter(Files::exists)
        .findFirst()
        .map(Project::read)
        .orElse(NONE);
  }

  public static Project read(Path file) {
    List<Yaml> documents = YamlReader.read(Source.read(file));
    if (documents.isEmpty()) {
      return NONE;
    } else if (documents.size() > 1) {
      throw documents.get(1).error("a project file is one YAML document");
    }
    YamlFields fields = documents.get(0).fields(KEYS.toArray(String[]::new));
    var folder = Folder.OnDisk.containing(file);
    var sections = new HashMap<String, Yaml>();
    SECTIONS.forEach(key -> fields.optional(key).ifPresent(value -> sections.put(key, value)));
    return new Project(
        folder,
        fields.optional("root").map(Yaml::text),
        Problems.all(fields.list("include"), folder::existing),
        Problems.all(fields.list("contracts"), path -> contractPath(folder, path)),
        Problems.all(fields.list("domains"), folder::existing),
        fields.list("use"),
        fields.entries("parameters"),
        fields.optional("strict").map(Yaml::bool).orElse(false),
        sections);
  }

  private static Path contractPath(Folder.OnDisk folder, Yaml path) {
    try {
      return folder.existing(path);
    } catch (BadInputException e) {
      throw Library.builtInContractNames().contains(path.text())
          ? path.error(
              path.text() + " is a built-in contract; list it under use, as contracts lists files")
          : e;
    }
  }
}
