package dev.proviso.simulation.log;

import dev.proviso.aadl.source.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * One CSV file or stream of a recorded trace.
 *
 * @param name what messages call it
 * @param isStream whether it can be read only once
 */
public record Log(String name, boolean isStream, Opener opener) {
  /** Opens the bytes. */
  @FunctionalInterface
  public interface Opener {
    InputStream open() throws IOException;
  }

  /** Fails at once if the file cannot be read. */
  public static Log of(Path file) {
    if (!Files.exists(file)) {
      throw new BadInputException(null, file + " does not exist");
    } else if (Files.isDirectory(file)) {
      throw new BadInputException(null, file + " is a folder; a trace is a CSV file");
    } else if (!Files.isReadable(file)) {
      throw new BadInputException(null, "cannot read " + file + ": permission denied");
    }
    return new Log(file.toString(), !Files.isRegularFile(file), () -> Files.newInputStream(file));
  }
}
