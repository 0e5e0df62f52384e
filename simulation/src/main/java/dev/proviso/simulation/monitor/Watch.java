package dev.proviso.simulation.monitor;

import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.verdict.Counterexample;
import dev.proviso.simulation.sketch.Sketcher;
import dev.proviso.simulation.trace.Channel;
import dev.proviso.simulation.trace.Times;
import dev.proviso.simulation.trace.Trace;
import dev.proviso.simulation.trace.TraceListener;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;

/** One pass over a trace: hands each row to the monitors that follow its name. */
final class Watch implements TraceListener {
  private static final int MAX_SUGGESTIONS = 10_000;

  private record Alarm(long time, Pairs monitor) {}

  private final Trace trace;
  private final long skew;
  private final Audience audience;
  private final Optional<Sketcher> sketcher;
  private final Map<String, Series> events = new HashMap<>();
  private final Map<String, Series> signals = new HashMap<>();
  private final List<Monitor> monitors = new ArrayList<>();
  private final Set<String> namesSeen = new LinkedHashSet<>();

  private final PriorityQueue<Alarm> alarms =
      new PriorityQueue<>(Comparator.comparingLong(Alarm::time));
  private long nextAlarm = Long.MAX_VALUE;

  Watch(Trace trace, long skew, Audience audience) {
    this.trace = trace;
    this.skew = skew;
    this.audience = audience;
    sketcher = audience.gallery().map(gallery -> new Sketcher(trace));
  }

  void add(Monitor monitor) {
    monitors.add(monitor);
    sketcher.ifPresent(drawing -> monitor.names().forEach(drawing::mention));
  }

  void drawLimit(String signal, double limit) {
    sketcher.ifPresent(drawing -> drawing.limit(signal, limit));
  }

  void showSketch() {
    audience.gallery().ifPresent(gallery -> gallery.accept(sketcher.orElseThrow().sketch()));
  }

  long skew() {
    return skew;
  }

  Series event(String name) {
    return events.computeIfAbsent(Names.key(name), key -> new Series(name, false));
  }

  Series signal(String name) {
    return signals.computeIfAbsent(Names.key(name), key -> new Series(name, true));
  }

  Optional<Location> locate(long place) {
    return trace.locate(place);
  }

  String stamp(long time) {
    return Times.stamp(trace.originSeconds(), time);
  }

  /** Calls the monitor once the trace is past this time. */
  void wakeAfter(long time, Pairs monitor) {
    alarms.add(new Alarm(time, monitor));
    nextAlarm = Math.min(nextAlarm, time);
  }

  void announce(Monitor monitor, Counterexample found, long time) {
    audience.violation(monitor.call(), found);
    sketcher.ifPresent(drawing -> drawing.violation(monitor.names(), time, found.summary()));
  }

  String absence(Series series) {
    boolean named = namesSeen.contains(Names.key(series.name()));
    return (series.isSignal() ? "the signal " : "the event ")
        + series.name()
        + (series.isSignal() ? " has no value in the trace" : " never occurs in the trace")
        + (named ? "" : Names.didYouMean(series.name(), namesSeen));
  }

  @Override
  public Channel channel(String name) {
    String key = Names.key(name);
    if (namesSeen.size() < MAX_SUGGESTIONS) {
      namesSeen.add(key);
    }
    if (trace.declaresNames() && events.containsKey(key)) {
      events.get(key).declare();
    }
    return Objects.<Channel>requireNonNullElse(events.get(key), Channel.IGNORED)
        .andThen(Objects.<Channel>requireNonNullElse(signals.get(key), Channel.IGNORED))
        .andThen(sketcher.map(drawing -> drawing.channel(name)).orElse(Channel.IGNORED));
  }

  @Override
  public boolean needsValues(String name) {
    return signals.containsKey(Names.key(name));
  }

  @Override
  public void advance(long time) {
    if (sketcher.isPresent()) {
      sketcher.get().advance(time);
    }
    while (nextAlarm < time) {
      Alarm due = alarms.remove();
      nextAlarm = alarms.isEmpty() ? Long.MAX_VALUE : alarms.element().time();
      due.monitor().wake(time);
    }
  }

  @Override
  public void end(long time) {
    monitors.forEach(monitor -> monitor.end(time));
    sketcher.ifPresent(drawing -> drawing.end(time));
  }
}
