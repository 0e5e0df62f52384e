package dev.proviso.cli;

import static java.util.stream.Collectors.joining;

import dev.proviso.logic.library.AtomicFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Writes the archive's man page and shell completion, from the commands' own descriptions. */
public final class Manuals {
  private static final List<List<String>> ENVIRONMENT =
      List.of(
          List.of(
              "PROVISO_CACHE",
              "The cache folder (default: $XDG_CACHE_HOME/proviso, else ~/.cache/proviso)."),
          List.of(
              "PROVISO_SPIN",
              "The Spin executable (default: spin on the PATH, else one fetched with apt)."),
          List.of("PROVISO_JAVA_OPTS", "More options for Java, such as -Xmx4g."),
          List.of(
              "PROVISO_PRELOAD",
              "With the value no, skips the one-off preparation for fast starts."),
          List.of("TMPDIR", "Where scratch files go. It must allow programs to run."));

  private Manuals() {}

  /** The one argument is the archive's {@code share} folder. */
  public static void main(String[] arguments) throws IOException {
    Path share = Path.of(arguments[0]);
    CommandLine all = Commands.commandLine(Terminal.system(), List.of());
    AtomicFiles.write(share.resolve("man/man1/proviso.1"), out -> out.write(manPage(all)));
    AtomicFiles.write(
        share.resolve("bash-completion/completions/proviso"),
        out -> out.write(AutoComplete.bash("proviso", all)));
  }

  static String manPage(CommandLine all) {
    CommandSpec top = all.getCommandSpec();
    var page = new StringBuilder(".TH PROVISO 1\n.nh\n.ad l\n.SH NAME\nproviso \\- ");
    page.append(text(top.usageMessage().description()));
    page.append(".SH SYNOPSIS\n.B proviso\n.I COMMAND\n[options] [inputs]\n.SH COMMANDS\n");
    all.getSubcommands().forEach((name, command) -> describe(name, command, page));
    page.append(".SH EXIT STATUS\n");
    top.usageMessage().exitCodeList().forEach((code, meaning) -> item(code, text(meaning), page));
    page.append(".SH ENVIRONMENT\n");
    ENVIRONMENT.forEach(variable -> item(variable.get(0), text(variable.get(1)), page));
    return page.toString();
  }

  private static void describe(String name, CommandLine command, StringBuilder page) {
    CommandSpec spec = command.getCommandSpec();
    page.append(".SS proviso ").append(name).append('\n');
    page.append(text(spec.usageMessage().header())).append(text(spec.usageMessage().description()));
    for (ArgSpec argument : spec.positionalParameters()) {
      item(argument.paramLabel(), text(argument.description()), page);
    }
    for (OptionSpec option : spec.options()) {
      if (!option.hidden() && !option.usageHelp() && !option.versionHelp()) {
        String value = option.arity().max() > 0 ? " " + option.paramLabel() : "";
        item(String.join(", ", option.names()) + value, text(option.description()), page);
      }
    }
  }

  private static void item(String name, String body, StringBuilder page) {
    page.append(".TP\n\\fB").append(escaped(name)).append("\\fR\n").append(body);
  }

  /** Each line starts with roff's empty character, so that none is taken for a request. */
  private static String text(String... lines) {
    return Stream.of(lines)
        .flatMap(line -> Ansi.OFF.string(line.replace("%n", "\n").replace("%%", "%")).lines())
        .map(line -> "\\&" + escaped(line.strip()) + "\n")
        .collect(joining());
  }

  private static String escaped(String text) {
    return text.replace("\\", "\\e")
        .replace("-", "\\-")
        .replace("'", "\\(aq")
        .replace("~", "\\(ti");
  }
}
