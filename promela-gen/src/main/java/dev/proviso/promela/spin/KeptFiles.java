package dev.proviso.promela.spin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/**
 * What is needed to repeat a search with a stock Spin.
 *
 * @param log what the verifier printed
 */
record KeptFiles(
    Search search, List<String> spinOptions, Limits limits, Outcome outcome, String log) {
  private static final int NAME_LENGTH = 120;

  /** Writes a folder named after the search. It appears whole or not at all. */
  void saveIn(Path keep) throws SearchFailure {
    Path draft = keep.resolve(Scratch.uniqueName(".draft-"));
    Path target = keep.resolve(name());
    try {
      Files.createDirectories(draft);
      Files.writeString(draft.resolve(Translation.MODEL_FILE), search.program());
      Files.writeString(draft.resolve(Search.PARAMETER_FILE), search.parameters());
      Files.writeString(
          draft.resolve("result.txt"), search.label() + "\n" + summary() + "\n\n" + log);
      var unused =
          Files.writeString(draft.resolve("replay.sh"), script()).toFile().setExecutable(true);
      Scratch.remove(target);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException problem) {
      // Another run may just have kept the same search.
      if (!Files.isDirectory(target)) {
        throw SearchFailure.ofFolder(keep, problem, "give --keep another folder");
      }
    } finally {
      Scratch.remove(draft);
    }
  }

  private String name() {
    String words = search.label().replaceAll("[^A-Za-z0-9_.]+", "-").replaceAll("^[-.]+|-+$", "");
    String digest =
        Digest.of(search.program(), String.valueOf(search.claim()), search.parameters());
    return (words.isEmpty() ? "search" : words.substring(0, Math.min(words.length(), NAME_LENGTH)))
        + "-"
        + digest.substring(0, 12);
  }

  private String summary() {
    if (outcome instanceof Outcome.Exhausted exhausted) {
      return "no error in " + exhausted.states() + " states";
    } else if (outcome instanceof Outcome.Counterexample) {
      return "counterexample";
    } else if (outcome instanceof Outcome.ModelFault fault) {
      return "stopped by the model: " + fault.detail();
    } else if (outcome instanceof Outcome.SyntaxError error) {
      return "refused by Spin at line " + error.line() + ": " + error.message();
    }
    return "unknown: " + ((Outcome.Unknown) outcome).reason();
  }

  private String script() {
    List<String> definitions = Verifier.definitions(search.claim() != null, limits.vectorBytes());
    return """
        #!/bin/sh
        # Repeats the search. It is a proof if it prints "errors: 0" and no "Search not completed".
        set -e
        cd "$(dirname "$0")"
        rm -f %1$s
        "${PROVISO_SPIN:-spin}" %2$s %3$s
        "${CC:-cc}" -w -O1 -std=gnu99 -fwrapv %4$s -DMEMLIM=%5$s -o pan pan.c
        ./pan %6$s
        if [ -f %1$s ]; then ./pan %7$s; fi
        """
        .formatted(
            Trail.FILE,
            Shell.line(spinOptions),
            Translation.MODEL_FILE,
            Shell.line(definitions),
            limits.megabytes(),
            Shell.line(limits.searchOptions(search.claim())),
            Shell.line(Limits.replayOptions(search.claim())));
  }
}
