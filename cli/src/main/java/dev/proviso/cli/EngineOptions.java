package dev.proviso.cli;

import dev.proviso.promela.spin.SpinSettings;
import dev.proviso.verifier.CheckOptions;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how clauses are decided. */
final class EngineOptions {
  /** A survey should answer quickly, on a model that nobody has prepared for it. */
  private static final Duration SURVEY_TIMEOUT = Duration.ofSeconds(5);

  @Option(
      names = "--all-witnesses",
      description = "Every violating valuation, not just the first few.")
  private boolean allWitnesses;

  @Option(
      names = "--mode",
      paramLabel = "[PATH=]MODE",
      split = ",",
      description = "Check in this mode only. Repeatable.")
  private List<String> modes = new ArrayList<>();

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      converter = Amounts.Timeout.class,
      description = "The time limit of one solver job (default: 60s; 5s in a survey).")
  private @Nullable Duration timeout;

  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      converter = Amounts.Bytes.class,
      description = "The memory limit of one solver job (default: 1536M).")
  private long memory = SpinSettings.DEFAULT_MEMORY_BYTES;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      converter = Amounts.Count.class,
      description = "The most jobs at once (default: one for each core).")
  private @Nullable Integer jobs;

  @Option(
      names = "--plain",
      description = "The published method, literally, as a cross-check: slow, and with no cache.")
  private boolean plain;

  @Option(names = "--no-cache", description = "Neither read nor write the cache.")
  private boolean noCache;

  @Option(
      names = "--keep",
      paramLabel = "DIR",
      description = "Save the SMT-LIB and Promela behind each verdict.")
  private @Nullable Path keep;

  @Option(names = "--allow-c", description = "Let your own domains embed C code in their Promela.")
  private boolean allowC;

  @Option(
      names = "--executor",
      paramLabel = "local|slurm",
      description = "Where searches run (default: local).")
  private SpinSettings.Executor executor = SpinSettings.Executor.LOCAL;

  @Option(
      names = "--shared-folder",
      paramLabel = "DIR",
      description = "For Slurm: a folder that the nodes also see (default: the working folder).")
  private @Nullable Path sharedFolder;

  CheckOptions options(Terminal terminal) {
    return options(terminal, SpinSettings.DEFAULT_TIMEOUT);
  }

  CheckOptions surveyOptions(Terminal terminal) {
    return options(terminal, SURVEY_TIMEOUT);
  }

  private CheckOptions options(Terminal terminal, Duration usualTimeout) {
    SpinSettings tools =
        SpinSettings.fromEnvironment(terminal.environment())
            .withTimeout(timeout == null ? usualTimeout : timeout)
            .withMemoryBytes(memory)
            .withKeep(keep)
            .withExecutor(executor);
    tools = jobs == null ? tools : tools.withJobs(jobs);
    tools = noCache ? tools.withCache(null) : tools;
    tools = sharedFolder == null ? tools : tools.withSharedFolder(sharedFolder.toAbsolutePath());
    return new CheckOptions(
        plain, allWitnesses, allowC, modes, tools, Optional.empty(), terminal.progress());
  }
}
