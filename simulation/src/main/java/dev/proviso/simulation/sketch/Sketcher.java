package dev.proviso.simulation.sketch;

import dev.proviso.aadl.source.Names;
import dev.proviso.simulation.run.Event;
import dev.proviso.simulation.sketch.Sketch.Bar;
import dev.proviso.simulation.sketch.Sketch.Point;
import dev.proviso.simulation.trace.Channel;
import dev.proviso.simulation.trace.Trace;
import dev.proviso.simulation.trace.TraceListener;
import dev.proviso.simulation.trace.TraceWriter;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Listens to a trace, and keeps enough of it for a picture. */
public final class Sketcher implements TraceListener {
  private static final int MAX_CURVES = 16;
  private static final int MAX_LANES = 40;

  /** More are followed than drawn, since any of them may turn out to have a violation. */
  private static final int MAX_TRACKS = 500;

  private static final int CLOSE_UP_STROKES = 1200;
  private static final int STROKES_AFTER_VIOLATION = 400;

  private record Stroke(Track track, long time, Consumer<Strokes> draw) {}

  private final Trace trace;
  private final Map<String, Track> tracks = new LinkedHashMap<>();
  private final Deque<Stroke> recent = new ArrayDeque<>();
  private Optional<Sketch.Violation> violation = Optional.empty();
  private @Nullable CloseUp closeUp;
  private long untilCloseUp = CLOSE_UP_STROKES;
  private long start = Long.MAX_VALUE;
  private long end;
  private boolean leftOut;

  private record CloseUp(long from, long to, Map<Track, Strokes> strokes) {}

  public Sketcher(Trace trace) {
    this.trace = trace;
  }

  /** A run by itself, with no clauses. */
  public static Sketch of(Trace trace) {
    var sketcher = new Sketcher(trace);
    trace.play(sketcher);
    return sketcher.sketch();
  }

  /** A clause names this event or signal, so it goes before those that none names. */
  public void mention(String name) {
    track(name).ifPresent(track -> track.mentioned = true);
  }

  public void limit(String signal, double limit) {
    track(signal).ifPresent(track -> track.limits.add(limit));
  }

  /** A predicate on these events or signals is false. */
  public void violation(List<String> names, long time, String summary) {
    names.forEach(name -> track(name).ifPresent(track -> track.violated = true));
    if (violation.isEmpty()) {
      violation = Optional.of(new Sketch.Violation(time, summary));
      untilCloseUp = STROKES_AFTER_VIOLATION;
    }
  }

  @Override
  public Channel channel(String name) {
    Optional<Event> event = Event.named(name);
    return (name.equalsIgnoreCase(TraceWriter.END) ? Optional.<Track>empty() : track(name))
        .<Channel>map(track -> (time, value, place) -> track.hear(event, time, value))
        .orElse(Channel.IGNORED);
  }

  /** A column of a log that no clause names need not hold numbers. */
  @Override
  public boolean needsValues(String name) {
    return false;
  }

  @Override
  public void advance(long time) {
    end = time;
  }

  @Override
  public void end(long time) {
    end = time;
  }

  /** Of all that has been heard. */
  public Sketch sketch() {
    if (untilCloseUp > 0 && !recent.isEmpty()) {
      takeCloseUp(end);
    }
    var all = new HashMap<Track, Strokes>();
    for (Track track : tracks.values()) {
      track.jobs.open(end).forEach(track.strokes::add);
      all.put(track, track.strokes);
    }
    List<Track> curves = chosen(track -> track.lastPoint != null, MAX_CURVES);
    List<Track> lanes = chosen(track -> !track.strokes.bars().isEmpty(), MAX_LANES);
    long from = Math.min(start, end);
    return new Sketch(
        trace.describe(),
        trace.originSeconds(),
        view(from, end, curves, lanes, all),
        Optional.ofNullable(closeUp)
            .filter(c -> c.to > c.from && c.to - c.from < (end - from) / 2)
            .map(c -> view(c.from, c.to, curves, lanes, c.strokes)),
        violation,
        leftOut);
  }

  private Optional<Track> track(String name) {
    String owner = Event.named(name).isPresent() ? name.substring(0, name.lastIndexOf('.')) : name;
    if (tracks.size() >= MAX_TRACKS && !tracks.containsKey(Names.key(owner))) {
      leftOut = true;
      return Optional.empty();
    }
    return Optional.of(tracks.computeIfAbsent(Names.key(owner), key -> new Track(owner)));
  }

  private List<Track> chosen(Predicate<Track> kind, int most) {
    List<Track> all = tracks.values().stream().filter(kind).toList();
    leftOut |= all.size() > most;
    Set<Track> first =
        all.stream()
            .sorted(Comparator.comparingInt(track -> track.violated ? 0 : track.mentioned ? 1 : 2))
            .limit(most)
            .collect(Collectors.toSet());
    return all.stream().filter(first::contains).toList();
  }

  private static Sketch.View view(
      long from, long to, List<Track> curves, List<Track> lanes, Map<Track, Strokes> strokes) {
    Function<Track, Strokes> of = track -> strokes.getOrDefault(track, new Strokes());
    return new Sketch.View(
        from,
        to,
        curves.stream()
            .map(t -> new Sketch.Curve(t.name, of.apply(t).points(), List.copyOf(t.limits)))
            .filter(curve -> !curve.points().isEmpty())
            .toList(),
        lanes.stream().map(t -> new Sketch.Lane(t.name, t.violated, of.apply(t).bars())).toList());
  }

  private void draw(Track track, long time, Consumer<Strokes> stroke) {
    stroke.accept(track.strokes);
    if (violation.isPresent() && untilCloseUp <= 0) {
      return;
    }
    recent.add(new Stroke(track, time, stroke));
    if (recent.size() > CLOSE_UP_STROKES) {
      recent.remove();
    }
    if (--untilCloseUp == 0) {
      takeCloseUp(time);
    }
  }

  /** A bar that began before the close-up reaches beyond its edge. */
  private void takeCloseUp(long now) {
    var strokes = new HashMap<Track, Strokes>();
    Function<Track, Strokes> of = track -> strokes.computeIfAbsent(track, key -> new Strokes());
    recent.forEach(stroke -> stroke.draw.accept(of.apply(stroke.track)));
    for (Track track : tracks.values()) {
      track.jobs.open(now).forEach(of.apply(track)::add);
      if (track.lastPoint != null && of.apply(track).points().isEmpty()) {
        of.apply(track).add(track.lastPoint);
      }
    }
    closeUp = new CloseUp(recent.element().time, now, strokes);
  }

  /** One signal, plain event, task or flow. */
  private final class Track {
    private final String name;
    private final Strokes strokes = new Strokes();
    private final Jobs jobs = new Jobs(this::add);
    private final Set<Double> limits = new TreeSet<>();
    private @Nullable Point lastPoint;
    private boolean mentioned;
    private boolean violated;

    Track(String name) {
      this.name = name;
    }

    void hear(Optional<Event> event, long time, double value) {
      start = Math.min(start, time);
      if (!Double.isNaN(value)) {
        var point = new Point(time, value);
        lastPoint = point;
        draw(this, time, into -> into.add(point));
      } else if (event.isPresent()) {
        jobs.hear(event.get(), time);
      } else {
        add(new Bar(time, time, Sketch.State.RUNNING));
      }
    }

    private void add(Bar bar) {
      draw(this, bar.to(), into -> into.add(bar));
    }
  }
}
