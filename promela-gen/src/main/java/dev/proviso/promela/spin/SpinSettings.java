package dev.proviso.promela.spin;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How searches are run.
 *
 * @param timeout the time limit of one search, not counting its wait for a free core
 * @param memoryBytes the memory limit of one search
 * @param jobs the most searches at once; fewer run if their memory limits would not fit the machine
 * @param cache the folder of results and compiled verifiers, or null to remember nothing
 * @param keep the folder that gets each search's program and replay commands, or null
 * @param sharedFolder for {@link Executor#SLURM}: a folder that the cluster's nodes also see
 */
public record SpinSettings(
    Duration timeout,
    long memoryBytes,
    int jobs,
    @Nullable Path cache,
    @Nullable Path keep,
    Executor executor,
    Path sharedFolder,
    Host host) {

  public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(60);
  public static final long DEFAULT_MEMORY_BYTES = 1536L << 20;

  /** Where the compiled verifiers run. */
  public enum Executor {
    LOCAL,
    SLURM
  }

  /**
   * Where tools and scratch space are.
   *
   * @param spin the Spin executable, or null to look for one
   * @param path the folders that are searched for programs
   * @param downloads where a Spin fetched from the system's package manager is kept
   * @param temporary the parent of scratch folders
   */
  public record Host(@Nullable String spin, List<Path> path, Path downloads, Path temporary) {
    public Host {
      path = List.copyOf(path);
    }
  }

  public SpinSettings {
    if (timeout.isNegative() || timeout.isZero() || memoryBytes <= 0 || jobs <= 0) {
      throw new IllegalArgumentException("the timeout, memory and jobs must be positive");
    }
  }

  /** The defaults, given PROVISO_CACHE, PROVISO_SPIN, XDG_CACHE_HOME, HOME, TMPDIR and PATH. */
  public static SpinSettings fromEnvironment(Map<String, String> environment) {
    Path home = folder(environment, "HOME", Path.of(System.getProperty("user.home")));
    Path caches = folder(environment, "XDG_CACHE_HOME", home.resolve(".cache"));
    Path cache = folder(environment, "PROVISO_CACHE", caches.resolve("proviso"));
    List<Path> path = new ArrayList<>();
    for (String entry : environment.getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
      if (!entry.isEmpty()) {
        path.add(Path.of(entry).toAbsolutePath());
      }
    }
    String spin = environment.getOrDefault("PROVISO_SPIN", "");
    Path temporary = folder(environment, "TMPDIR", Path.of(System.getProperty("java.io.tmpdir")));
    return new SpinSettings(
        DEFAULT_TIMEOUT,
        DEFAULT_MEMORY_BYTES,
        Runtime.getRuntime().availableProcessors(),
        cache,
        null,
        Executor.LOCAL,
        Path.of("").toAbsolutePath(),
        new Host(spin.isEmpty() ? null : spin, path, cache.resolve("tools"), temporary));
  }

  private static Path folder(Map<String, String> environment, String name, Path otherwise) {
    String value = environment.getOrDefault(name, "");
    return (value.isEmpty() ? otherwise : Path.of(value)).toAbsolutePath();
  }

  public SpinSettings withTimeout(Duration timeout) {
    return new SpinSettings(timeout, memoryBytes, jobs, cache, keep, executor, sharedFolder, host);
  }

  public SpinSettings withMemoryBytes(long memoryBytes) {
    return new SpinSettings(timeout, memoryBytes, jobs, cache, keep, executor, sharedFolder, host);
  }

  public SpinSettings withJobs(int jobs) {
    return new SpinSettings(timeout, memoryBytes, jobs, cache, keep, executor, sharedFolder, host);
  }

  public SpinSettings withCache(@Nullable Path cache) {
    return new SpinSettings(timeout, memoryBytes, jobs, cache, keep, executor, sharedFolder, host);
  }

  public SpinSettings withKeep(@Nullable Path keep) {
    return new SpinSettings(timeout, memoryBytes, jobs, cache, keep, executor, sharedFolder, host);
  }

  public SpinSettings withExecutor(Executor executor) {
    return new SpinSettings(timeout, memoryBytes, jobs, cache, keep, executor, sharedFolder, host);
  }

  public SpinSettings withSharedFolder(Path sharedFolder) {
    return new SpinSettings(timeout, memoryBytes, jobs, cache, keep, executor, sharedFolder, host);
  }

  public SpinSettings withHost(Host host) {
    return new SpinSettings(timeout, memoryBytes, jobs, cache, keep, executor, sharedFolder, host);
  }
}
