package dev.proviso.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The list of commands. */
@Command(
    name = "proviso",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    versionProvider = Commands.Version.class,
    description = "Checks the contracts of analyses on an AADL model.",
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:Every clause holds or is deferred.",
      "1:A clause is violated, or an analysis finds that no result exists.",
      "2:Bad input or usage.",
      "3:Nothing is violated, but something is unknown, or nothing was checked."
    })
final class Commands {
  private Commands() {}

  /**
   * Reading a command's annotations takes time, so only the one that the arguments name is added.
   */
  static CommandLine commandLine(Terminal terminal, List<String> arguments) {
    List<String> names =
        List.of(
            "check",
            "plan",
            "run",
            "eval",
            "model",
            "lint",
            "contracts",
            "init",
            "baseline",
            "simulate",
            "explore",
            "enforce",
            "doctor");
    var commandLine = new CommandLine(new Commands());
    boolean named = !arguments.isEmpty() && names.contains(arguments.get(0));
    for (String name : named ? arguments.subList(0, 1) : names) {
      commandLine.addSubcommand(name, command(name, terminal));
    }
    return commandLine
        .setOut(new PrintWriter(terminal.out(), true))
        .setErr(terminal.err())
        .setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setCaseInsensitiveEnumValuesAllowed(true);
  }

  private static Object command(String name, Terminal terminal) {
    return switch (name) {
      case "check" -> new CheckCommand(terminal);
      case "plan" -> new PlanCommand(terminal);
      case "run" -> new RunCommand(terminal);
      case "eval" -> new EvalCommand(terminal);
      case "model" -> new ModelCommand(terminal);
      case "lint" -> new LintCommand(terminal);
      case "contracts" -> new ContractsCommand(terminal);
      case "init" -> new InitCommand(terminal);
      case "baseline" -> new BaselineCommand(terminal);
      case "simulate" -> new SimulateCommand(terminal);
      case "explore" -> new ExploreCommand(terminal);
      case "enforce" -> new EnforceCommand(terminal);
      case "doctor" -> new DoctorCommand(terminal);
      default -> throw new IllegalArgumentException(name);
    };
  }

  /** The version in the jar's manifest. */
  static final class Version implements CommandLine.IVersionProvider {
    static String number() {
      return Objects.requireNonNullElse(
          Main.class.getPackage().getImplementationVersion(), "unpackaged");
    }

    @Override
    public String[] getVersion() {
      return new String[] {"proviso " + number()};
    }
  }
}
