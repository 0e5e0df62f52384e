package dev.proviso.logic.library;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.source.Source;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.logic.yaml.YamlReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Reads the contracts or the domains of a YAML file, or of all files below a folder. */
final class YamlFiles<T> {
  static final YamlFiles<ContractSource> CONTRACTS =
      new YamlFiles<>("contract", ContractSource.KEYS, "domain", Domain.KEYS, ContractSource::read);
  static final YamlFiles<Domain> DOMAINS =
      new YamlFiles<>("domain", Domain.KEYS, "contract", ContractSource.KEYS, Domain::read);

  private final String kind;
  private final List<String> keys;
  private final String otherKind;
  private final List<String> otherKeys;
  private final BiFunction<Yaml, Folder, T> reader;

  private YamlFiles(
      String kind,
      List<String> keys,
      String otherKind,
      List<String> otherKeys,
      BiFunction<Yaml, Folder, T> reader) {
    this.kind = kind;
    this.keys = keys;
    this.otherKind = otherKind;
    this.otherKeys = otherKeys;
    this.reader = reader;
  }

  List<T> read(List<Path> paths) {
    var byFile = new LinkedHashMap<Path, List<T>>();
    Problems.all(
        paths,
        path -> {
          List<List<T>> found =
              Problems.all(
                  files(path),
                  file ->
                      byFile.computeIfAbsent(file.toAbsolutePath().normalize(), key -> read(file)));
          if (found.stream().allMatch(List::isEmpty)) {
            throw new BadInputException(
                null,
                "%s holds no %s%s"
                    .formatted(
                        path,
                        kind,
                        found.isEmpty() ? "" : "; a %s goes with --%1$ss".formatted(otherKind)));
          }
          return found;
        });
    return byFile.values().stream().flatMap(List::stream).toList();
  }

  private List<T> read(Path file) {
    Source source = Source.read(file);
    List<Yaml> documents = YamlReader.read(source);
    if (documents.isEmpty()) {
      throw new BadInputException(new Location(source.name(), 1, 1), "the file holds no " + kind);
    }
    return Problems.all(
        documents.stream().filter(document -> !isOtherKind(document)).toList(),
        document -> reader.apply(document, Folder.OnDisk.containing(file)));
  }

  /**
   * Contracts and domains may share a folder. A document with any doubtful key is not passed over.
   */
  private boolean isOtherKind(Yaml document) {
    List<String> present = document.entries().stream().map(Yaml.Entry::name).toList();
    return otherKeys.containsAll(present) && !keys.containsAll(present);
  }

  static List<Path> files(Path path) {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> all = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      return all.filter(file -> isYaml(path.relativize(file)) && !Files.isDirectory(file))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException(null, "cannot read " + path + ": " + e.getMessage());
    }
  }

  private static boolean isYaml(Path relative) {
    String name = "/" + Names.key(relative.toString()).replace('\\', '/');
    return (name.endsWith(".yaml") || name.endsWith(".yml"))
        && !name.contains("/.")
        && !name.endsWith("/" + Project.FILE_NAME);
  }
}
