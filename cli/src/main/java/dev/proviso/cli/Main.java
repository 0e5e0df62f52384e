package dev.proviso.cli;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.aadl.source.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import picocli.CommandLine;

/** Runs a command line, and turns each way that it can end into a message and an exit code. */
public final class Main {
  /** Formulas and models are nested to a stated limit, and their passes recurse. */
  private static final long STACK_BYTES = 256L << 20;

  private Main() {}

  public static void main(String[] arguments) throws InterruptedException {
    var exitCode = new AtomicInteger(ExitCode.UNDECIDED);
    var worker =
        new Thread(
            null, () -> exitCode.set(run(Terminal.system(), arguments)), "proviso", STACK_BYTES);
    worker.start();
    worker.join();
    System.exit(exitCode.get());
  }

  static int run(Terminal terminal, String... arguments) {
    try {
      CommandLine commandLine = Commands.commandLine(terminal, List.of(arguments));
      commandLine.setParameterExceptionHandler((problem, all) -> usageError(terminal, problem));
      commandLine.setExecutionExceptionHandler(
          (problem, command, parsed) -> failure(terminal, problem));
      return commandLine.execute(arguments);
    } catch (OutOfMemoryError | StackOverflowError | LinkageError problem) {
      return failure(terminal, problem);
    }
  }

  private static int usageError(Terminal terminal, CommandLine.ParameterException problem) {
    String hint = "";
    if (problem instanceof CommandLine.UnmatchedArgumentException unmatched
        && !unmatched.getUnmatched().isEmpty()) {
      CommandLine command = problem.getCommandLine();
      var known = new TreeSet<>(command.getSubcommands().keySet());
      known.addAll(command.getCommandSpec().optionsMap().keySet());
      hint = Names.didYouMean(unmatched.getUnmatched().get(0), known);
    }
    terminal.report(List.of(Diagnostic.error(null, problem.getMessage() + hint)));
    terminal.note("See " + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
    return ExitCode.BAD_INPUT;
  }

  private static int failure(Terminal terminal, Throwable problem) {
    if (problem instanceof BadInputException bad) {
      terminal.report(bad.diagnostics());
      return ExitCode.BAD_INPUT;
    } else if (problem instanceof IOException || problem instanceof UncheckedIOException) {
      terminal.report(List.of(Diagnostic.error(null, String.valueOf(problem.getMessage()))));
      return ExitCode.BAD_INPUT;
    }
    String message =
        problem instanceof OutOfMemoryError
            ? "out of memory; give Java more, as in PROVISO_JAVA_OPTS=-Xmx4g"
            : "internal error, so nothing is proved: " + problem + "; PROVISO_DEBUG=1 shows where";
    terminal.report(List.of(Diagnostic.error(null, message)));
    if (terminal.environment().containsKey("PROVISO_DEBUG")) {
      problem.printStackTrace(terminal.err());
    }
    return ExitCode.UNDECIDED;
  }
}
