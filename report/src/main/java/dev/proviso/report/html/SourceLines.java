package dev.proviso.report.html;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Source;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The lines of the user's files that a page quotes. Each file is read once. */
final class SourceLines {
  private static final int LONGEST = 160;

  private final Map<String, List<String>> files = new HashMap<>();

  /** Empty for what is built in, or cannot be read any more. */
  Optional<String> at(Location location) {
    List<String> lines = files.computeIfAbsent(location.file(), SourceLines::read);
    if (location.line() < 1 || location.line() > lines.size()) {
      return Optional.empty();
    }
    String line = lines.get(location.line() - 1);
    int from =
        line.length() > LONGEST ? Math.max(0, Math.min(location.column() - 1, line.length())) : 0;
    int to = Math.min(line.length(), from + LONGEST);
    return Optional.of(line.substring(from, to).strip() + (to < line.length() ? "…" : ""));
  }

  private static List<String> read(String name) {
    try {
      Path file = Path.of(name);
      return Files.isRegularFile(file) ? Source.read(file).text().lines().toList() : List.of();
    } catch (InvalidPathException | BadInputException e) {
      return List.of();
    }
  }
}
