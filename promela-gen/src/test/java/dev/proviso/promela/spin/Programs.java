package dev.proviso.promela.spin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Promela programs and settings for the tests of this package. */
final class Programs {
  /** Counts modulo the first parameter, and asserts that it never reaches the second. */
  static final String COUNTER =
      """
      hidden int modulus, forbidden;
      int x;
      init {
        d_step {
          c_code {
            FILE *f = fopen("parameters.txt", "r");
            if (!f || fscanf(f, "%d %d", &modulus, &forbidden) != 2) exit(3);
            fclose(f);
          }
        };
        do
        :: d_step {
             x = (x + 1) % modulus;
             printf("@ x=%d\\n", x);
             c_code { if (now.x == 2 || now.x == 3) { printf("@! saw %d\\n", now.x); fflush(stdout); } };
             assert(x != forbidden)
           }
        od
      }
      ltl small { [] (x < 5) }
      ltl natural { [] (x >= 0) }
      ltl grows { <> (x > 50) }
      never three { do :: x == 3 -> break :: else od }
      """;

  /** Far more states than any test has time or memory for, at a small depth. */
  static final String ENDLESS =
      """
      byte bits[64]; byte next;
      init {
        c_code { printf("@! started\\n"); fflush(stdout); };
        do
        :: next < 64 -> if :: bits[next] = 1 :: bits[next] = 2 fi; next++
        :: else -> break
        od
      }
      ltl fine { [] (bits[63] < 3) }
      """;

  private Programs() {}

  static Search counter(String claim, int modulus) {
    return Search.ofClaim("counter", COUNTER, claim).withParameters(modulus + " -1");
  }

  static Search endless() {
    return Search.ofClaim("endless", ENDLESS, "fine");
  }

  /** This machine's tools, with the cache in "cache" and scratch files in "tmp" of the folder. */
  static SpinSettings settingsIn(Path folder) throws IOException {
    SpinSettings usual = SpinSettings.fromEnvironment(System.getenv());
    SpinSettings.Host host = usual.host();
    Path temporary = Files.createDirectories(folder.resolve("tmp"));
    return usual
        .withCache(folder.resolve("cache"))
        .withHost(new SpinSettings.Host(host.spin(), host.path(), host.downloads(), temporary));
  }

  static SpinSettings withPath(SpinSettings settings, List<Path> path) {
    SpinSettings.Host host = settings.host();
    return settings.withHost(
        new SpinSettings.Host(host.spin(), path, host.downloads(), host.temporary()));
  }

  static SpinSettings withSpin(SpinSettings settings, @Nullable Path spin) {
    SpinSettings.Host host = settings.host();
    String name = spin == null ? null : spin.toString();
    return settings.withHost(
        new SpinSettings.Host(name, host.path(), host.downloads(), host.temporary()));
  }

  /** The real tools of this machine. */
  static Toolchain tools(SpinSettings settings) throws SearchFailure, InterruptedException {
    try (Scratch scratch = Scratch.of(settings)) {
      return Toolchain.locate(settings.host(), scratch);
    }
  }

  static Path script(Path file, String body) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, "#!/bin/sh\n" + body + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
    return file;
  }

  static Outcome outcome(SpinSettings settings, Search search) {
    try (Spin spin = new Spin(settings)) {
      return spin.run(search).outcome();
    }
  }

  static List<Path> filesIn(Path folder) throws IOException {
    if (!Files.exists(folder)) {
      return List.of();
    }
    try (Stream<Path> tree = Files.walk(folder)) {
      return tree.filter(Files::isRegularFile).toList();
    }
  }

  /** The live processes whose command line names the folder. */
  static List<ProcessHandle> processesIn(Path folder) {
    return ProcessHandle.allProcesses()
        .filter(process -> process.info().commandLine().orElse("").contains(folder.toString()))
        .toList();
  }

  static void await(BooleanSupplier condition) throws InterruptedException {
    for (int tries = 0; tries < 3000 && !condition.getAsBoolean(); tries++) {
      Thread.sleep(20);
    }
    assertThat(condition.getAsBoolean()).isTrue();
  }

  static void assertUnknown(Outcome outcome, Outcome.Cause cause, String... words) {
    assertThat(outcome)
        .isInstanceOfSatisfying(
            Outcome.Unknown.class,
            unknown -> {
              assertThat(unknown.reason()).contains(words);
              assertThat(unknown.cause()).isEqualTo(cause);
            });
  }
}
