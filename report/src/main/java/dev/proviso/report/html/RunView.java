package dev.proviso.report.html;

import static j2html.TagCreator.br;
import static j2html.TagCreator.code;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.figcaption;
import static j2html.TagCreator.figure;
import static j2html.TagCreator.h4;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.p;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import dev.proviso.aadl.model.Element;
import dev.proviso.logic.term.RuntimeFunction;
import dev.proviso.logic.type.ValueText;
import dev.proviso.logic.verdict.Run;
import dev.proviso.report.Timeline;
import dev.proviso.report.Words;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.sosy_lab.common.rationals.Rational;

/** A run that breaks a clause: as a Gantt chart or as grids of cells, and as a table. */
final class RunView {
  private static final int CHARTED_STEPS = 150;
  private static final int CHARTED_LANES = 24;
  private static final int MAX_CELLS = 2500;
  private static final int CELL_COLOURS = 5;

  private RunView() {}

  static DomContent of(Run run) {
    Timeline timeline = Timeline.of(run);
    if (timeline.rows().isEmpty()) {
      return each();
    }
    List<Timeline.Row> pictured =
        timeline.rows().stream().filter(row -> !row.grids().isEmpty()).toList();
    return div(
            h4("A run that breaks the clause"),
            pictured.isEmpty() ? gantt(run) : grids(pictured),
            steps(timeline))
        .withClass("run");
  }

  private static DomContent gantt(Run run) {
    int size = run.steps().size();
    int first = Math.max(0, size - CHARTED_STEPS);
    double[] times = new double[size - first + 1];
    var states = new ArrayList<Map<Element, RuntimeFunction>>();
    boolean timed = run.steps().get(first).time().isPresent();
    boolean loose = false;
    for (int i = first; i < size; i++) {
      Run.Step step = run.steps().get(i);
      times[i - first] = step.time().map(Rational::doubleValue).orElse(i + 1.0);
      loose |= step.latest().isPresent() && !step.latest().equals(step.time());
      states.add(Timeline.laneStates(run, step));
    }
    // The last step has no end, so it is drawn as a stub.
    double last = times[states.size() - 1];
    times[states.size()] = last + (timed && last > times[0] ? (last - times[0]) / 20 : 1);
    Set<Element> involved = run.involved();
    Set<Element> active =
        states.stream().flatMap(step -> step.keySet().stream()).collect(Collectors.toSet());
    List<Element> lanes =
        run.lanes().stream()
            .map(Run.Lane::element)
            .filter(lane -> involved.contains(lane) || active.contains(lane))
            .sorted(Comparator.comparing(lane -> !involved.contains(lane)))
            .toList();
    if (active.isEmpty()) {
      return each();
    }
    int marked = run.loopStart().orElse(size - 1) - first;
    Timeline.Mark mark =
        run.loopStart().isPresent() ? Timeline.Mark.LOOP_STARTS : Timeline.Mark.BREAKS;
    boolean instant = timed && last <= times[0];
    var chart =
        new GanttChart(
            lanes.stream()
                .limit(CHARTED_LANES)
                .map(
                    lane ->
                        new GanttChart.Lane(
                            lane.path(), involved.contains(lane), bars(run, lane, states, times)))
                .toList(),
            run.laneStates().stream().map(RuntimeFunction::name).toList(),
            GanttChart.axis(times[0], times[states.size()]),
            tick -> instant && tick.doubleValue() > last ? "" : tickLabel(tick, timed),
            marked < 0 ? List.of() : List.of(new GanttChart.Marker(times[marked], mark.words())));
    var notes = new ArrayList<String>();
    if (first > 0) {
      notes.add("The last " + CHARTED_STEPS + " of " + size + " steps are drawn.");
    }
    if (lanes.size() > CHARTED_LANES) {
      notes.add(CHARTED_LANES + " of " + lanes.size() + " lanes are drawn.");
    }
    if (loose) {
      notes.add("Each step is drawn at its earliest time.");
    }
    return each(
        chart.draw("A Gantt chart of the run; the table below gives its main steps"),
        iff(!notes.isEmpty(), p(String.join(" ", notes)).withClass("faint")));
  }

  private static String tickLabel(BigDecimal tick, boolean timed) {
    Rational value = Rational.ofBigDecimal(tick.setScale(Math.max(0, tick.scale())));
    return timed ? ValueText.time(value) : value.isIntegral() ? "step " + value : "";
  }

  /** Steps that follow each other in one state make one bar. */
  private static List<GanttChart.Bar> bars(
      Run run, Element lane, List<Map<Element, RuntimeFunction>> states, double[] times) {
    var bars = new ArrayList<GanttChart.Bar>();
    int from = 0;
    for (int to = 1; to <= states.size(); to++) {
      RuntimeFunction state = states.get(from).get(lane);
      if (to == states.size() || !Objects.equals(state, states.get(to).get(lane))) {
        if (state != null) {
          bars.add(
              new GanttChart.Bar(
                  times[from],
                  times[to],
                  run.laneStates().indexOf(state),
                  state.describe(List.of(lane.path()))));
        }
        from = to;
      }
    }
    return bars;
  }

  private static DomContent grids(List<Timeline.Row> rows) {
    ContainerTag<?> pictures = div().withClass("grids");
    for (Timeline.Row row : rows) {
      for (Run.Grid grid : row.grids()) {
        if (grid.cells().size() <= MAX_CELLS) {
          String caption = grid.scope().path() + ", " + row.when();
          pictures.with(
              figure(grid(grid, caption), figcaption(text(caption), br(), text(row.mark().words())))
                  .withCondClass(row.mark() != Timeline.Mark.NONE, "marked"));
        }
      }
    }
    return div(pictures, Svg.legend(rows.get(0).grids().get(0).legend(), RunView::cellStyle))
        .withClass("chart");
  }

  private static DomContent grid(Run.Grid grid, String caption) {
    int columns = grid.columns();
    double size = Math.max(6, Math.min(30, 300 / columns));
    ContainerTag<?> picture =
        Svg.picture(
            columns * size,
            Math.ceil((double) grid.cells().size() / columns) * size,
            "The cells of " + caption);
    for (int cell = 0; cell < grid.cells().size(); cell++) {
      int state = grid.cells().get(cell);
      int row = cell / columns;
      double x = (cell % columns) * size;
      picture.with(
          Svg.rect("cell " + cellStyle(state), x + 1, row * size + 1, size - 2, size - 2)
              .with(Svg.tooltip("cell " + cell + ": " + grid.legend().get(state))));
      if (size >= 24) {
        picture.with(
            Svg.label(
                "middle on-" + cellStyle(state),
                x + size / 2,
                (row + 0.5) * size,
                String.valueOf(cell)));
      }
    }
    return picture;
  }

  private static String cellStyle(int state) {
    return "cell-" + state % CELL_COLOURS;
  }

  private static DomContent steps(Timeline timeline) {
    int columns = timeline.headings().size() + 2;
    ContainerTag<?> rows = tbody();
    for (Timeline.Row row : timeline.rows()) {
      if (row.omitted() > 0) {
        rows.with(
            tr(td("… " + Words.count(row.omitted(), "step") + " …").attr("colspan", columns))
                .withClass("faint"));
      }
      rows.with(
          tr(td(row.when()), each(row.cells(), cell -> td(code(cell))), td(row.comment()))
              .withCondClass(row.mark() != Timeline.Mark.NONE, "marked"));
    }
    timeline
        .ending()
        .ifPresent(
            ending -> rows.with(tr(td(ending).attr("colspan", columns)).withClass("marked")));
    return each(
        div(table(
                thead(
                    tr(
                        th("When"),
                        each(timeline.headings(), heading -> th(heading)),
                        th("What happens"))),
                rows))
            .withClass("scroll"),
        each(timeline.legend(), entry -> div(entry).withClass("faint")));
  }
}
