package dev.proviso.cli;

import dev.proviso.report.Report;
import dev.proviso.report.json.JsonReport;
import dev.proviso.report.text.TextReport;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.CheckResult;

/** Writes the reports of one check. */
record Reporter(Terminal terminal, OutputOptions output, String format, boolean strict) {
  /** The options, with all witnesses where the reports need them. */
  CheckOptions adjust(CheckOptions options) {
    return options;
  }

  /** Returns the exit code. */
  int report(CheckResult result) {
    Report report = Report.of(result, strict);
    output.write(
        terminal,
        out -> {
          if (format.equals("json")) {
            JsonReport.write(out, report);
          } else {
            out.write(TextReport.of(report, output.inColour(terminal)));
          }
        });
    return ExitCode.of(report.status());
  }
}
