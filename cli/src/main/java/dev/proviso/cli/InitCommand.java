package dev.proviso.cli;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.logic.library.Project;
import dev.proviso.report.Printable;
import dev.proviso.report.plan.ProjectTemplate;
import dev.proviso.verifier.Inputs;
import dev.proviso.verifier.Workspace;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code proviso init}. */
@Command(
    name = "init",
    description = "Write a proviso.yaml that selects the built-in contracts which fit a model.")
final class InitCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description = "AADL files, instance files or folders.")
  private List<Path> inputs = new ArrayList<>();

  @Option(
      names = "--root",
      paramLabel = "Pkg::Type.impl",
      description = "The system to instantiate, if the inputs have several.")
  private @Nullable String root;

  @Option(
      names = "--contracts",
      paramLabel = "PATH",
      description = "Your own contracts, to select in place of built-in ones. Repeatable.")
  private List<Path> contracts = new ArrayList<>();

  @Option(names = "--domains", paramLabel = "PATH", description = "Your own domains. Repeatable.")
  private List<Path> domains = new ArrayList<>();

  private final Terminal terminal;

  InitCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Path file =
        inputs.stream()
            .filter(Files::isDirectory)
            .findFirst()
            .orElse(Path.of(""))
            .resolve(Project.FILE_NAME);
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInputException(
          null, file + " already exists; edit it, or remove it to start again");
    }
    Workspace workspace =
        Workspace.open(
            new Inputs(inputs, Optional.ofNullable(root), contracts, domains, List.of(), Map.of()));
    terminal.report(workspace.warnings());
    String text = ProjectTemplate.of(workspace, file);
    OutputOptions.write(terminal, file, out -> out.write(text));
    String next =
        "Wrote "
            + file
            + ". Keep the analyses that you run, then: proviso check "
            + inputs.stream().map(Path::toString).collect(joining(" "));
    OutputOptions.write(terminal, null, out -> out.write(Printable.of(next) + "\n"));
    return ExitCode.PASSED;
  }
}
