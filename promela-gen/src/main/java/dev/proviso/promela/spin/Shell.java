package dev.proviso.promela.spin;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** Commands as text for a POSIX shell. */
final class Shell {
  private static final Pattern PLAIN = Pattern.compile("[\\w./=+-]+");

  private Shell() {}

  static String line(List<String> command) {
    return command.stream().map(Shell::quote).collect(joining(" "));
  }

  private static String quote(String word) {
    return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
