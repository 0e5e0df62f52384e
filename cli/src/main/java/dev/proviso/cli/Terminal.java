package dev.proviso.cli;

import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.logic.verdict.Progress;
import dev.proviso.report.Printable;
import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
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
    boolean interactive,
    Progress progress) {
  private static final int MAX_DIAGNOSTICS = 50;

  /** With nowhere to show progress. */
  Terminal(
      InputStream in,
      Writer out,
      PrintWriter err,
      Map<String, String> environment,
      boolean interactive) {
    this(in, out, err, environment, interactive, Progress.NONE);
  }

  static Terminal system() {
    boolean interactive = hasTerminal();
    OutputStream out = new FileOutputStream(FileDescriptor.out);
    OutputStream err = System.err;
    Progress progress = Progress.NONE;
    if (errorsReachScreen(interactive) && !"dumb".equals(System.getenv("TERM"))) {
      var bar = new ProgressBar(System.err, System::currentTimeMillis);
      Runtime.getRuntime().addShutdownHook(new Thread(bar::erase));
      out = bar.before(out);
      err = bar.before(err);
      progress = bar;
    }
    return new Terminal(
        System.in,
        new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), 1 << 16),
        new PrintWriter(new OutputStreamWriter(err, StandardCharsets.UTF_8), true),
        System.getenv(),
        interactive,
        progress);
  }

  /** Java can only say this of standard input and output together; Linux says it of each stream. */
  private static boolean errorsReachScreen(boolean interactive) {
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException notLinux) {
      return interactive;
    }
  }

  @SuppressWarnings("SystemConsoleNull") // Both kinds of Java are handled.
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
