package dev.proviso.analyses;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.InputFiles;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Source;
import dev.proviso.logic.library.AtomicFiles;
import dev.proviso.verifier.RunOutput;
import dev.proviso.verifier.decide.Fingerprints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The folder that gets the result. Only files that an earlier run wrote are ever replaced. */
final class ResultFolder {
  static final String PROVENANCE = ".proviso-inputs.json";

  private static final String HEADER = "-- Written by proviso run, which replaces it. Checksum: ";
  private static final int CHECKSUM_DIGITS = 16;

  private final Path folder;

  private ResultFolder(Path folder) {
    this.folder = folder;
  }

  /** Refuses, before any work is done, what could lose a file or mix results with inputs. */
  static ResultFolder open(Path out, List<Path> inputs) {
    InputFiles files = InputFiles.of(inputs);
    if (!files.instances().isEmpty() && files.texts().isEmpty()) {
      throw new BadInputException(
          null, "run needs the model's .aadl files, since its result extends the root");
    }
    var result = new ResultFolder(out);
    try {
      Path existing = out.toAbsolutePath();
      while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
        existing = requireNonNull(existing.getParent());
      }
      if (!Files.exists(existing)) {
        throw result.refusal(existing + " is a link to nothing");
      } else if (!Files.isDirectory(existing)) {
        throw result.refusal(existing + " is a file");
      } else if (!Files.isWritable(existing)) {
        throw result.refusal(existing + " is not writable");
      }
      for (Path input : Files.exists(out) ? inputs : List.<Path>of()) {
        if (input.toRealPath().startsWith(out.toRealPath())) {
          throw result.refusal("it holds the input " + input + "; name a folder of its own");
        }
      }
      result.earlierFiles();
    } catch (IOException problem) {
      throw result.refusal(problem.toString());
    }
    return result;
  }

  /** What {@link Memory} wrote last, or nothing. */
  String memory() {
    return read(folder, InputFiles.OUTPUT_MARKER);
  }

  /** One of the JSON files; an empty object if it cannot be read. */
  static String read(Path folder, String name) {
    try {
      return Files.readString(folder.resolve(name));
    } catch (IOException none) {
      return "{}";
    }
  }

  Optional<Path> earlierResult() {
    return Optional.of(folder.resolve(RunOutput.FILE_NAME)).filter(Files::exists);
  }

  /** After a failed run: keeps the finished analyses' answers, where an earlier run has been. */
  void remember(Memory memory) {
    if (Files.exists(folder.resolve(InputFiles.OUTPUT_MARKER))) {
      try {
        put(InputFiles.OUTPUT_MARKER, memory.json());
      } catch (IOException problem) {
        throw refusal(problem.toString());
      }
    }
  }

  /**
   * Each file appears by an atomic rename, and the package, which holds every output, comes last of
   * the AADL. So the folder has the whole of the old result or the whole of the new one. Returns
   * that file.
   */
  Path write(Map<String, String> files, Memory memory, Provenance provenance) {
    try {
      List<Path> earlier = earlierFiles();
      put(InputFiles.OUTPUT_MARKER, memory.json());
      for (Map.Entry<String, String> file : files.entrySet()) {
        put(file.getKey(), stamped(file.getValue()));
      }
      // After the package, so that an old result never has the record of a new one.
      put(PROVENANCE, provenance.json());
      for (Path file : earlier) {
        if (!files.containsKey(String.valueOf(file.getFileName()))) {
          Files.delete(file);
        }
      }
    } catch (IOException problem) {
      throw refusal(problem.toString());
    }
    return folder.resolve(RunOutput.FILE_NAME);
  }

  private void put(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    if (Files.isSymbolicLink(file)) {
      throw refusal(file + " is a link");
    }
    AtomicFiles.write(file, out -> out.write(text));
  }

  /** The AADL files in the folder, which must all be as an earlier run left them. */
  private List<Path> earlierFiles() throws IOException {
    List<Path> files = Files.exists(folder) ? InputFiles.of(List.of(folder)).texts() : List.of();
    for (Path file : files) {
      // Version control may have changed the line ends.
      String text = Source.read(file).text().replace("\r\n", "\n");
      if (!text.startsWith(HEADER)
          || !Files.isSameFile(file.toAbsolutePath().getParent(), folder)) {
        throw refusal("it holds " + file + ", which run did not write; name a folder of its own");
      } else if (!text.equals(stamped(text.substring(text.indexOf('\n') + 1)))) {
        throw refusal(file + " has been edited; move it away, or delete it");
      }
    }
    return files;
  }

  private static String stamped(String text) {
    return HEADER + Fingerprints.of(text).substring(0, CHECKSUM_DIGITS) + "\n" + text;
  }

  private BadInputException refusal(String why) {
    return new BadInputException(null, "cannot write the result to " + folder + ": " + why);
  }
}
