package dev.proviso.cli;

import dev.proviso.report.ClauseReport;
import dev.proviso.report.Finding;
import dev.proviso.report.Report;
import dev.proviso.report.Words;
import dev.proviso.report.accept.Baseline;
import dev.proviso.report.accept.BaselineFile;
import dev.proviso.report.accept.Policy;
import dev.proviso.report.accept.Waiver;
import dev.proviso.verifier.CheckResult;
import dev.proviso.verifier.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code proviso baseline}. */
@Command(
    name = "baseline",
    description = "Record today's findings, so that check --baseline fails only for new ones.")
final class BaselineCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin private CheckInputs inputs;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Write the baseline there, not to standard output.")
  private @Nullable Path file;

  BaselineCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Workspace workspace = inputs.open(List.of(), Stream.ofNullable(file));
    var policy = new Policy(Waiver.of(workspace.project()), Baseline.NONE, false);
    CheckResult result =
        inputs.check(
            workspace, new Commentary(terminal), options -> options.withAllWitnesses(true));
    Report report = policy.report(result, false, false);
    if (report.isEmpty()) {
      terminal.note("Nothing was checked, so no baseline is written.");
      return ExitCode.UNDECIDED;
    }
    OutputOptions.write(terminal, file, out -> BaselineFile.write(out, report));
    long findings =
        report.clauses().stream()
            .flatMap(BaselineCommand::unwaived)
            .filter(BaselineFile::canRecord)
            .count();
    terminal.note(
        "Recorded "
            + Words.count(findings, "finding")
            + (file == null ? "." : " in " + file + "."));
    List<ClauseReport> open =
        report.clauses().stream().filter(clause -> clause.judgement().leavesUnknown()).toList();
    open.forEach(
        clause ->
            terminal.note(
                "No baseline covers what is unknown: "
                    + clause.title()
                    + clause.judgement().reason().map(why -> ": " + why).orElse("")));
    List<ClauseReport> left =
        report.clauses().stream()
            .filter(clause -> !unwaived(clause).allMatch(BaselineFile::canRecord))
            .toList();
    left.forEach(
        clause ->
            terminal.note(
                "Not recorded, as a worse violation would look the same: "
                    + clause.title()
                    + "; mend it, or waive it in the project file"));
    return !left.isEmpty()
        ? ExitCode.FAILED
        : open.isEmpty() ? ExitCode.PASSED : ExitCode.UNDECIDED;
  }

  private static Stream<Finding> unwaived(ClauseReport clause) {
    return clause.judgement().findings().stream().filter(Finding::isNew);
  }
}
