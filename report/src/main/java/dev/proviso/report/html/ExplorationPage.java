package dev.proviso.report.html;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import dev.proviso.report.Words;
import dev.proviso.report.explore.ExplorationReport;
import dev.proviso.simulation.explore.Design;
import dev.proviso.simulation.explore.Exploration;
import j2html.tags.DomContent;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.Stream;

/** An exploration as a web page: the plot, the front, and the other designs. */
public final class ExplorationPage {
  private static final int MAX_ROWS = 2000;

  private ExplorationPage() {}

  public static void write(Writer out, ExplorationReport report) throws IOException {
    Exploration found = report.found();
    List<String> summary = report.summary();
    Page.write(
        out,
        "Designs of " + report.root(),
        each(
            p("proviso explore").withClass("faint"),
            h1(report.root()),
            p(
                    ClauseView.badge(
                        Words.headline(found.status()), ClauseView.tone(found.status())),
                    text(" " + summary.get(0)))
                .withClass("tally"),
            p(String.join(" ", summary.subList(1, summary.size())))),
        each(
            section(
                h2("Pareto front"), FrontPlot.of(report), listing(report, found.front(), false)),
            section(h2("All designs"), listing(report, found.designs(), true))));
  }

  private static DomContent listing(
      ExplorationReport report, List<Design> designs, boolean withVerdicts) {
    if (designs.isEmpty()) {
      return p("No design passes.");
    }
    Stream<DomContent> rows =
        designs.stream()
            .limit(MAX_ROWS)
            .map(
                design ->
                    tr(
                        each(
                            report.cells(design, Design.Score::brief),
                            cell -> td(cell).withClass("figure")),
                        iff(
                            withVerdicts,
                            each(
                                td(
                                    ClauseView.badge(
                                        design.verdict(), ClauseView.tone(design.status()))),
                                td(design.reason())))));
    return each(
        div(table(
                thead(
                    tr(
                        each(report.headings(), name -> th(name)),
                        iff(withVerdicts, each(th("Verdict"), th("Why"))))),
                tbody().with(rows)))
            .withClass("scroll"),
        iff(
            designs.size() > MAX_ROWS,
            p("The first " + MAX_ROWS + " are listed; the CSV has all.").withClass("faint")));
  }
}
