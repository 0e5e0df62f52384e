package dev.proviso.report.html;

import static j2html.TagCreator.code;
import static j2html.TagCreator.dd;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.dl;
import static j2html.TagCreator.dt;
import static j2html.TagCreator.each;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.li;
import static j2html.TagCreator.ol;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.strong;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.verdict.Counterexample;
import dev.proviso.logic.verdict.Reading;
import dev.proviso.logic.verdict.Witness;
import dev.proviso.report.ClauseReport;
import dev.proviso.report.Finding;
import dev.proviso.report.Judgement;
import dev.proviso.report.Paraphrase;
import dev.proviso.report.Standing;
import dev.proviso.report.Words;
import dev.proviso.verifier.Status;
import dev.proviso.verifier.decide.Reasons;
import j2html.tags.DomContent;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A clause on the page: a line that opens into its formula and its findings. */
final class ClauseView {
  private static final int WITH_RUN = 10;
  private static final int WITH_VALUES = 100;
  private static final int LISTED = 20_000;
  private static final int VALUES_IN_LINE = 4;

  private final SourceLines sources = new SourceLines();

  static DomContent badge(String word, String tone) {
    return span(word).withClass("badge " + tone);
  }

  /** The class that colours a verdict. */
  static String tone(Judgement judgement) {
    return judgement.isWeakPass() ? "weak" : tone(judgement.status());
  }

  static String tone(Status status) {
    return Names.key(status.name());
  }

  DomContent of(ClauseReport result) {
    Judgement judgement = result.judgement();
    Clause clause = result.clause();
    String remark =
        judgement.standing() == Standing.VIOLATED
            ? judgement.culprits()
            : String.join("; ", judgement.remarks());
    return details(
            summary(
                badge(judgement.standing().word(), tone(judgement)),
                strong(result.label()),
                span(remark).withClass("faint")),
            dl(
                dt("Formula"),
                dd(code(clause.text())),
                entry("In words", Paraphrase.of(clause.formula()).orElse("")),
                entry("If false", clause.ifFalse()),
                entry(
                    "Note",
                    judgement.standing() == Standing.VIOLATED ? judgement.reason().orElse("") : ""),
                each(judgement.accepted(), line -> entry("Accepted", line)),
                dt("Stated at"),
                dd(place(clause.location()))),
            each(
                judgement.breakingOutput().stream()
                    .map(output -> finding(Words.breakingOutput(output), output, true, true))),
            findings(judgement))
        .withClass("clause")
        .withCondOpen(judgement.status() == Status.FAILED);
  }

  private static DomContent entry(String name, String text) {
    return text.isEmpty() ? each() : each(dt(name), dd(text));
  }

  private DomContent findings(Judgement judgement) {
    List<Finding> all = judgement.findings().stream().filter(finding -> !finding.isBare()).toList();
    if (all.isEmpty()) {
      return each();
    }
    Stream<DomContent> items =
        IntStream.range(0, Math.min(all.size(), LISTED))
            .mapToObj(
                i ->
                    li(
                        i < WITH_VALUES
                            ? finding(all.get(i).heading(), all.get(i), i == 0, i < WITH_RUN)
                            : brief(all.get(i))));
    String count =
        Words.count(all.size(), "finding")
            + (judgement.isComplete() ? "" : ", and there may be more")
            + (all.size() > LISTED
                ? "; the first " + LISTED + " are listed, and the JSON report has all"
                : "");
    return each(p(count).withClass("faint"), ol().withClass("findings").with(items));
  }

  private DomContent finding(String heading, Finding finding, boolean open, boolean withRun) {
    Witness witness = finding.witness();
    return details(
            summary(headline(heading, finding)),
            each(
                witness.counterexample().stream().map(example -> counterexample(example, withRun))),
            witness.values().isEmpty() ? each() : values(finding.values()))
        .withClass("finding")
        .withCondOpen(open);
  }

  /** One line, so that thousands of findings stay light. */
  private static DomContent brief(Finding finding) {
    List<String> values = finding.witness().values().stream().map(Words::value).toList();
    return div(headline(finding.heading(), finding), code(Reasons.few(values, VALUES_IN_LINE)))
        .withClass("brief");
  }

  private static DomContent headline(String heading, Finding finding) {
    return each(
        span(heading),
        each(finding.excuse().stream().map(excuse -> badge(excuse.describe(), "weak"))),
        each(finding.element().stream().map(element -> place(element.location()))));
  }

  private DomContent values(List<Reading> values) {
    return div(table(
            thead(tr(th("Name"), th("Value"), th("Source"))),
            tbody(
                each(
                    values,
                    value ->
                        tr(
                            td(code(value.subject())),
                            td(
                                code(value.value()).withClass("value"),
                                span(" " + Words.origin(value)).withClass("faint")),
                            td(each(value.location().stream().map(this::quoted))))))))
        .withClass("scroll");
  }

  private DomContent quoted(Location location) {
    return each(
        place(location),
        each(sources.at(location).stream().map(line -> code(line).withClass("source"))));
  }

  private static DomContent counterexample(Counterexample example, boolean withRun) {
    return each(
        iff(
            !example.summary().isEmpty(),
            p(
                text(example.summary() + " "),
                each(example.location().stream().map(ClauseView::place)))),
        each(
            example.run().stream()
                .map(
                    run ->
                        withRun
                            ? RunView.of(run)
                            : p("Runs are drawn for the first "
                                    + WITH_RUN
                                    + " findings; the JSON report has this one.")
                                .withClass("faint"))));
  }

  static DomContent place(Location location) {
    return span(Words.place(location)).withClass("place");
  }
}
