package dev.proviso.promela.spin;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The executables of one program: one that compiles quickly, and one that runs quickly. The second
 * is built in the background, once the searches have taken long enough to repay it.
 */
final class Verifier {
  /** About what an optimising compile takes. */
  private static final long PATIENCE_NANOS = 1_000_000_000;

  private static final long MANY_STATES = 2_000_000;
  private static final String WRAPPER_FILE = "verifier.c";

  /** With these gcc skips the functions and tables that a verifier never uses. */
  private static final List<String> LEAN =
      List.of("-fwhole-program", "-ftoplevel-reorder", "-fno-asynchronous-unwind-tables");

  private final Workshop shop;
  private final Program program;
  private final List<String> definitions;
  private final Shared<Path> quick;
  private final Shared<Optional<Path>> optimised;
  private final Shared<Optional<Path>> remembered;
  private final AtomicLong slowNanos = new AtomicLong();

  Verifier(Workshop shop, Program program, List<String> definitions) {
    this.shop = shop;
    this.program = program;
    this.definitions = definitions;
    this.quick =
        new Shared<>(shop.background(), () -> build(shop.toolchain().get().compilers(), "-O0"));
    this.optimised = new Shared<>(shop.background(), this::optimise);
    this.remembered = new Shared<>(shop.background(), () -> restore("-O2"));
  }

  /** The options under which pan.c is a verifier for claims, or else for deadlock. */
  static List<String> definitions(boolean claims, int vectorBytes) {
    String vector = "-DVECTORSZ=" + vectorBytes;
    return claims
        ? List.of("-DNOREDUCE", "-DNOFAIR", vector)
        : List.of("-DNOREDUCE", "-DNOFAIR", "-DNOCLAIM", "-DSAFETY", vector);
  }

  /** An executable, and whether a faster one may yet come. */
  record Build(Path executable, boolean improvable) {}

  /** Starts on the quick executable, unless there is a better one; true if this call started it. */
  boolean prepare(long expectedStates) throws SearchFailure, InterruptedException {
    return expectedStates < MANY_STATES && remembered.get().isEmpty() && quick.start();
  }

  /** The best executable for a search of about this size that is ready or worth waiting for. */
  Build best(long expectedStates) throws SearchFailure, InterruptedException {
    Optional<Path> fast = remembered.get();
    boolean settled = expectedStates >= MANY_STATES || optimised.isDone();
    if (fast.isEmpty() && settled) {
      fast = optimised.get();
    }
    return fast.isPresent() ? new Build(fast.get(), false) : new Build(quick.get(), !settled);
  }

  /** Notes time spent in the slow executable, and says whether the fast one is now ready. */
  boolean outgrown(long nanos) {
    if (slowNanos.addAndGet(nanos) > PATIENCE_NANOS) {
      optimised.start();
    }
    try {
      return optimised.isDone() && optimised.get().isPresent();
    } catch (SearchFailure cancelled) {
      return false;
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private Optional<Path> optimise() throws SearchFailure, InterruptedException {
    List<Path> optimisers = shop.toolchain().get().optimisers();
    try {
      return optimisers.isEmpty() ? Optional.empty() : Optional.of(build(optimisers, "-O2"));
    } catch (SearchFailure onlyAnOptimisation) {
      return Optional.empty();
    }
  }

  private Path build(List<Path> compilers, String level)
      throws SearchFailure, InterruptedException {
    Optional<Path> restored = restore(level);
    if (restored.isPresent()) {
      return restored.get();
    }
    Path sources = program.translation().folder();
    Path folder = shop.scratch().folder();
    Path executable = folder.resolve("pan");
    shop.scratch().write(folder.resolve(WRAPPER_FILE), wrapper());
    String complaint = "";
    for (Path compiler : compilers) {
      List<String> command = new ArrayList<>(List.of(compiler.toString(), level));
      command.addAll(List.of("-w", "-std=gnu99", "-pipe", "-fwrapv", "-fno-strict-aliasing"));
      command.addAll(compiler.endsWith("gcc") ? LEAN : List.of());
      command.addAll(definitions);
      command.addAll(List.of("-I" + sources, "-o", "pan", WRAPPER_FILE));
      Finished finished = Children.run(command, folder, shop.settings().timeout());
      if (finished.succeeded() && Files.isExecutable(executable)) {
        remember(level, executable);
        return executable;
      }
      String name = "the C compiler (" + compiler + ") ";
      if (finished.timedOut()) {
        throw new SearchFailure(
            Outcome.Cause.TIME_LIMIT,
            name
                + "did not finish in "
                + Limits.describe(shop.settings().timeout())
                + "; raise --timeout");
      }
      complaint =
          name
              + (finished.succeeded()
                  ? "left no program that can be run (does TMPDIR allow programs?)"
                  : finished.describe().replace(sources + "/", ""));
    }
    shop.scratch().requireRoom();
    throw SearchFailure.failed(complaint + SearchFailure.SEE_DOCTOR);
  }

  private void remember(String level, Path executable) throws SearchFailure, InterruptedException {
    try {
      if (shop.settings().cache() != null) {
        shop.cache().put(key(level), Files.readAllBytes(executable));
      }
    } catch (IOException problem) {
      throw shop.scratch().failure(problem);
    }
  }

  /** Runs from a checked copy, since another process may evict or replace the entry. */
  private Optional<Path> restore(String level) throws SearchFailure, InterruptedException {
    Optional<byte[]> bytes =
        shop.settings().cache() == null ? Optional.empty() : shop.cache().get(key(level));
    if (bytes.isEmpty()) {
      return Optional.empty();
    }
    Path executable = shop.scratch().folder().resolve("pan");
    shop.scratch().write(executable, bytes.get());
    return executable.toFile().setExecutable(true) ? Optional.of(executable) : Optional.empty();
  }

  private String key(String level) throws SearchFailure, InterruptedException {
    return Digest.of("verifier", program.digest(), String.join(" ", definitions), level, wrapper());
  }

  private static String wrapper() {
    try (InputStream in = requireNonNull(Verifier.class.getResourceAsStream(WRAPPER_FILE))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException insideTheJar) {
      throw new UncheckedIOException(insideTheJar);
    }
  }
}
