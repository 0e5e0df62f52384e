package dev.proviso.aadl;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Names;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The AADL text and the instance files that some files and folders hold, each once. */
public record InputFiles(List<Path> texts, List<Path> instances) {
  /** Marks a folder that proviso has written. A search of the folder around it skips it. */
  public static final String OUTPUT_MARKER = ".proviso-run.json";

  /** Searches the folders among the inputs. Throws {@link BadInputException}. */
  public static InputFiles of(List<Path> inputs) {
    Map<Path, Path> texts = new LinkedHashMap<>();
    Map<Path, Path> named = new LinkedHashMap<>();
    Map<Path, Path> found = new LinkedHashMap<>();
    for (Path input : inputs) {
      try {
        boolean isFolder = Files.isDirectory(input);
        for (Path file : isFolder ? search(input) : List.of(input)) {
          Map<Path, Path> instances = isFolder ? found : named;
          (isInstance(file) ? instances : texts).putIfAbsent(file.toRealPath(), file);
        }
      } catch (NoSuchFileException e) {
        throw new BadInputException(null, input + " does not exist");
      } catch (IOException e) {
        throw new BadInputException(null, "cannot read " + input + ": " + e);
      }
    }
    // Beside the text, instance files are only OSATE's output, and may be out of date.
    Map<Path, Path> instances = named.isEmpty() && texts.isEmpty() ? found : named;
    return new InputFiles(List.copyOf(texts.values()), List.copyOf(instances.values()));
  }

  public static boolean isInstance(Path file) {
    return Names.key(file.toString()).endsWith(".aaxl2");
  }

  public static boolean isText(Path file) {
    String name = Names.key(file.toString());
    return name.endsWith(".aadl") || name.endsWith(".aadl2");
  }

  private static List<Path> search(Path folder) throws IOException {
    List<Path> files = new ArrayList<>();
    Files.walkFileTree(
        folder,
        EnumSet.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
            return !inner.equals(folder)
                    && (isHidden(inner) || Files.exists(inner.resolve(OUTPUT_MARKER)))
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile()
                && !isHidden(file)
                && (isText(file) || isInstance(file))) {
              files.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            if (e instanceof FileSystemLoopException || isHidden(file)) {
              return FileVisitResult.CONTINUE;
            }
            throw e;
          }
        });
    Collections.sort(files);
    return files;
  }

  private static boolean isHidden(Path path) {
    return String.valueOf(path.getFileName()).startsWith(".");
  }
}
