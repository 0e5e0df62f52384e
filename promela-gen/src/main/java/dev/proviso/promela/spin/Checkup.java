package dev.proviso.promela.spin;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/**
 * One thing that searches need, and how it is.
 *
 * @param detail what was found; for a fault, also what to do
 */
public record Checkup(String subject, Health health, String detail) {
  private static final Duration LIMIT = Duration.ofSeconds(20);
  private static final String TRIAL =
      """
      byte x;
      init { do :: x = (x + 1) % 3 od }
      ltl stays { [] (x < 3) }
      ltl leaves { <> (x > 3) }
      """;

  /** How bad it is. */
  public enum Health {
    OK,
    /** Answers are right, but slower than they could be. */
    WARNING,
    BROKEN
  }

  /** Looks at Spin, the compilers and the cache, and puts a true and a false claim to them. */
  public static List<Checkup> of(SpinSettings settings) throws InterruptedException {
    List<Checkup> checkups = new ArrayList<>();
    try (Scratch scratch = Scratch.of(settings)) {
      checkups.add(spin(settings.host(), scratch));
      checkups.add(compilers(settings.host(), scratch));
    }
    if (checkups.stream().allMatch(checkup -> checkup.health() == Health.OK)) {
      checkups.add(trial(settings));
    }
    if (settings.cache() != null) {
      checkups.add(cache(settings.cache()));
    }
    return checkups;
  }

  private static Checkup spin(SpinSettings.Host host, Scratch scratch) throws InterruptedException {
    try {
      Path spin = Toolchain.findSpin(host, scratch);
      String version = firstLine(spin, "-V", scratch);
      return version.startsWith("Spin Version")
          ? new Checkup("Spin", Health.OK, version + " (" + spin + ")")
          : new Checkup(
              "Spin",
              Health.BROKEN,
              spin + " is not the Spin model checker; set PROVISO_SPIN to the right program");
    } catch (SearchFailure failure) {
      return new Checkup("Spin", Health.BROKEN, failure.reason());
    }
  }

  private static Checkup compilers(SpinSettings.Host host, Scratch scratch)
      throws InterruptedException {
    try {
      StringJoiner found = new StringJoiner("; ");
      for (Path compiler : Toolchain.findCompilers(host)) {
        found.add(firstLine(compiler, "--version", scratch) + " (" + compiler + ")");
      }
      return new Checkup("C compiler", Health.OK, found.toString());
    } catch (SearchFailure failure) {
      return new Checkup("C compiler", Health.BROKEN, failure.reason());
    }
  }

  private static String firstLine(Path program, String option, Scratch scratch)
      throws SearchFailure, InterruptedException {
    Finished finished = Children.run(List.of(program.toString(), option), scratch.folder(), LIMIT);
    return finished.output().lines().findFirst().orElse("no version");
  }

  private static Checkup trial(SpinSettings settings) {
    try (Spin spin = new Spin(settings.withCache(null))) {
      Outcome stays = spin.run(Search.ofClaim("trial", TRIAL, "stays")).outcome();
      if (stays instanceof Outcome.Unknown unknown) {
        return new Checkup(
            "Search", Health.BROKEN, unknown.reason().replace(SearchFailure.SEE_DOCTOR, ""));
      }
      Outcome leaves = spin.run(Search.ofClaim("trial", TRIAL, "leaves")).outcome();
      return stays instanceof Outcome.Exhausted && leaves instanceof Outcome.Counterexample
          ? new Checkup("Search", Health.OK, "proved a true claim and refuted a false one")
          : new Checkup(
              "Search", Health.BROKEN, "wrong answers to known claims; use Spin 6.5 or later");
    }
  }

  private static Checkup cache(Path folder) {
    String key = Digest.of("checkup");
    byte[] content = Scratch.uniqueName("").getBytes(StandardCharsets.UTF_8);
    try (Cache cache = new Cache(folder, Cache.DEFAULT_LIMIT_BYTES)) {
      cache.put(key, content);
      return cache.get(key).filter(read -> Arrays.equals(read, content)).isPresent()
          ? new Checkup("Cache", Health.OK, folder.toString())
          : new Checkup(
              "Cache",
              Health.WARNING,
              folder + " cannot be written, so every search is repeated; set PROVISO_CACHE");
    }
  }
}
