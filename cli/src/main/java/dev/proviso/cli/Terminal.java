package dev.proviso.cli;

import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.report.Printable;
import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/**
 * The streams and the environment of one run.
 *
 * @param out throws when a write fails, so that a full disk cannot pass for a report
 * @param interactive whether a person is watching
 */
record Terminal(
    InputStream in,
    Writer out,
    PrintWriter err,
    Map<String, String> environment,
    boolean interactive) {
  private static final int MAX_DIAGNOSTICS = 50;

  static Terminal system() {
    return new Terminal(
        System.in,
        new BufferedWriter(
            new OutputStreamWriter(
                new FileOutputStream(FileDescriptor.out), StandardCharsets.UTF_8),
            1 << 16),
        new PrintWriter(new OutputStreamWriter(System.err, StandardCharsets.UTF_8), true),
        System.getenv(),
        hasTerminal());
  }

  private static boolean hasTerminal() {
    Console console = System.console();
    try {
      // From Java 22 on there may be a console without a terminal.
      return console != null
          && (Runtime.version().feature() < 22
              || (Boolean) Console.class.getMethod("isTerminal").invoke(console));
    } catch (ReflectiveOperationException e) {
      return false;
    }
  }

  void report(List<Diagnostic> diagnostics) {
    diagnostics.stream().limit(MAX_DIAGNOSTICS).forEach(diagnostic -> note(diagnostic.toString()));
    if (diagnostics.size() > MAX_DIAGNOSTICS) {
      note("and " + (diagnostics.size() - MAX_DIAGNOSTICS) + " more");
    }
  }

  /** A line on standard error. */
  void note(String message) {
    err.println(Printable.of(message));
  }
}
