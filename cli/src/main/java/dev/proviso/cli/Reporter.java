package dev.proviso.cli;

import dev.proviso.analyses.RunResult;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.report.Judgement;
import dev.proviso.report.Report;
import dev.proviso.report.accept.Policy;
import dev.proviso.report.text.TextReport;
import dev.proviso.simulation.sketch.Sketch;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.CheckResult;
import dev.proviso.verifier.ClauseResult;
import dev.proviso.verifier.Inputs;
import java.util.List;
import java.util.Optional;

/** Judges the verdicts of one check or run, and writes its reports. */
final class Reporter {
  private final Terminal terminal;
  private final Inputs inputs;
  private final Policy policy;
  private final List<ReportFile> targets;
  private final boolean colour;
  private boolean allAskedFor;
  private boolean allModes = true;
  private Optional<Sketch> sketch = Optional.empty();

  /** The last target is the main result, which alone may be in colour. */
  Reporter(
      Terminal terminal, Inputs inputs, Policy policy, List<ReportFile> targets, boolean colour) {
    this.terminal = terminal;
    this.inputs = inputs;
    this.policy = policy;
    this.targets = targets;
    this.colour = colour;
  }

  /**
   * The user's options, with all witnesses where the reports need them. Call it before reporting.
   */
  CheckOptions adjust(CheckOptions options) {
    allAskedFor = options.allWitnesses();
    allModes = options.modes().isEmpty();
    return options.withAllWitnesses(
        allAskedFor
            || policy.needsAllWitnesses()
            || targets.stream().anyMatch(ReportFile::needsAllWitnesses));
  }

  /** It brings back a picture of the trace, if a report can show one. */
  Commentary commentary() {
    return targets.stream().anyMatch(target -> target.format().equals("html"))
        ? new Commentary(terminal, Optional.of(latest -> sketch = Optional.of(latest)))
        : new Commentary(terminal);
  }

  /** A verdict after waivers, the baseline and {@code --strict}. */
  Judgement judge(ClauseResult result) {
    return policy.judge(result).judgement();
  }

  /** Returns the exit code. */
  int report(CheckResult result) {
    return write(judged(result));
  }

  /** Returns the exit code. */
  int report(RunResult result) {
    return write(judged(result.check()).with(result));
  }

  private Report judged(CheckResult result) {
    Report report =
        policy.report(result, inputs.only().isEmpty() && inputs.contracts().isEmpty(), allModes);
    return sketch.map(report::with).orElse(report);
  }

  /** One file that cannot be written does not cost the others. */
  private int write(Report report) {
    var problems = new Problems();
    for (int i = 0; i < targets.size(); i++) {
      ReportFile target = targets.get(i);
      var style = new TextReport.Style(colour && i == targets.size() - 1, allAskedFor);
      problems.attempt(
          () ->
              OutputOptions.write(
                  terminal, target.file(), out -> target.write(out, report, style)));
    }
    problems.throwIfAny();
    return ExitCode.of(report.status());
  }
}
