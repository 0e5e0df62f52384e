package dev.proviso.cli;

import dev.proviso.aadl.InputFiles;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.library.Library;
import dev.proviso.logic.library.Project;
import dev.proviso.verifier.Inputs;
import dev.proviso.verifier.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Refuses, before any work is done, to write a report where it would cost the user a file. */
final class Destinations {
  /** The file that the shell may have put on standard input. */
  static final Path STANDARD_INPUT = Path.of("/dev/stdin");

  private Destinations() {}

  /**
   * Throws {@link BadInputException} unless each report has a file of its own.
   *
   * @param alsoUsed what the command reads or makes besides the inputs
   * @param reports null stands for a file that was not asked for
   */
  static void check(Inputs inputs, List<Path> alsoUsed, Stream<@Nullable Path> reports) {
    var seen = new HashSet<Path>();
    reports.forEachOrdered(
        file -> {
          if (file == null) {
            return;
          } else if (!seen.add(resolved(file))) {
            throw new BadInputException(
                null, file + " is named twice; each report needs a file of its own");
          } else if (isReserved(file) || isReserved(resolved(file))) {
            throw refusal(file, "that name is for a model, a project file or the result of run");
          }
          // A device or a pipe loses nothing, and a file that does not exist is no input.
          List<Path> used = new ArrayList<>(Files.exists(file) ? List.of() : alsoUsed);
          if (Files.isRegularFile(file)) {
            used.addAll(alsoUsed);
            used.addAll(filesOf(inputs));
          }
          if (used.stream().anyMatch(other -> isSame(file, other))) {
            throw refusal(
                file, "it is named twice, as a report and as a file that this command uses");
          }
        });
  }

  /** Whether it exists or not: a report of such a name would be read as an input next time. */
  private static boolean isReserved(Path file) {
    String name = Names.key(String.valueOf(file.getFileName()));
    return InputFiles.isText(file)
        || InputFiles.isInstance(file)
        || name.equals(Project.FILE_NAME)
        || name.equals(InputFiles.OUTPUT_MARKER);
  }

  private static List<Path> filesOf(Inputs inputs) {
    Project project = Project.find(inputs.model(), Path.of(""));
    InputFiles model = InputFiles.of(Workspace.modelInputs(inputs, project));
    return Stream.of(
            List.of(project.folder().path().resolve(Project.FILE_NAME)),
            model.texts(),
            model.instances(),
            Library.files(inputs.contracts()),
            Library.files(project.contracts()),
            Library.files(inputs.domains()),
            Library.files(project.domains()))
        .flatMap(List::stream)
        .toList();
  }

  private static boolean isSame(Path file, Path other) {
    try {
      return Files.exists(file)
          ? Files.exists(other) && Files.isSameFile(file, other)
          : !Files.exists(other) && resolved(file).equals(resolved(other));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Without links, as far as it exists. A pipe has no real path. */
  private static Path resolved(Path file) {
    Path whole = file.toAbsolutePath();
    Path nearest = nearestExisting(file);
    try {
      return Files.isRegularFile(nearest) || Files.isDirectory(nearest)
          ? nearest.toRealPath().resolve(nearest.relativize(whole)).normalize()
          : whole.normalize();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Path nearestExisting(Path file) {
    Path path = file.toAbsolutePath();
    while (!Files.exists(path) && path.getParent() != null) {
      path = path.getParent();
    }
    return path;
  }

  private static BadInputException refusal(Path file, String why) {
    return new BadInputException(null, "cannot write " + file + ": " + why);
  }
}
