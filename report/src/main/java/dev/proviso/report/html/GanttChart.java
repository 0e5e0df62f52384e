package dev.proviso.report.html;

import static j2html.TagCreator.figure;
import static j2html.TagCreator.tag;

import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;

/**
 * Lanes of bars over time.
 *
 * @param states the names of the bars' states, the most alarming first and the quietest last
 * @param time from {@link #axis}; a chart of {@link #WIDTH} on the same axis lines up with this one
 * @param tickLabel words for a value of the axis
 */
public record GanttChart(
    List<Lane> lanes,
    List<String> states,
    Axis time,
    Function<BigDecimal, String> tickLabel,
    List<Marker> markers) {
  public static final double WIDTH = 980;
  private static final double LEFT = 200;
  private static final double RIGHT_MARGIN = 30;
  private static final double TOP = 26;
  private static final double LANE_HEIGHT = 26;
  private static final int NAME_LENGTH = 26;
  static final int TICKS = 9;
  private static final int COLOURS = 5;

  /** A row of the chart. A stressed one has its name in bold. */
  public record Lane(String name, boolean stressed, List<Bar> bars) {}

  /** A stretch of time in the state with this index. */
  public record Bar(double from, double to, int state, String tooltip) {}

  /** A line across all lanes. */
  public record Marker(double time, String words) {}

  public static Axis axis(double from, double to) {
    return new Axis(
        from, to > from ? to : from + Math.max(1, Math.ulp(from)), LEFT, WIDTH - RIGHT_MARGIN);
  }

  /** {@code description} is for screen readers. */
  public DomContent draw(String description) {
    double bottom = TOP + lanes.size() * LANE_HEIGHT;
    ContainerTag<?> picture = Svg.picture(WIDTH, bottom + 24, description);
    for (BigDecimal tick : time.ticks(TICKS)) {
      double x = time.pixel(tick.doubleValue());
      picture.with(
          Svg.line("rule", x, TOP, x, bottom + 3),
          Svg.label("middle faint", x, bottom + 14, tickLabel.apply(tick)));
    }
    for (int i = 0; i < lanes.size(); i++) {
      picture.with(lane(lanes.get(i), TOP + (i + 0.5) * LANE_HEIGHT));
    }
    for (Marker marker : markers) {
      double x = time.pixel(marker.time());
      boolean toLeft = x > WIDTH / 2;
      picture.with(
          Svg.line("marker", x, 2, x, bottom),
          Svg.label(toLeft ? "alarm end" : "alarm", x + (toLeft ? -6 : 6), 10, marker.words()));
    }
    return figure(picture, Svg.legend(states, this::style)).withClass("chart gantt");
  }

  private DomContent lane(Lane lane, double middle) {
    ContainerTag<?> group =
        tag("g")
            .with(
                Svg.line(
                    "rule", LEFT, middle + LANE_HEIGHT / 2, time.end(), middle + LANE_HEIGHT / 2),
                Svg.label(
                        lane.stressed() ? "end strong" : "end",
                        LEFT - 8,
                        middle,
                        Svg.shortened(lane.name(), NAME_LENGTH))
                    .with(Svg.tooltip(lane.name())));
    for (Bar bar : lane.bars()) {
      // Height tells the states apart for those who cannot by colour.
      double height = Math.min(22, 7 + 9 * loudness(bar.state()));
      double left = time.pixel(bar.from());
      group.with(
          Svg.rect(
                  style(bar.state()),
                  left,
                  middle - height / 2,
                  Math.max(1.5, time.pixel(bar.to()) - left),
                  height)
              .with(Svg.tooltip(bar.tooltip())));
    }
    return group;
  }

  private int loudness(int state) {
    return states.size() == 1 ? 1 : states.size() - 1 - state;
  }

  private String style(int state) {
    return "state-" + loudness(state) % COLOURS;
  }
}
