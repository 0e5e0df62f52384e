package dev.proviso.report.text;

import com.google.common.base.Strings;
import dev.proviso.logic.verdict.Counterexample;
import dev.proviso.logic.verdict.Reading;
import dev.proviso.report.Finding;
import dev.proviso.report.Timeline;
import dev.proviso.report.Words;
import dev.proviso.report.text.Lines.Ink;
import java.util.List;

/** One violation: the components, their values and the run that breaks the clause. */
final class FindingText {
  private static final int FIRST_VALUES = 20;

  private final Lines lines;
  private final int indent;
  private final boolean whole;

  /** Unless {@code whole}, a long list of values is cut. */
  FindingText(Lines lines, int indent, boolean whole) {
    this.lines = lines;
    this.indent = indent;
    this.whole = whole;
  }

  void write(String heading, Finding finding) {
    heading(heading, finding);
    values(finding.values());
    finding.witness().counterexample().ifPresent(this::counterexample);
  }

  void heading(String heading, Finding finding) {
    lines.at(indent).add(Ink.BOLD, heading);
    finding
        .element()
        .ifPresent(element -> lines.at(0).add(Ink.FAINT, Words.place(element.location())));
    lines.end();
  }

  private void values(List<Reading> all) {
    List<Reading> shown =
        whole || all.size() <= FIRST_VALUES + 1 ? all : all.subList(0, FIRST_VALUES);
    int equalsAt = indent + 2 + Lines.widthOf(shown.stream().map(Reading::subject));
    int placeAt = equalsAt + 5 + Lines.widthOf(shown.stream().map(Reading::value));
    for (Reading reading : shown) {
      String origin = Words.origin(reading);
      lines
          .at(indent + 2)
          .add(
              Strings.padEnd(reading.subject(), equalsAt - indent - 2, ' ')
                  + " = "
                  + reading.value());
      lines
          .at(placeAt)
          .add(
              Ink.FAINT,
              (reading.location().map(Words::place).orElse("")
                      + (origin.isEmpty() ? "" : " (" + origin + ")"))
                  .strip())
          .end();
    }
    if (shown.size() < all.size()) {
      lines
          .at(indent + 2)
          .add(
              Ink.FAINT,
              "and " + (all.size() - shown.size()) + " more values; --all-witnesses shows them")
          .end();
    }
  }

  private void counterexample(Counterexample example) {
    if (!example.summary().isEmpty()) {
      lines.at(indent + 2).wrap(example.summary());
      example.location().ifPresent(place -> lines.at(0).add(Ink.FAINT, Words.place(place)));
      lines.end();
    }
    example.run().ifPresent(run -> new TimelineText(lines, indent + 2, Timeline.of(run)).write());
  }
}
