package dev.proviso.report.explore;

import static java.util.stream.Collectors.joining;

import dev.proviso.report.Words;
import dev.proviso.report.text.Lines;
import dev.proviso.report.text.Lines.Ink;
import dev.proviso.simulation.explore.Design;
import dev.proviso.simulation.explore.DesignSpace;
import dev.proviso.simulation.explore.Exploration;
import dev.proviso.verifier.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What all formats say of an exploration, and its text. */
public record ExplorationReport(String root, Exploration found) {
  private static final int UNDECIDED_SHOWN = 5;

  /** The axes, then the objectives. */
  public List<String> headings() {
    return Stream.concat(
            shownAxes().mapToObj(i -> found.space().axes().get(i).name()),
            found.space().objectives().stream().map(DesignSpace.Objective::name))
        .toList();
  }

  /** Under {@link #headings}, with each score as {@code spelling} gives it. */
  public List<String> cells(Design design, Function<Design.Score, String> spelling) {
    return Stream.concat(
            shownAxes().mapToObj(design.values()::get),
            design.scores().stream().map(s -> s.map(spelling).orElse("")))
        .toList();
  }

  /** As in "rms (lower is better)". */
  public static String aim(DesignSpace.Objective objective) {
    return objective.name() + (objective.maximize() ? " (higher is better)" : " (lower is better)");
  }

  /** The closing count, and what the front rests on. */
  public List<String> summary() {
    var sentences = new ArrayList<String>();
    sentences.add(
        "%s: %d passed, %d violated, %d unknown; %d on the front."
            .formatted(
                Words.count(found.designs().size(), "design"),
                found.count(Status.PASSED),
                found.count(Status.FAILED),
                found.count(Status.UNDECIDED),
                found.front().size()));
    sentences.add(
        found.contracts().isEmpty()
            ? "No contract is selected, so none rules a design out."
            : "Contracts: " + String.join(", ", found.contracts()) + ".");
    if (found.simulated()) {
      sentences.add(
          "Timing results are evidence from one simulated run of each design, not proof.");
    }
    if (found.count(Status.UNDECIDED) > 0) {
      sentences.add("An unknown design might belong on the front.");
    }
    return sentences;
  }

  /** With {@code all}, every design is listed before the front. */
  public String text(boolean all, boolean colour) {
    var lines = new Lines(colour);
    // With no front, the reasons are all that there is to show.
    Status telling =
        found.count(Status.UNDECIDED) > 0 || !found.front().isEmpty()
            ? Status.UNDECIDED
            : Status.FAILED;
    List<Design> others =
        all
            ? found.designs()
            : found.designs().stream()
                .filter(d -> d.status() == telling)
                .limit(UNDECIDED_SHOWN)
                .toList();
    if (!others.isEmpty()) {
      table(
          lines,
          all ? "All designs" : "The first " + others.get(0).verdict() + " designs",
          others,
          true);
    }
    if (!found.front().isEmpty()) {
      String aims =
          found.space().objectives().stream().map(ExplorationReport::aim).collect(joining(", "));
      table(
          lines,
          aims.isEmpty() ? "Designs that pass" : "Pareto front of " + aims,
          found.front(),
          false);
    }
    summary().forEach(sentence -> lines.wrap(sentence).end());
    return lines.toString();
  }

  /** A variable that is also an objective needs no second column. */
  private IntStream shownAxes() {
    List<DesignSpace.Axis> axes = found.space().axes();
    return IntStream.range(0, axes.size())
        .filter(
            i ->
                found.space().objectives().stream()
                    .noneMatch(o -> o.name().equalsIgnoreCase(axes.get(i).name())));
  }

  private void table(Lines lines, String title, List<Design> designs, boolean withVerdicts) {
    var rows = new ArrayList<>(List.of(headings()));
    designs.forEach(design -> rows.add(cells(design, Design.Score::brief)));
    int[] widths =
        IntStream.range(0, headings().size())
            .map(column -> Lines.widthOf(rows.stream().map(row -> row.get(column))))
            .toArray();
    lines.add(Ink.BOLD, title).end();
    for (int row = 0; row < rows.size(); row++) {
      int at = 2;
      for (int column = 0; column < widths.length; column++) {
        lines.at(at).add(row == 0 ? Ink.FAINT : Ink.PLAIN, rows.get(row).get(column));
        at += widths[column] + 2;
      }
      if (withVerdicts && row > 0) {
        Design design = designs.get(row - 1);
        lines
            .at(at)
            .add(Ink.of(design.status()), design.verdict())
            .at(at + 10)
            .add(design.reason());
      }
      lines.end();
    }
    lines.end();
  }
}
