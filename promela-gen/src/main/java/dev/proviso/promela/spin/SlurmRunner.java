package dev.proviso.promela.spin;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Runs verifiers as Slurm batch jobs, in a folder that the nodes share. A job counts only if it
 * leaves its exit status there; one that does not is lost, and is submitted once more.
 */
final class SlurmRunner implements Runner {
  private static final Duration COMMAND_LIMIT = Duration.ofMinutes(1);
  private static final long POLL_MILLIS = 100;
  private static final int POLLS_PER_QUERY = 20;

  /** Queries that must miss the job before it is lost: a shared folder shows new files late. */
  private static final int MISSES = 2;

  /** Queries in a row that may fail, as while the controller restarts. */
  private static final int FAILED_QUERIES = 10;

  private static final int OVERHEAD_MEGABYTES = 64;
  private static final Set<Integer> STOPPED_BY_SLURM = Set.of(137, 143);

  private final Workshop shop;

  SlurmRunner(Workshop shop) {
    this.shop = shop;
  }

  @Override
  public Finished run(List<String> command, Path folder, Duration limit, BooleanSupplier abandon)
      throws SearchFailure, InterruptedException {
    Optional<Finished> first = attempt(command, folder, limit);
    Optional<Finished> finished = first.isPresent() ? first : attempt(command, folder, limit);
    return finished.orElseThrow(
        () ->
            SearchFailure.failed(
                "Slurm lost the job twice; check that its nodes are up, can see "
                    + shop.settings().sharedFolder()
                    + " and have the memory of --memory"));
  }

  private Optional<Finished> attempt(List<String> command, Path folder, Duration limit)
      throws SearchFailure, InterruptedException {
    String name = Scratch.uniqueName("proviso-");
    String scancel = tool("scancel");
    shop.scratch()
        .write(
            folder.resolve(name + ".sh"),
            """
            #!/bin/sh
            %1$s > %2$s.output 2>&1
            echo $? > %2$s.part && mv %2$s.part %2$s.status
            """
                .formatted(Shell.line(command), name));
    boolean ended = false;
    try {
      submit(name, folder, limit);
      ended = awaitStatus(name, folder);
      return ended ? collect(name, folder) : Optional.empty();
    } finally {
      if (!ended) {
        // By name, because an interrupted sbatch may have queued a job whose number we never saw.
        Children.run(List.of(scancel, "--name=" + name), folder, COMMAND_LIMIT);
      }
    }
  }

  private void submit(String name, Path folder, Duration limit)
      throws SearchFailure, InterruptedException {
    String memory = "--mem=" + ((shop.settings().memoryBytes() >> 20) + OVERHEAD_MEGABYTES) + "M";
    List<String> command =
        new ArrayList<>(
            List.of(
                tool("sbatch"),
                "--job-name=" + name,
                "--no-requeue",
                "--nodes=1",
                "--ntasks=1",
                "--output=/dev/null",
                "--time=" + (limit.toMinutes() + 2),
                memory,
                name + ".sh"));
    Finished finished = Children.run(command, folder, COMMAND_LIMIT);
    if (!finished.succeeded() && finished.output().contains("Memory specification")) {
      // A cluster that does not schedule memory refuses any request for it. pan keeps the limit.
      command.remove(memory);
      finished = Children.run(command, folder, COMMAND_LIMIT);
    }
    if (!finished.succeeded()) {
      throw SearchFailure.failed("Slurm refused the job: sbatch " + finished.describe());
    }
  }

  /** Waits, however long the queue is, until the job has left its status or is gone. */
  private boolean awaitStatus(String name, Path folder) throws SearchFailure, InterruptedException {
    List<String> query = List.of(tool("squeue"), "--noheader", "--name=" + name, "--format=%T");
    int misses = 0;
    int failures = 0;
    for (long poll = 1; !hasStatus(name, folder); poll++) {
      if (misses > MISSES || failures > FAILED_QUERIES) {
        return false;
      }
      Thread.sleep(POLL_MILLIS);
      if (poll % POLLS_PER_QUERY == 0) {
        Finished answer = Children.run(query, folder, COMMAND_LIMIT);
        failures = answer.succeeded() ? 0 : failures + 1;
        misses = answer.succeeded() && answer.output().isBlank() ? misses + 1 : 0;
      }
    }
    return true;
  }

  /** Lists the folder, because NFS remembers for a while that a name was missing. */
  private static boolean hasStatus(String name, Path folder) {
    String[] names = folder.toFile().list();
    return names != null && Arrays.asList(names).contains(name + ".status");
  }

  private static Optional<Finished> collect(String name, Path folder) {
    try (InputStream in = Files.newInputStream(folder.resolve(name + ".output"))) {
      int status = Integer.parseInt(Files.readString(folder.resolve(name + ".status")).strip());
      String output = new String(in.readNBytes(Children.OUTPUT_LIMIT), StandardCharsets.UTF_8);
      Finished.Ending ending =
          in.read() < 0 ? Finished.Ending.BY_ITSELF : Finished.Ending.TOO_MUCH_OUTPUT;
      return STOPPED_BY_SLURM.contains(status)
          ? Optional.empty()
          : Optional.of(new Finished(ending, status, output));
    } catch (IOException | NumberFormatException damaged) {
      return Optional.empty();
    }
  }

  private String tool(String name) throws SearchFailure {
    return Toolchain.find(name, shop.settings().host())
        .orElseThrow(
            () ->
                new SearchFailure(
                    Outcome.Cause.TOOL_MISSING,
                    "--executor slurm needs " + name + " on the PATH; install Slurm's client"))
        .toString();
  }
}
