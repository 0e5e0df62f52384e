package dev.proviso.cli;

import dev.proviso.verifier.Workspace;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say how verdicts are judged and reported. */
final class ReportOptions {
  @Mixin private OutputOptions output;

  @Option(names = "--strict", description = "Make deferred and vacuous clauses fail.")
  private boolean strict;

  boolean strict(Workspace workspace) {
    return strict || workspace.project().strict();
  }

  /** Finds faults in these options before the work starts. */
  Reporter prepare(Workspace workspace, Terminal terminal) {
    return new Reporter(terminal, output, output.format("text", "json"), strict(workspace));
  }
}
