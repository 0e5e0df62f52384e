package dev.proviso.simulation.monitor;

import static java.util.stream.Collectors.joining;

import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.term.RuntimeFunction;
import dev.proviso.logic.verdict.Outcome;
import dev.proviso.simulation.trace.NoRunException;
import dev.proviso.simulation.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Decides calls of the timing domain's functions, in one pass over a trace. */
public final class TraceMonitor {
  private static final String DOMAIN = "timing";

  private final Trace trace;
  private final long skew;
  private final Audience audience;

  /** Each stamp may be up to {@code skew} picoseconds from its true time. */
  public TraceMonitor(Trace trace, long skew, Audience audience) {
    this.trace = trace;
    this.skew = skew;
    this.audience = audience;
  }

  /** One outcome for each call, in order. */
  public List<Outcome> check(List<Sym.Call> calls) {
    var watch = new Watch(trace, skew, audience);
    List<Optional<Monitor>> monitors = calls.stream().map(call -> monitor(watch, call)).toList();
    monitors.forEach(monitor -> monitor.ifPresent(watch::add));
    Optional<String> cutShort = play(watch);
    watch.showSketch();
    var outcomes = new ArrayList<Outcome>();
    for (int i = 0; i < calls.size(); i++) {
      String name = calls.get(i).function().name();
      outcomes.add(
          monitors
              .get(i)
              .map(monitor -> monitor.outcome(cutShort))
              .orElse(new Outcome.Undecided("no monitor knows the trace function " + name)));
    }
    return outcomes;
  }

  private Optional<String> play(Watch watch) {
    try {
      trace.play(watch);
      return Optional.empty();
    } catch (NoRunException stopped) {
      return Optional.of("the simulation stopped early: " + stopped.reason());
    }
  }

  private static Optional<Monitor> monitor(Watch watch, Sym.Call call) {
    RuntimeFunction function = call.function();
    String sorts = function.parameters().stream().map(p -> p.sort().name()).collect(joining(", "));
    String signature = function.domain().equals(DOMAIN) ? function.name() + "(" + sorts + ")" : "";
    return Optional.ofNullable(
        switch (signature) {
          case "Within(string, string, time)" -> new Within(watch, call);
          case "Precedes(string, string)" -> new Precedes(watch, call);
          case "Periodic(string, time, time)", "Sporadic(string, time)" -> new Gaps(watch, call);
          case "Continues(string, time)" -> new Continues(watch, call);
          case "LongestDelay(string, string)" -> new LongestDelay(watch, call);
          case "AtMost(string, real)" -> new Bound(watch, call, true);
          case "AtLeast(string, real)" -> new Bound(watch, call, false);
          case "Highest(string)", "Lowest(string)", "Last(string)", "Mean(string)", "Rms(string)" ->
              new Statistic(
                  watch, call, Statistic.Kind.valueOf(function.name().toUpperCase(Locale.ROOT)));
          default -> null;
        });
  }
}
