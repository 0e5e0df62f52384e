package dev.proviso.promela.spin;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Runs programs under a time limit, and leaves none of them behind. */
final class Children {
  static final int OUTPUT_LIMIT = 128 << 20;

  private static final long POLL_MILLIS = 25;
  private static final long DRAIN_SECONDS = 20;
  private static final int START_ATTEMPTS = 50;

  private Children() {}

  static Finished run(List<String> command, Path folder, Duration limit)
      throws SearchFailure, InterruptedException {
    return run(command, folder, limit, () -> false);
  }

  /** Runs a command in a folder until it ends, its time is up, or {@code abandon} says so. */
  static Finished run(List<String> command, Path folder, Duration limit, BooleanSupplier abandon)
      throws SearchFailure, InterruptedException {
    long start = System.nanoTime();
    Process process = start(command, folder);
    Drain drain = new Drain(process.getInputStream());
    Finished.Ending ending = Finished.Ending.BY_ITSELF;
    try {
      drain.start();
      while (ending == Finished.Ending.BY_ITSELF
          && !process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        if (Duration.ofNanos(System.nanoTime() - start).compareTo(limit) > 0) {
          ending = Finished.Ending.TIMED_OUT;
        } else if (drain.overflowed) {
          ending = Finished.Ending.TOO_MUCH_OUTPUT;
        } else if (abandon.getAsBoolean()) {
          ending = Finished.Ending.ABANDONED;
        }
      }
    } finally {
      kill(process);
    }
    int status = process.waitFor();
    boolean natural = ending == Finished.Ending.BY_ITSELF;
    // An orphan of the program may hold the pipe open; output that may be cut short proves nothing.
    if (!drain.ended.await(natural ? DRAIN_SECONDS : 1, TimeUnit.SECONDS) && natural) {
      ending = Finished.Ending.TIMED_OUT;
    }
    return new Finished(
        drain.overflowed ? Finished.Ending.TOO_MUCH_OUTPUT : ending,
        status,
        drain.bytes.toString(StandardCharsets.UTF_8));
  }

  private static Process start(List<String> command, Path folder)
      throws SearchFailure, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    builder.environment().put("LC_ALL", "C");
    // A killed compiler cannot remove its temporary files, so they go where we will.
    builder.environment().put("TMPDIR", folder.toString());
    for (int attempt = 1; ; attempt++) {
      try {
        Process process = builder.start();
        process.getOutputStream().close();
        return process;
      } catch (IOException problem) {
        String cause = Objects.requireNonNullElse(problem.getCause(), problem).getMessage();
        // A file just written is "busy" while another thread's child, about to start, holds it.
        if (attempt == START_ATTEMPTS || !String.valueOf(cause).contains("busy")) {
          throw SearchFailure.failed("cannot start " + command.get(0) + " (" + cause + ")");
        }
        Thread.sleep(POLL_MILLIS);
      }
    }
  }

  /** Kills through handles, because {@link Process#destroyForcibly} drops unread output. */
  private static void kill(Process process) {
    if (!process.isAlive()) {
      return;
    }
    List<ProcessHandle> descendants = process.descendants().toList();
    process.toHandle().destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }

  /** Reads a program's output while its caller watches the clock. */
  private static final class Drain extends Thread {
    final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    final CountDownLatch ended = new CountDownLatch(1);
    volatile boolean overflowed;
    private final InputStream source;

    Drain(InputStream source) {
      super("proviso-output");
      this.source = source;
      setDaemon(true);
    }

    @Override
    public void run() {
      byte[] buffer = new byte[8192];
      try (source) {
        for (int count; (count = source.read(buffer)) >= 0; ) {
          if (bytes.size() + count > OUTPUT_LIMIT) {
            overflowed = true;
            break;
          }
          bytes.write(buffer, 0, count);
        }
        ended.countDown();
      } catch (IOException problem) {
        // The latch stays shut, so the output is not taken as complete.
      }
    }
  }
}
