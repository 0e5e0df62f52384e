package dev.proviso.report.text;

import static java.util.stream.Collectors.joining;

import dev.proviso.logic.type.ValueText;
import dev.proviso.logic.verdict.Reading;
import dev.proviso.report.Facts;
import dev.proviso.report.Finding;
import dev.proviso.report.Words;
import dev.proviso.report.text.Lines.Ink;

/** One violation: the components, their values and the run that breaks the clause. */
public final class FindingText {
  private FindingText() {}

  static void write(Lines lines, int indent, Finding finding) {
    if (!finding.title().isEmpty()) {
      lines.at(indent).add(Ink.BOLD, finding.title());
      finding.element().ifPresent(e -> lines.at(0).add(Ink.FAINT, Words.place(e.location())));
      lines.end();
    }
    for (Reading reading : finding.witness().values()) {
      lines.at(indent + 2).add(reading.subject() + " = " + reading.value());
      lines.at(0).add(Ink.FAINT, reading.location().map(Words::place).orElse("")).end();
    }
    finding
        .witness()
        .counterexample()
        .ifPresent(
            c -> {
              lines.at(indent + 2).wrap(c.summary()).end();
              c.run()
                  .ifPresent(
                      run ->
                          run.steps()
                              .subList(Math.max(0, run.steps().size() - 12), run.steps().size())
                              .forEach(
                                  step ->
                                      lines
                                          .at(indent + 4)
                                          .add(step.time().map(ValueText::time).orElse("-"))
                                          .at(indent + 14)
                                          .wrap(
                                              step.facts().stream()
                                                  .map(Facts::describe)
                                                  .collect(joining("; ")))
                                          .end()));
            });
  }
}
