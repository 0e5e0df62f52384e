package dev.proviso.cli;

import dev.proviso.logic.library.ContractSource;
import dev.proviso.logic.library.Library;
import dev.proviso.report.plan.LibraryReport;
import dev.proviso.verifier.Selection;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code proviso contracts}. */
@Command(
    name = "contracts",
    description = {"List the built-in contracts, or show one.", "Formats: text, json."})
final class ContractsCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "NAME",
      arity = "0..1",
      description = "The contract to show, as YAML that you can copy and change.")
  private @Nullable String name;

  @Mixin private OutputOptions output;

  private final Terminal terminal;

  ContractsCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    boolean json = output.format("text", "json").equals("json");
    List<ContractSource> contracts =
        name == null ? Library.builtInContracts() : List.of(Selection.named(name, List.of(), null));
    var report = new LibraryReport(contracts);
    if (json || name == null) {
      output.write(terminal, json ? report::json : report::text);
    } else {
      output.write(
          terminal, out -> out.write(Library.builtInContractText(contracts.get(0).name())));
    }
    return ExitCode.PASSED;
  }
}
