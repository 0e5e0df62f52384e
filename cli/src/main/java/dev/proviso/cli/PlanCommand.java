package dev.proviso.cli;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.contract.Datum;
import dev.proviso.logic.library.ContractSource;
import dev.proviso.logic.syntax.FormulaText;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.syntax.Span;
import dev.proviso.logic.term.Access;
import dev.proviso.report.plan.PlanReport;
import dev.proviso.verifier.Plan;
import dev.proviso.verifier.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code proviso plan}. */
@Command(
    name = "plan",
    description = {
      "Show the order of the analyses, and why.",
      "Formats: text, json, mermaid, dot."
    })
final class PlanCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description = "AADL files, instance files or folders.")
  private List<Path> inputs = new ArrayList<>();

  @Option(
      names = "--changed",
      paramLabel = "SORT.PROPERTY",
      split = ",",
      description = "List the analyses whose results go stale when this changes.")
  private List<String> changed = new ArrayList<>();

  @Mixin private ModelOptions model;
  @Mixin private SelectionOptions selection;
  @Mixin private OutputOptions output;

  private final Terminal terminal;

  PlanCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    String format = output.format("text", "json", "mermaid", "dot");
    Workspace workspace = Workspace.open(output.sparing(model.inputs(inputs, selection)));
    List<ContractSource> selected = workspace.selection();
    if (selected.isEmpty()) {
      throw new BadInputException(
          null,
          "no contracts are selected; give --contracts or --only, or let proviso init write a project file");
    }
    Plan plan = workspace.plan(selected);
    PlanReport report =
        PlanReport.of(plan, Problems.all(changed, text -> change(text, workspace, plan)));
    terminal.report(workspace.warnings());
    output.write(
        terminal,
        switch (format) {
          case "json" -> report::json;
          case "mermaid" -> report::mermaid;
          case "dot" -> report::dot;
          default -> report::text;
        });
    return ExitCode.PASSED;
  }

  /** A misspelt property would make nothing stale, which reads as good news. */
  private static Access change(String text, Workspace workspace, Plan plan) {
    String full = text.contains(".") ? text : "element." + text;
    var span = new Span(FormulaText.at(full, new Location("--changed", 1, 1)), 0, full.length());
    Access change = Datum.of(span, workspace.vocabulary().scope()).access().orElseThrow();
    boolean inUse =
        plan.order().stream()
            .flatMap(
                contract ->
                    Stream.concat(
                        contract.reads().stream(),
                        contract.outputs().stream().map(Contract.Output::access)))
            .anyMatch(access -> access.key().equals(change.key()));
    if (change.property().isEmpty() && !inUse) {
      throw span.error(
          "unknown property "
              + change.name()
              + Names.didYouMean(change.name(), workspace.model().properties().names()));
    }
    return change;
  }
}
