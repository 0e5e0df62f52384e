package dev.proviso.simulation.monitor;

import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.Location;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.verdict.Counterexample;
import dev.proviso.logic.verdict.Outcome;
import dev.proviso.simulation.trace.Channel;
import dev.proviso.simulation.trace.Times;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.rationals.Rational;

/** Follows one call of a trace function. */
abstract class Monitor {
  final Watch watch;
  private final Sym.Call call;
  private final List<Series> series = new ArrayList<>();
  private @Nullable Counterexample violation;
  private @Nullable String doubt;

  Monitor(Watch watch, Sym.Call call) {
    this.watch = watch;
    this.call = call;
  }

  /** The trace is over. */
  void end(long time) {}

  /** What the whole trace comes to, given that its names occur and nothing broke the call. */
  Outcome conclusion() {
    return doubt == null ? new Outcome.Proved() : new Outcome.Undecided(doubt);
  }

  /** With {@code cutShort}, the reason why the trace stopped, only a violation counts. */
  final Outcome outcome(Optional<String> cutShort) {
    Optional<Counterexample> found = violation();
    if (found.isPresent()) {
      return new Outcome.Refuted(found.get());
    }
    return cutShort
        .or(() -> series.stream().filter(s -> !s.occurred()).findFirst().map(watch::absence))
        .or(() -> Optional.ofNullable(violation).map(Counterexample::summary))
        .<Outcome>map(Outcome.Undecided::new)
        .orElseGet(this::conclusion);
  }

  /**
   * A name that never occurs may be misspelt, so nothing is violated until all have. A number is
   * never false: a broken one has no value.
   */
  final Optional<Counterexample> violation() {
    return Optional.ofNullable(violation)
        .filter(
            v -> call.function().type() == Type.BOOL && series.stream().allMatch(Series::isReal));
  }

  final Sym.Call call() {
    return call;
  }

  final boolean isBroken() {
    return violation != null;
  }

  final boolean isDoubted() {
    return doubt != null;
  }

  final List<String> names() {
    return series.stream().map(Series::name).toList();
  }

  /** From this time on, the call is false. */
  final void refute(String summary, long time, long place) {
    if (violation != null) {
      return;
    }
    violation = new Counterexample(summary, watch.locate(place), Optional.empty());
    Runnable announce = () -> violation().ifPresent(found -> watch.announce(this, found, time));
    series.stream().filter(s -> !s.isReal()).distinct().forEach(s -> s.onFirst(announce));
    announce.run();
  }

  /** Some of the possible true times break the call. */
  final void doubt(String summary, long place) {
    if (doubt == null) {
      doubt =
          "%s%s; with a skew of %s that may or may not break %s"
              .formatted(
                  watch.locate(place).map(at -> at.file() + ":" + at.line() + ": ").orElse(""),
                  summary,
                  Times.length(watch.skew()),
                  call.function().name());
    }
  }

  static Outcome measured(Rational value, String note, Optional<Location> location) {
    return new Outcome.Measured(
        new Value.Num(value), new Counterexample(note, location, Optional.empty()));
  }

  /** Listens to the event that this argument names. */
  final String follow(int argument, Channel channel) {
    return follow(watch.event(text(argument)), argument, channel);
  }

  /** Listens to the values of the signal that this argument names. */
  final String followValues(int argument, Channel channel) {
    return follow(watch.signal(text(argument)), argument, channel);
  }

  final Rational number(int argument) {
    return ((Value.Num) call.arguments().get(argument)).value();
  }

  final String text(int argument) {
    return ((Value.Text) call.arguments().get(argument)).value();
  }

  /** As in "act #3 at 0.05 s". */
  final String occurrence(String event, long number, long time) {
    return event + " #" + number + " at " + watch.stamp(time);
  }

  private String follow(Series followed, int argument, Channel channel) {
    series.add(followed);
    followed.add(channel);
    return text(argument);
  }
}
