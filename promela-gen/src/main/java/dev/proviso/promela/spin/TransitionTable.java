package dev.proviso.promela.spin;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Spin writes a verifier's transitions as hundreds of calls, which take a fifth of the compile.
 * This writes each run of such calls as rows of data for {@code verifier.c} to make the same calls
 * from. Any other line stays as it is, and in its place.
 */
final class TransitionTable {
  static final String FILE = "pan.t";

  private static final Pattern CALL =
      Pattern.compile(
          "(?:/\\*->\\*/)?\\s*(T = )?(?:trans\\[ ?(\\d+)]\\[(\\d+)]|T->nxt)\\s*= settr\\("
              + "((?:\\d+,){5}\".*\"(?:, ?\\d+){3})\\);(?: /\\*.*\\*/)?");

  private TransitionTable() {}

  static String asData(String source) {
    var out = new StringBuilder(source.length());
    var rows = new StringBuilder();
    for (String line : source.split("\n", -1)) {
      Matcher call = line.contains("= settr(") ? CALL.matcher(line) : null;
      if (call != null && call.matches()) {
        String place = call.group(2) == null ? "-1,0" : call.group(2) + "," + call.group(3);
        rows.append('{').append(call.group(1) == null ? "0," : "1,").append(place);
        rows.append(',').append(call.group(4)).append("},\n");
        continue;
      }
      if (!rows.isEmpty() && !line.isBlank()) {
        out.append("{ static const struct proviso_row rows[] = {\n").append(rows);
        out.append("}; T = proviso_fill(T, rows, sizeof rows / sizeof *rows); }\n");
        rows.setLength(0);
      }
      out.append(line).append('\n');
    }
    return out.toString();
  }
}
