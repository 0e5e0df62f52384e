package dev.proviso.report.html;

import static j2html.TagCreator.a;
import static j2html.TagCreator.code;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.input;
import static j2html.TagCreator.label;
import static j2html.TagCreator.li;
import static j2html.TagCreator.nav;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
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
import static j2html.TagCreator.ul;
import static java.util.stream.Collectors.joining;

import dev.proviso.analyses.RunResult;
import dev.proviso.logic.check.PropertyTypes;
import dev.proviso.logic.type.ValueText;
import dev.proviso.report.AnalysisReport;
import dev.proviso.report.Judgement;
import dev.proviso.report.Report;
import dev.proviso.report.Words;
import dev.proviso.verifier.Status;
import j2html.tags.DomContent;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A report as one web page. */
public final class HtmlReport {
  private static final int GRAPH_NODES = 100;
  private static final int GRAPH_EDGES = 300;
  private static final int OUTPUTS_SHOWN = 200;

  private final Report report;
  private final ClauseView clauses = new ClauseView();
  private final List<AnalysisGraph.Node> nodes = new ArrayList<>();
  private final Map<String, List<RunResult.Output>> outputs;

  private HtmlReport(Report report) {
    this.report = report;
    report
        .analyses()
        .forEach(analysis -> nodes.add(node(analysis, "analysis-" + (nodes.size() + 1))));
    this.outputs =
        report.run().map(RunResult::outputs).orElse(List.of()).stream()
            .collect(Collectors.groupingBy(RunResult.Output::analysis));
  }

  public static void write(Writer out, Report report) throws IOException {
    var page = new HtmlReport(report);
    Page.write(
        out,
        Words.headline(report.status()) + ": " + report.root(),
        page.heading(),
        page.content());
  }

  /** An analysis takes the colour of its worst clause, or of the way that its run ended. */
  private static AnalysisGraph.Node node(AnalysisReport analysis, String anchor) {
    Optional<Judgement> worst = analysis.worst();
    Optional<RunResult.Ending> ending =
        analysis
            .step()
            .map(RunResult.Step::ending)
            .filter(
                end ->
                    worst.isEmpty() || (!end.finished() && worst.get().status() != Status.FAILED));
    return ending
        .map(
            end ->
                new AnalysisGraph.Node(analysis, anchor, end.word(), ClauseView.tone(end.status())))
        .or(
            () ->
                worst.map(
                    verdict ->
                        new AnalysisGraph.Node(
                            analysis, anchor, verdict.standing().word(), ClauseView.tone(verdict))))
        .orElse(new AnalysisGraph.Node(analysis, anchor, "no clauses", "plain"));
  }

  private DomContent heading() {
    return each(
        p(report.run().isPresent() ? "proviso run" : "proviso check").withClass("faint"),
        h1(report.root()),
        p(
                ClauseView.badge(Words.headline(report.status()), ClauseView.tone(report.status())),
                text(" " + report.tally()))
            .withClass("tally"),
        each(report.destination().stream().map(destination -> p(destination))),
        iff(
            report.check().survey(),
            p(
                "No contract is selected, so this is a survey: each built-in contract was checked on its own.")));
  }

  private DomContent content() {
    return each(
        overview(),
        div(
                label("Filter").withFor("filter"),
                input()
                    .withId("filter")
                    .withType("search")
                    .withPlaceholder("a component, clause or verdict (press /)"),
                span().withId("matches").withClass("faint").attr("role", "status"))
            .withClass("tools"),
        each(nodes, this::analysis),
        each(report.sketch().stream().map(SketchView::of)),
        aside(
            "Stale waivers and baseline entries",
            report.stale().stream()
                .map(stale -> li(text(stale.describe() + " "), ClauseView.place(stale.location())))
                .toList()),
        aside(
            "Left out of the survey",
            report.check().leftOut().entrySet().stream()
                .map(e -> li(Words.leftOut(e.getKey(), e.getValue())))
                .toList()));
  }

  /** Without dependencies there is nothing to lay out, and too many cannot be read. */
  private DomContent overview() {
    int edges = report.check().plan().dependencies().size();
    if (edges > 0 && edges <= GRAPH_EDGES && nodes.size() <= GRAPH_NODES) {
      return AnalysisGraph.of(nodes);
    }
    return nav(each(
            nodes,
            node ->
                a(strong(node.analysis().name()), span(node.word()))
                    .withHref("#" + node.anchor())
                    .withClass(node.tone())))
        .withClass("tiles")
        .attr("aria-label", "Analyses");
  }

  private DomContent analysis(AnalysisGraph.Node node) {
    AnalysisReport analysis = node.analysis();
    String description = analysis.contract().source().description();
    return section(
            h2(analysis.name()),
            iff(!description.isEmpty(), p(description)),
            iff(
                !analysis.after().isEmpty(),
                p(Words.capitalized(
                            analysis.after().stream().map(Words::dependency).collect(joining("; ")))
                        + ".")
                    .withClass("faint")),
            each(analysis.step().stream().map(HtmlReport::step)),
            each(analysis.clauses(), clauses::of),
            each(
                analysis.trusts(),
                trust ->
                    div(
                            ClauseView.badge("on trust", "plain"),
                            span(strong(trust.name()), text(" " + trust.statement())))
                        .withClass("line")),
            outputs(outputs.getOrDefault(analysis.name(), List.of())))
        .withId(node.anchor())
        .withTabindex(-1)
        .withClass("analysis " + node.tone());
  }

  private static DomContent step(RunResult.Step step) {
    return div(
            ClauseView.badge(step.ending().word(), ClauseView.tone(step.ending().status())),
            div(
                text(step.summary()),
                each(step.details(), detail -> div(detail).withClass("faint"))))
        .withClass("line");
  }

  private static DomContent outputs(List<RunResult.Output> values) {
    if (values.isEmpty()) {
      return each();
    }
    Stream<DomContent> rows =
        values.stream()
            .limit(OUTPUTS_SHOWN)
            .map(
                output ->
                    tr(
                        td(code(output.element().path())),
                        td(code(output.property().name())),
                        td(
                            code(
                                ValueText.of(
                                    output.value(), PropertyTypes.declared(output.property()))))));
    return details(
            summary(
                Words.count(values.size(), "output")
                    + (values.size() > OUTPUTS_SHOWN
                        ? ", of which " + OUTPUTS_SHOWN + " are listed"
                        : "")),
            div(table(thead(tr(th("Component"), th("Property"), th("Value"))), tbody().with(rows)))
                .withClass("scroll"))
        .withClass("outputs");
  }

  private static DomContent aside(String heading, List<? extends DomContent> items) {
    return items.isEmpty() ? each() : section(h2(heading), ul().with(items));
  }
}
