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
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Reads the YAML documents of a file, or of all files below a folder. */
final class YamlFiles {
  private YamlFiles() {}

  static <T> List<T> read(List<Path> paths, String what, BiFunction<Yaml, Folder, T> reader) {
    var problems = new Problems();
    var seen = new HashSet<Path>();
    var results = new ArrayList<T>();
    for (Path path : paths) {
      problems.attempt(
          () -> {
            for (Path file : files(path, what)) {
              if (seen.add(file.toAbsolutePath().normalize())) {
                problems.attempt(() -> results.addAll(read(file, what, reader)));
              }
            }
          });
    }
    problems.throwIfAny();
    return results;
  }

  private static <T> List<T> read(Path file, String what, BiFunction<Yaml, Folder, T> reader) {
    Source source = Source.read(file);
    List<Yaml> documents = YamlReader.read(source);
    if (documents.isEmpty()) {
      throw new BadInputException(new Location(source.name(), 1, 1), "the file holds no " + what);
    }
    return Problems.all(
        documents, document -> reader.apply(document, Folder.OnDisk.containing(file)));
  }

  private static List<Path> files(Path path, String what) {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> all = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> files =
          all.filter(file -> isYaml(path.relativize(file)) && !Files.isDirectory(file))
              .sorted()
              .toList();
      if (files.isEmpty()) {
        throw new BadInputException(null, "no .yaml file with a " + what + " in " + path);
      }
      return files;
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
