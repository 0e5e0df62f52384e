package dev.proviso.analyses.command;

import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import dev.proviso.analyses.Analysis;
import dev.proviso.analyses.Answer;
import dev.proviso.analyses.GiveUp;
import dev.proviso.analyses.Job;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** A user's program as an analysis: JSON on its standard input, JSON on its standard output. */
public record CommandAnalysis(Command command) implements Analysis {
  private static final Set<String> SCRIPTS =
      Set.of("py", "sh", "js", "mjs", "ts", "rb", "pl", "lua", "jl", "m", "R", "java");

  @Override
  public Answer run(Job job) {
    ChildProcess.Output output =
        ChildProcess.run(
            command, Request.of(job), command.timeLimit().orElse(job.limit().length()));
    try {
      return Reply.read(output.answer(), job);
    } catch (GiveUp problem) {
      throw new GiveUp(
          problem.reason(), problem.details().isEmpty() ? output.lastErrors() : problem.details());
    }
  }

  /**
   * The request, the arguments, the program, and the content of the files that the section names.
   */
  @Override
  public Optional<String> version(Job job) {
    var version = new StringJoiner("\0");
    version.add(Request.of(job));
    try {
      for (String argument : command.arguments()) {
        version.add(argument);
        for (Path file : filesBehind(argument)) {
          version.add(digest(file));
        }
      }
      for (String folder : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
        var program = new File(folder, command.arguments().get(0));
        version.add(program.isFile() ? program + " " + program.lastModified() : "");
      }
      for (Path dependency : command.files()) {
        try (Stream<Path> files = Files.walk(dependency.toRealPath())) {
          for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
            version.add(String.valueOf(file.getFileName())).add(digest(file));
          }
        }
      }
    } catch (IOException | UncheckedIOException unreadable) {
      return Optional.empty();
    }
    return Optional.of(version.toString());
  }

  /** The file that an argument names and, as a script imports them, those of its kind beside it. */
  private List<Path> filesBehind(String argument) throws IOException {
    File named =
        new File(argument).isAbsolute()
            ? new File(argument)
            : new File(command.folder().toFile(), argument);
    if (!named.isFile()) {
      return List.of();
    }
    Path file = named.toPath().toRealPath();
    String extension = MoreFiles.getFileExtension(file);
    if (!SCRIPTS.contains(extension)) {
      return List.of(file);
    }
    try (Stream<Path> beside = Files.list(requireNonNull(file.getParent()))) {
      return beside
          .filter(Files::isRegularFile)
          .filter(other -> MoreFiles.getFileExtension(other).equals(extension))
          .sorted()
          .toList();
    }
  }

  private static String digest(Path file) throws IOException {
    return MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString();
  }
}
