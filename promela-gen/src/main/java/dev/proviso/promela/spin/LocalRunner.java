package dev.proviso.promela.spin;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;

/** Runs verifiers on this machine, as many at once as fit its memory at their limit. */
final class LocalRunner implements Runner {
  /** How long a verifier gets to end itself before it is killed. */
  static final Duration GRACE = Duration.ofSeconds(1);

  private final Semaphore places = new Semaphore(1, true);
  private final Shared<Integer> morePlaces;

  LocalRunner(Workshop shop) {
    long each = shop.settings().memoryBytes();
    // Asking for the machine's memory is slow, so it is left until two searches would overlap.
    morePlaces =
        new Shared<>(
            shop.background(),
            () -> {
              int fitting = fitting(machineBytes(), each, shop.settings().jobs());
              places.release(fitting - 1);
              return fitting;
            });
  }

  /** How many searches fit, with a quarter of the memory left for Java and the system. */
  static int fitting(long machineBytes, long eachBytes, int jobs) {
    return (int) Math.max(1, Math.min(jobs, machineBytes / 4 * 3 / eachBytes));
  }

  /** In a container, this is the container's limit. */
  private static long machineBytes() {
    return ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
        .getTotalMemorySize();
  }

  @Override
  public Finished run(List<String> command, Path folder, Duration limit, BooleanSupplier abandon)
      throws SearchFailure, InterruptedException {
    if (!places.tryAcquire()) {
      morePlaces.start();
      places.acquire();
    }
    try {
      return Children.run(command, folder, limit.plus(GRACE), abandon);
    } finally {
      places.release();
    }
  }
}
