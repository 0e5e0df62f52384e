package dev.proviso.report;

import java.util.regex.Pattern;

/** Keeps users' text from steering a terminal, or from holding what XML cannot. */
public final class Printable {
  private static final Pattern CONTROL =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\ufffe\\uffff\\u2028-\\u202e\\u2066-\\u2069&&[^\\n\\t]]");

  private Printable() {}

  /** Control characters other than line feeds and tabs are spelt out. */
  public static String of(String text) {
    return CONTROL
        .matcher(text)
        .replaceAll(found -> "<U+%04X>".formatted((int) found.group().charAt(0)));
  }

  /** The same on one line, so that it cannot pass for another line of a report. */
  public static String line(String text) {
    return of(text.replace("\r\n", " ").replace('\n', ' ').replace('\t', ' '));
  }
}
