package dev.proviso.logic.library;

import dev.proviso.aadl.source.Source;
import dev.proviso.logic.yaml.Yaml;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Where a YAML file lies, so that the files it names can be read. */
public sealed interface Folder {
  /** The file that {@code name} names, relative to this folder. */
  Source read(Yaml name);

  /** A folder of the user's. */
  record OnDisk(Path path) implements Folder {
    static OnDisk containing(Path file) {
      return new OnDisk(file.getParent() == null ? Path.of("") : file.getParent());
    }

    /** The path that {@code name} names, which must exist. */
    public Path existing(Yaml name) {
      try {
        Path file = path.resolve(name.text().replace('\\', '/')).normalize();
        if (Files.exists(file)) {
          return file.toString().isEmpty() ? Path.of(".") : file;
        }
        throw name.error("there is no file or folder " + file);
      } catch (InvalidPathException e) {
        throw name.error("not a file name: " + e.getReason());
      }
    }

    @Override
    public Source read(Yaml name) {
      return Source.read(existing(name));
    }
  }

  /** A folder of the data that comes with proviso. */
  record BuiltIn(String path) implements Folder {
    @Override
    public Source read(Yaml name) {
      return BuiltIns.read(path + "/" + name.text());
    }
  }
}
