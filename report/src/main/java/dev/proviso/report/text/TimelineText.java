package dev.proviso.report.text;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.proviso.logic.verdict.Run;
import dev.proviso.report.Timeline;
import dev.proviso.report.Words;
import dev.proviso.report.text.Lines.Ink;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A timeline as a table, with a picture of its last step where the domain draws one. */
final class TimelineText {
  private static final String SYMBOLS = ".#x+o*=%";
  private static final int WIDEST_GRID = 40;

  private final Lines lines;
  private final int indent;
  private final Timeline timeline;

  TimelineText(Lines lines, int indent, Timeline timeline) {
    this.lines = lines;
    this.indent = indent;
    this.timeline = timeline;
  }

  void write() {
    List<Timeline.Row> rows = timeline.rows();
    if (rows.isEmpty()) {
      return;
    }
    int[] starts = columnStarts();
    lines.end().at(indent).add("A run that breaks the clause:").end();
    if (!timeline.headings().isEmpty()) {
      cells(Ink.FAINT, timeline.headings(), starts).end();
    }
    for (Timeline.Row row : rows) {
      if (row.omitted() > 0) {
        lines
            .at(indent + 2)
            .add(Ink.FAINT, "... " + Words.count(row.omitted(), "step") + " ...")
            .end();
      }
      Ink ink = row.mark() == Timeline.Mark.NONE ? Ink.PLAIN : Ink.RED;
      lines.at(indent).add(ink, (row.mark() == Timeline.Mark.NONE ? "  " : "> ") + row.when());
      cells(ink, row.cells(), starts).at(starts[starts.length - 1]);
      event(row, ink);
    }
    timeline.ending().ifPresent(ending -> lines.at(indent).add(Ink.RED, "> " + ending).end());
    timeline.legend().forEach(entry -> lines.at(indent + 2).add(Ink.FAINT, entry).end());
    Timeline.Row last = rows.get(rows.size() - 1);
    last.grids().forEach(grid -> grid(grid, last.when()));
  }

  /** Words that do not fit beside the cells go below them. */
  private void event(Timeline.Row row, Ink ink) {
    if (!lines.fits(row.comment())) {
      lines.end().at(columnStarts()[0]);
    }
    if (lines.fits(row.comment()) || row.event().isEmpty() || row.mark() == Timeline.Mark.NONE) {
      lines.wrap(ink, row.comment()).end();
    } else {
      lines
          .wrap(ink, row.event() + ":")
          .end()
          .at(columnStarts()[0])
          .add(ink, row.mark().words())
          .end();
    }
  }

  private Lines cells(Ink ink, List<String> cells, int[] starts) {
    for (int i = 0; i < cells.size(); i++) {
      lines.at(starts[i]).add(ink, cells.get(i).isEmpty() ? "-" : cells.get(i));
    }
    return lines;
  }

  /** Where each column of cells begins, and then the comments. */
  private int[] columnStarts() {
    int[] starts = new int[timeline.headings().size() + 1];
    starts[0] = indent + 4 + Lines.widthOf(timeline.rows().stream().map(Timeline.Row::when));
    for (int i = 1; i < starts.length; i++) {
      int column = i - 1;
      Stream<String> cells = timeline.rows().stream().map(row -> row.cells().get(column));
      starts[i] =
          starts[column]
              + 2
              + Lines.widthOf(Stream.concat(Stream.of(timeline.headings().get(column)), cells));
    }
    return starts;
  }

  private void grid(Run.Grid grid, String when) {
    if (grid.legend().size() > SYMBOLS.length()
        || grid.columns() > WIDEST_GRID
        || grid.cells().size() > WIDEST_GRID * grid.columns()) {
      return;
    }
    String legend =
        IntStream.range(0, grid.legend().size())
            .mapToObj(i -> SYMBOLS.charAt(i) + " " + grid.legend().get(i))
            .collect(joining("   "));
    lines
        .end()
        .at(indent)
        .add(grid.scope().path() + " at " + when + ":")
        .at(0)
        .add(Ink.FAINT, legend)
        .end();
    for (List<Integer> row : Lists.partition(grid.cells(), grid.columns())) {
      lines
          .at(indent + 2)
          .add(row.stream().map(state -> SYMBOLS.substring(state, state + 1)).collect(joining(" ")))
          .end();
    }
  }
}
