package dev.proviso.promela.spin;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What a verifier printed. pan exits with 0 after a violation, and prints "errors: 0" after a
 * search that was cut short, so a proof needs every good sign and no bad one.
 */
final class PanOutput {
  private static final String FIRST_ERROR = "pan:1: ";
  private static final String CYCLE_MARK = "<<<<<START OF CYCLE>>>>>";
  private static final List<String> HARMLESS =
      List.of(
          "warning: only one claim defined",
          "pan: ltl formula ",
          "pan: elapsed time ",
          "pan: rate ",
          "pan: resizing ");

  private final List<String> findings = new ArrayList<>();
  private final List<String> steps = new ArrayList<>();
  private final List<String> ownLines = new ArrayList<>();
  private OptionalInt cycleStart = OptionalInt.empty();

  /** A last line without its line end was cut short, and is left out. */
  PanOutput(String output) {
    for (int from = 0, to; (to = output.indexOf('\n', from)) >= 0; from = to + 1) {
      if (output.startsWith(Search.FINDING_PREFIX, from)) {
        findings.add(output.substring(from + Search.FINDING_PREFIX.length(), to));
      } else if (output.startsWith(Search.STEP_PREFIX, from)) {
        steps.add(output.substring(from + Search.STEP_PREFIX.length(), to));
      } else if (output.startsWith(CYCLE_MARK, from)) {
        cycleStart = OptionalInt.of(steps.size());
      } else {
        ownLines.add(output.substring(from, to));
      }
    }
  }

  List<String> findings() {
    return findings;
  }

  List<String> steps() {
    return steps;
  }

  OptionalInt cycleStart() {
    return cycleStart;
  }

  /** The first error in pan's words, without its depth. */
  Optional<String> error() {
    return rest(FIRST_ERROR)
        .map(text -> text.substring(0, Math.max(0, text.lastIndexOf(" (at depth"))).strip());
  }

  boolean outOfMemory() {
    return rest("hint: to reduce memory").isPresent();
  }

  /** The size that a state reached, if that was more than the verifier was compiled for. */
  OptionalLong neededVector() {
    for (String line : ownLines) {
      if (line.contains("VECTORSZ") && line.contains("too small")) {
        int at = line.lastIndexOf("N>");
        return OptionalLong.of(at < 0 ? 0 : leadingNumber(line.substring(at + 2)));
      }
    }
    return OptionalLong.empty();
  }

  /** Whether this was a full search for what was asked: the named claim, or else deadlock. */
  boolean searchedFor(@Nullable String claim) {
    return ownLines.contains("Full statespace search for:")
        && setting("assertion violations").startsWith("+")
        && (claim == null
            ? setting("invalid end states").startsWith("+")
            : setting("never claim").equals("+ (" + claim + ")")
                && setting("acceptance   cycles").startsWith("+"));
  }

  /** Whether the search ran to its end without an error. */
  boolean exhausted(@Nullable String claim) {
    return searchedFor(claim)
        && rest("State-vector ").filter(line -> line.endsWith(", errors: 0")).isPresent()
        && complaint().isEmpty();
  }

  /** The first line that tells of trouble. */
  Optional<String> complaint() {
    for (String line : ownLines) {
      String lower = line.toLowerCase(Locale.ROOT);
      boolean troubled =
          lower.startsWith("error")
              || lower.startsWith("interrupted")
              || lower.startsWith("warning")
              || lower.startsWith("pan:");
      if (troubled && HARMLESS.stream().noneMatch(line::startsWith)) {
        return Optional.of(line);
      }
    }
    return Optional.empty();
  }

  boolean wroteTrail() {
    return rest("pan: wrote ").isPresent() && rest("pan: error writing").isEmpty();
  }

  long states() {
    for (String line : ownLines) {
      if (line.contains(" states, stored")) {
        return leadingNumber(line.strip());
      }
    }
    return 0;
  }

  /** In a replay: the depth at which it stopped. */
  OptionalLong replayedDepth() {
    Optional<String> end = rest("spin: trail ends after ");
    return end.isPresent() ? OptionalLong.of(leadingNumber(end.get())) : OptionalLong.empty();
  }

  private String setting(String name) {
    return rest("\t" + name).orElse("").strip();
  }

  private Optional<String> rest(String prefix) {
    for (String line : ownLines) {
      if (line.startsWith(prefix)) {
        return Optional.of(line.substring(prefix.length()));
      }
    }
    return Optional.empty();
  }

  /** pan writes large counts as 1.2345678e+08. */
  private static long leadingNumber(String text) {
    int space = text.indexOf(' ');
    try {
      return new BigDecimal(space < 0 ? text : text.substring(0, space)).longValue();
    } catch (NumberFormatException none) {
      return 0;
    }
  }
}
