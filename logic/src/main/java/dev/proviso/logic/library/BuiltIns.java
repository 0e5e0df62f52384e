package dev.proviso.logic.library;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files under {@code domains/} and {@code contracts/}, which the build puts in the jar. */
final class BuiltIns {
  private static final String ROOT = "dev/proviso/builtin/";

  private BuiltIns() {}

  static Source read(String name) {
    try (InputStream in = resource(name).openStream()) {
      return new Source("built-in/" + name, new String(in.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The YAML files below a folder, in order. */
  static List<String> yamlIn(String folder) {
    try {
      return filesIn(folder).stream().filter(name -> name.endsWith(".yaml")).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static List<String> filesIn(String folder) throws IOException, URISyntaxException {
    URL url = resource(folder + "/");
    if (url.openConnection() instanceof JarURLConnection jar) {
      return jar.getJarFile().stream()
          .filter(entry -> entry.getName().startsWith(ROOT + folder))
          .map(entry -> entry.getName().substring(ROOT.length()))
          .toList();
    }
    Path top = Path.of(url.toURI());
    try (Stream<Path> files = Files.walk(top)) {
      return files
          .map(file -> folder + "/" + top.relativize(file).toString().replace('\\', '/'))
          .toList();
    }
  }

  private static URL resource(String name) {
    return requireNonNull(BuiltIns.class.getClassLoader().getResource(ROOT + name), name);
  }
}
