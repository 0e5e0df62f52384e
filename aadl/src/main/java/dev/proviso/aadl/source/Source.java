package dev.proviso.aadl.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** The text of an input, under the name that messages use for it. */
public record Source(String name, String text) {
  /** The largest file that is read. */
  public static final int MAX_MEGABYTES = 128;

  /**
   * Reads a file as UTF-8, without its byte order mark. Bytes that are not UTF-8 become U+FFFD,
   * which is harmless in a comment.
   *
   * @throws BadInputException if it cannot be read, is too large or is not text
   */
  public static Source read(Path file) {
    int limit = MAX_MEGABYTES << 20;
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = Files.size(file) > limit ? null : in.readNBytes(limit + 1);
    } catch (NoSuchFileException e) {
      throw new BadInputException(null, file + " does not exist");
    } catch (AccessDeniedException e) {
      throw new BadInputException(null, "cannot read " + file + ": permission denied");
    } catch (IOException e) {
      throw new BadInputException(null, "cannot read " + file + ": " + e.getMessage());
    }
    var start = new Location(file.toString(), 1, 1);
    if (bytes == null || bytes.length > limit) {
      throw new BadInputException(
          start, "the file is larger than the limit of " + MAX_MEGABYTES + " MB");
    }
    String text = new String(bytes, StandardCharsets.UTF_8);
    if (text.indexOf('\0') >= 0) {
      throw new BadInputException(
          start, "the file has NUL bytes, so it is UTF-16 or not text; save it as UTF-8");
    }
    return new Source(file.toString(), text.startsWith("\uFEFF") ? text.substring(1) : text);
  }
}
