package dev.proviso.analyses;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.analyses.battery.BatteryScheduling;
import dev.proviso.analyses.battery.ThermalRunaway;
import dev.proviso.analyses.command.Command;
import dev.proviso.analyses.command.CommandAnalysis;
import dev.proviso.analyses.latency.FlowLatency;
import dev.proviso.analyses.packing.BinPacking;
import dev.proviso.analyses.races.ThreadSafety;
import dev.proviso.analyses.realtime.FrequencyScaling;
import dev.proviso.analyses.realtime.Schedulability;
import dev.proviso.analyses.security.SecureAllocation;
import dev.proviso.logic.library.ContractSource;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the analysis behind a contract. */
final class Implementations {
  private Implementations() {}

  /**
   * The one that the caller supplied, else the contract's command, else the built-in one. A user's
   * contract never gets a built-in analysis by its name, since it may lack the assumptions on which
   * that analysis relies.
   *
   * @throws BadInputException if its command is not well formed
   */
  static Optional<Analysis> of(ContractSource contract, Map<String, Analysis> supplied) {
    return supplied.entrySet().stream()
        .filter(entry -> entry.getKey().equalsIgnoreCase(contract.name()))
        .map(Map.Entry::getValue)
        .findFirst()
        .or(() -> Command.of(contract).map(CommandAnalysis::new))
        .or(
            () ->
                contract.isBuiltIn()
                    ? builtIn(contract.name()).map(BuiltIn::new)
                    : Optional.empty());
  }

  static Optional<Analysis> builtIn(String name) {
    return Optional.ofNullable(
        switch (name) {
          case "secure-allocation" -> new SecureAllocation();
          case "bin-packing" -> new BinPacking();
          case "schedulability" -> new Schedulability();
          case "frequency-scaling" -> new FrequencyScaling();
          case "thread-safety" -> new ThreadSafety();
          case "thermal-runaway" -> new ThermalRunaway();
          case "battery-scheduling" -> new BatteryScheduling();
          case "flow-latency" -> new FlowLatency();
          default -> null;
        });
  }

  /** Its version is the build of proviso, whose domains it reads the model through. */
  private record BuiltIn(Analysis analysis) implements Analysis {
    @Override
    public Answer run(Job job) {
      return analysis.run(job);
    }

    @Override
    public List<Assignment> startingValues(Job job) {
      return analysis.startingValues(job);
    }

    @Override
    public Optional<String> version(Job job) {
      CodeSource code = Implementations.class.getProtectionDomain().getCodeSource();
      if (code == null || !"file".equals(code.getLocation().getProtocol())) {
        return Optional.empty();
      }
      try {
        Path build = Path.of(code.getLocation().toURI());
        return Optional.of(
            Files.size(build)
                + " "
                + Files.getLastModifiedTime(build)
                + analysis.version(job).orElse(""));
      } catch (IOException | URISyntaxException unknownBuild) {
        return Optional.empty();
      }
    }
  }
}
