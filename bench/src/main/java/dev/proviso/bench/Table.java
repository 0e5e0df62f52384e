package dev.proviso.bench;

import java.util.Locale;

/** A Markdown table that prints each row as soon as it is measured. */
final class Table {
  private final StringBuilder text = new StringBuilder();

  Table(String... headings) {
    row(headings);
    line("|" + "---|".repeat(headings.length));
  }

  void row(String... cells) {
    line("| " + String.join(" | ", cells) + " |");
  }

  private void line(String line) {
    System.out.println(line);
    text.append(line).append('\n');
  }

  String markdown() {
    return text.toString();
  }

  static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
