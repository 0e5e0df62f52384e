package dev.proviso.promela.spin;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A program that Spin has turned into C.
 *
 * @param folder holds {@code pan.c}
 * @param options what Spin was given, besides the file
 */
record Translation(Path folder, List<String> options) {
  static final String MODEL_FILE = "model.pml";

  /** {@code cat} stands in for the C preprocessor, which generated programs do not need. */
  static final List<String> OPTIONS = List.of("-Pcat", "-a");

  /** Without statement merging, which fails on long atomic sequences. */
  private static final List<String> UNMERGED = List.of("-Pcat", "-o3", "-a");

  private static final Pattern LOCATED = Pattern.compile("(?m)^spin: .*?:(\\d{1,9}), Error: (.*)$");
  private static final Pattern UNLOCATED = Pattern.compile("(?m)^tl_spin: (.*)$");

  static Translation of(String program, Workshop shop) throws SearchFailure, InterruptedException {
    Path spin = shop.toolchain().get().spin();
    Path folder = shop.scratch().folder();
    shop.scratch().write(folder.resolve(MODEL_FILE), program);
    List<String> options = OPTIONS;
    Finished finished = run(spin, options, folder, shop);
    if (finished.output().contains("merge requires more than")) {
      options = UNMERGED;
      finished = run(spin, options, folder, shop);
    }
    // After a syntax error Spin may still write a pan.c, less the part that it could not read.
    refuseSyntaxErrors(finished.output());
    if (finished.timedOut()) {
      throw new SearchFailure(
          Outcome.Cause.TIME_LIMIT,
          "Spin did not translate the model within "
              + Limits.describe(shop.settings().timeout())
              + "; raise --timeout, or split the formula if it has many temporal operators");
    }
    if (!finished.succeeded() || !Files.isRegularFile(folder.resolve("pan.c"))) {
      shop.scratch().requireRoom();
      throw SearchFailure.failed(
          "Spin ("
              + spin
              + ") "
              + (finished.succeeded() ? "wrote no verifier" : finished.describe())
              + SearchFailure.SEE_DOCTOR);
    }
    Path table = folder.resolve(TransitionTable.FILE);
    try {
      if (Files.exists(table)) {
        String calls = Files.readString(table, StandardCharsets.ISO_8859_1);
        Files.writeString(table, TransitionTable.asData(calls), StandardCharsets.ISO_8859_1);
      }
    } catch (IOException problem) {
      throw shop.scratch().failure(problem);
    }
    return new Translation(folder, options);
  }

  private static Finished run(Path spin, List<String> options, Path folder, Workshop shop)
      throws SearchFailure, InterruptedException {
    List<String> command = new ArrayList<>(List.of(spin.toString()));
    command.addAll(options);
    command.add(MODEL_FILE);
    return Children.run(command, folder, shop.settings().timeout());
  }

  private static void refuseSyntaxErrors(String output) throws SearchFailure {
    if (!output.contains("spin: ")) {
      return;
    }
    Matcher unlocated = UNLOCATED.matcher(output);
    if (unlocated.find()) {
      throw new SearchFailure(new Outcome.SyntaxError(0, unlocated.group(1).strip()));
    }
    Matcher located = LOCATED.matcher(output);
    if (located.find()) {
      String message = located.group(2).strip().replace('\t', ' ');
      throw new SearchFailure(new Outcome.SyntaxError(Integer.parseInt(located.group(1)), message));
    }
  }
}
