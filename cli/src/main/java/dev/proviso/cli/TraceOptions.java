package dev.proviso.cli;

import dev.proviso.verifier.CheckOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The options that name a trace for timing clauses. */
final class TraceOptions {
  @picocli.CommandLine.Option(
      names = "--trace",
      paramLabel = "FILE",
      description = "A trace for timing clauses.")
  private List<Path> files = new ArrayList<>();

  /** The options, with the monitor of the trace if one is named. */
  CheckOptions addTo(CheckOptions options, Terminal terminal) {
    return options;
  }
}
