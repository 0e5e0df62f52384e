package dev.proviso.analyses.command;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Source;
import dev.proviso.analyses.GiveUp;
import dev.proviso.analyses.ScratchFolder;
import dev.proviso.analyses.TimeLimit;
import dev.proviso.analyses.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/**
 * Runs a user's command under limits, and stops what it started. Its streams are files, so that
 * neither side can block the other.
 */
final class ChildProcess {
  private static final long MAX_MEGABYTES = 128;
  private static final long POLL_MILLIS = 100;
  private static final int ERROR_LINES = 8;
  private static final int ERROR_BYTES = 2000;

  /** What it printed: all of its standard output, and the end of its standard error. */
  record Output(String answer, List<String> lastErrors) {}

  private final Process process;
  private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();

  private ChildProcess(Process process) {
    this.process = process;
  }

  /** Throws {@link GiveUp} unless it ends by itself, in time and with exit code 0. */
  static Output run(Command command, String request, Duration limit) {
    try (var scratch = ScratchFolder.create()) {
      Path in = Files.writeString(scratch.path().resolve("request.json"), request + "\n");
      Path out = scratch.path().resolve("answer.json");
      Path errors = scratch.path().resolve("errors.txt");
      var builder =
          new ProcessBuilder(command.resolvedArguments())
              .directory(command.folder().toFile())
              .redirectInput(in.toFile())
              .redirectOutput(out.toFile())
              .redirectError(errors.toFile());
      Optional<String> failure = start(builder, command).await(limit, out, errors);
      if (failure.isPresent()) {
        throw new GiveUp("its command " + failure.get(), lastLines(errors));
      }
      return new Output(Source.read(out).text(), lastLines(errors));
    } catch (BadInputException notText) {
      throw new GiveUp("its answer is not UTF-8 text");
    } catch (IOException problem) {
      throw new GiveUp("its command could not be run: " + problem);
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
      throw new GiveUp("its command was interrupted");
    }
  }

  private static ChildProcess start(ProcessBuilder builder, Command command) {
    try {
      return new ChildProcess(builder.start());
    } catch (IOException problem) {
      String cause =
          String.valueOf(Objects.requireNonNullElse(problem.getCause(), problem).getMessage());
      throw new GiveUp(
          "cannot start "
              + command.arguments().get(0)
              + ": "
              + cause.replaceFirst("^error=\\d+, ", ""));
    }
  }

  /** How it failed, if it did. */
  private Optional<String> await(Duration length, Path out, Path errors)
      throws IOException, InterruptedException {
    var limit = new TimeLimit(length);
    var onExit = new Thread(this::kill);
    Runtime.getRuntime().addShutdownHook(onExit);
    try {
      while (true) {
        boolean ended = process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (Math.max(Files.size(out), Files.size(errors)) > MAX_MEGABYTES << 20) {
          return Optional.of("printed more than the limit of " + MAX_MEGABYTES + " MB");
        } else if (ended) {
          return Optional.of(process.exitValue())
              .filter(code -> code != 0)
              .map(code -> "failed with exit code " + code);
        } else if (limit.isReached()) {
          return Optional.of(
              "gave no answer in %s s and was stopped; raise --timeout, or its timeout-seconds"
                  .formatted(Words.rounded(length.toMillis() / 1000.0)));
        }
        // Noted as they appear, since those whose parent has ended can no longer be found.
        descendants.removeIf(handle -> !handle.isAlive());
        process.descendants().forEach(descendants::add);
      }
    } finally {
      kill();
      Runtime.getRuntime().removeShutdownHook(onExit);
    }
  }

  private void kill() {
    if (process.isAlive()) {
      process.descendants().forEach(descendants::add);
      process.destroyForcibly().onExit().join();
    }
    descendants.forEach(ProcessHandle::destroyForcibly);
  }

  private static List<String> lastLines(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      in.skipNBytes(Math.max(0, Files.size(file) - ERROR_BYTES));
      List<String> lines =
          new String(in.readNBytes(ERROR_BYTES), StandardCharsets.UTF_8)
              .lines()
              .filter(line -> !line.isBlank())
              .toList();
      return lines.subList(Math.max(0, lines.size() - ERROR_LINES), lines.size());
    }
  }
}
