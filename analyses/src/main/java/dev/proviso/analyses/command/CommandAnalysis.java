package dev.proviso.analyses.command;

import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import dev.proviso.analyses.Analysis;
import dev.proviso.analyses.Answer;
import dev.proviso.analyses.GiveUp;
import dev.proviso.analyses.Job;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** A user's program as an analysis: JSON on its standard input, JSON on its standard output. */
public record CommandAnalysis(Command command) implements Analysis {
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

  /** The request, the arguments, and the content of each file that the section names. */
  @Override
  public Optional<String> version(Job job) {
    var version = new StringJoiner("\0");
    version.add(Request.of(job));
    try {
      for (String argument : command.arguments()) {
        version.add(argument);
        java.io.File file = new java.io.File(argument);
        file = file.isAbsolute() ? file : new java.io.File(command.folder().toFile(), argument);
        if (file.isFile()) {
          version.add(digest(file.toPath()));
        }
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

  private static String digest(Path file) throws IOException {
    return MoreFiles.asByteSource(file).hash(Hashing.sha256()).toString();
  }
}
