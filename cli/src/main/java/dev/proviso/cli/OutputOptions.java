package dev.proviso.cli;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.library.AtomicFiles;
import dev.proviso.verifier.Inputs;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where a result goes, and in which form. */
final class OutputOptions {
  /** When to use colour. */
  enum Colour {
    AUTO,
    ALWAYS,
    NEVER
  }

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "One of the formats named above (default: text).")
  private @Nullable String format;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Write the result there, not to standard output.")
  private @Nullable Path file;

  @Option(
      names = "--color",
      paramLabel = "auto|always|never",
      description = "Colour in text (default: on a terminal only).")
  private Colour colour = Colour.AUTO;

  /** The format that was asked for, which must be one of these. The first is the default. */
  String format(String... offered) {
    String wanted = format == null ? offered[0] : Names.key(format);
    if (!List.of(offered).contains(wanted)) {
      throw new BadInputException(
          null, "this command has no format " + format + "; it has " + String.join(", ", offered));
    }
    return wanted;
  }

  /** Refuses a file that is among these inputs, which it returns. */
  Inputs sparing(Inputs inputs) {
    Destinations.check(inputs, List.of(), Stream.ofNullable(file));
    return inputs;
  }

  /** Null for standard output. */
  @Nullable Path file() {
    return file;
  }

  boolean inColour(Terminal terminal) {
    Map<String, String> environment = terminal.environment();
    boolean suits =
        terminal.interactive()
            && file == null
            && environment.getOrDefault("NO_COLOR", "").isEmpty()
            && !"dumb".equals(environment.get("TERM"));
    return colour == Colour.ALWAYS || (colour == Colour.AUTO && suits);
  }

  void write(Terminal terminal, AtomicFiles.Content content) {
    write(terminal, file, content);
  }

  /** With no file, to standard output. */
  static void write(Terminal terminal, @Nullable Path file, AtomicFiles.Content content) {
    try {
      if (file == null) {
        content.writeTo(terminal.out());
        terminal.out().flush();
      } else {
        AtomicFiles.write(file, content);
      }
    } catch (IOException e) {
      String cause =
          e instanceof FileSystemException f
              ? Objects.requireNonNullElse(f.getReason(), inWords(f))
              : e.getMessage();
      throw new BadInputException(
          null, "cannot write " + (file == null ? "to standard output" : file) + ": " + cause);
    }
  }

  /** Java gives these no reason. */
  private static String inWords(FileSystemException problem) {
    if (problem instanceof FileAlreadyExistsException) {
      return problem.getFile() + " is not a folder";
    }
    return problem instanceof AccessDeniedException
        ? "permission denied"
        : "cannot make " + problem.getFile();
  }
}
