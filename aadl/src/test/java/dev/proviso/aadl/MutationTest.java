package dev.proviso.aadl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.aadl.source.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** However a model's text is damaged, the result is a model or a refusal. */
class MutationTest {
  private static final String ORIGINAL = Loaded.resource("greenhouse.aadl");
  private static final int ROUNDS = Integer.getInteger("mutations", 1500);
  private static final List<String> TOKENS =
      Pattern.compile("\\w+\\s*|[-<=+]+>\\s*|::|\\.\\.|\\S\\s*")
          .matcher(ORIGINAL)
          .results()
          .map(result -> result.group())
          .toList();
  private static final List<String> STRAYS =
      List.of(
          "\"",
          "{**",
          "**}",
          "\\",
          "#",
          "é",
          "\0",
          "0",
          "-1",
          "99999999999",
          "1e9",
          "[",
          "(",
          "none;",
          "refined to ",
          "self.",
          "not ",
          "inverse of ");

  @Test
  void theOriginalIsReadWithoutAWarning() {
    Loaded loaded = Loaded.files(null, ORIGINAL);
    assertThat(loaded.warnings()).isEmpty();
    assertThat(loaded.flows())
        .containsExactly(
            "loop_1: probes[1].sensed zones[1].control.decided heaters[2].applied",
            "loop_2: probes[2].sensed zones[2].control.decided heaters[1].applied");
    assertThat(loaded.value("zones[2].control", "Deadline"))
        .isEqualTo("zones[2] {day: 20 ms, night: 1 sec}");
  }

  @Test
  @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void noMutantCrashesOrHangs() {
    int refused = 0;
    for (int seed = 0; seed < ROUNDS; seed++) {
      String text = mutant(new Random(seed));
      try {
        assertThat(Loaded.files("Greenhouse::House.i", text).everything()).contains(".");
      } catch (BadInputException e) {
        refused++;
        assertThat(e.diagnostics())
            .as("seed " + seed)
            .anyMatch(fault -> fault.location() != null || fault.message().contains("House.i"));
      } catch (RuntimeException | StackOverflowError e) {
        throw new AssertionError("seed " + seed + " crashes:\n" + text, e);
      }
    }
    // Mutants must get past the parser too, or instantiation goes untested.
    assertThat(refused).isBetween(ROUNDS / 2, ROUNDS * 19 / 20);
  }

  private static String mutant(Random random) {
    List<String> parts =
        new ArrayList<>(
            random.nextBoolean() ? TOKENS : ORIGINAL.lines().map(line -> line + "\n").toList());
    for (int edits = 1 + random.nextInt(2); edits > 0 && parts.size() > 1; edits--) {
      int at = random.nextInt(parts.size());
      String other = parts.get(random.nextInt(parts.size()));
      switch (random.nextInt(10)) {
        case 0, 1 -> parts.remove(at);
        case 2 -> parts.add(at, other);
        case 3 -> parts.add(at, STRAYS.get(random.nextInt(STRAYS.size())));
        case 4 ->
            parts.subList(at + 1, Math.min(parts.size(), at + 1 + random.nextInt(400))).clear();
        default -> replaceByALookalike(parts, at, random);
      }
    }
    return String.join("", parts);
  }

  /** What stands after the same token elsewhere tends to keep the syntax and change the meaning. */
  private static void replaceByALookalike(List<String> parts, int at, Random random) {
    String before = parts.get(Math.max(0, at - 1)).strip();
    int[] alike =
        IntStream.range(1, parts.size())
            .filter(i -> parts.get(i - 1).strip().equals(before))
            .toArray();
    if (alike.length > 0) {
      parts.set(at, parts.get(alike[random.nextInt(alike.length)]));
    }
  }
}
