package dev.proviso.cli;

import dev.proviso.report.accept.Baseline;
import dev.proviso.report.accept.BaselineFile;
import dev.proviso.report.accept.Policy;
import dev.proviso.report.accept.Waiver;
import dev.proviso.verifier.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how verdicts are judged and reported. */
final class ReportOptions {
  @Mixin private OutputOptions output;

  @Option(
      names = "--report",
      paramLabel = "[FORMAT=]FILE",
      converter = ReportFile.Converter.class,
      description =
          "Also write a report there, in the format that its name ends in: .txt, .json, .sarif, .xml (JUnit) or .html. Repeatable.")
  private List<ReportFile> files = new ArrayList<>();

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description =
          "Fail only for findings that are not in this file, which proviso baseline writes.")
  private @Nullable Path baseline;

  @Option(names = "--strict", description = "Make deferred and vacuous clauses fail.")
  private boolean strict;

  List<Path> read() {
    return baseline == null ? List.of() : List.of(baseline);
  }

  Stream<@Nullable Path> written() {
    return Stream.concat(files.stream().map(ReportFile::file), Stream.ofNullable(output.file()));
  }

  /** Finds faults in these options before the work starts. */
  Reporter prepare(Workspace workspace, Terminal terminal) {
    String format = output.format(ReportFile.FORMATS.toArray(String[]::new));
    var targets = new ArrayList<>(files);
    targets.add(new ReportFile(format, output.file()));

    var policy =
        new Policy(
            Waiver.of(workspace.project()),
            baseline == null ? Baseline.NONE : BaselineFile.read(baseline),
            strict || workspace.project().strict());
    return new Reporter(terminal, workspace.inputs(), policy, targets, output.inColour(terminal));
  }
}
