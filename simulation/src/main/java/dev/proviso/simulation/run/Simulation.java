package dev.proviso.simulation.run;

import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.logic.check.Vocabulary;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Situation;
import dev.proviso.simulation.loop.Loop;
import dev.proviso.simulation.setup.Demand;
import dev.proviso.simulation.setup.ModelReader;
import dev.proviso.simulation.setup.Scenario;
import dev.proviso.simulation.setup.Task;
import dev.proviso.simulation.setup.Wiring;
import dev.proviso.simulation.trace.NoRunException;
import dev.proviso.simulation.trace.Times;
import dev.proviso.simulation.trace.Trace;
import dev.proviso.simulation.trace.TraceListener;
import dev.proviso.verifier.Modes;
import dev.proviso.verifier.Workspace;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** A seeded run of a model. It is the same each time that it is played. */
public final class Simulation implements Trace {
  private static final long MAX_JOBS = 1_000_000_000;
  private static final int MOST_PERIODS = 100;
  private static final int LOGS_IN_A_PERIOD = 10;
  private static final int LOGS_IN_A_RUN = 1000;

  private final Scenario scenario;
  private final Loop loop;
  private final Wiring wiring;
  private final long length;
  private final long logEvery;

  /**
   * Reads all that the run needs from the model.
   *
   * @throws NoRunException if the model lacks a value, or has a feature that is not covered
   */
  public Simulation(Vocabulary vocabulary, Situation situation, Scenario scenario) {
    var evaluator = new Evaluator(situation);
    this.scenario = scenario;
    loop = new Loop(scenario, vocabulary.scope(), evaluator);
    wiring = Wiring.of(new ModelReader(vocabulary, evaluator), loop.controllers().keySet());
    requireSomethingToRun();
    length = scenario.length().orElseGet(this::usualLength);
    logEvery = scenario.logEvery().orElseGet(this::usualLogStep);
    double jobs = periods(task -> true).mapToDouble(period -> (double) length / period).sum();
    if (jobs + (loop.plantSignals().isEmpty() ? 0 : (double) length / logEvery) > MAX_JOBS) {
      throw new NoRunException(
          "a run of %s has more than the limit of a billion jobs and logged steps; shorten it"
              .formatted(Times.length(length)));
    }
  }

  /** Of the model as it stands, in these modes. */
  public static Simulation of(Workspace workspace, List<String> modes, Scenario scenario) {
    Model model = workspace.model();
    return new Simulation(
        workspace.vocabulary(), Situation.of(model).with(Modes.pick(model, modes)), scenario);
  }

  /** What the run leaves out. */
  public List<Diagnostic> warnings() {
    return wiring.warnings();
  }

  @Override
  public String describe() {
    return "a simulated run of "
        + Times.length(length)
        + ", with demand "
        + scenario.demand()
        + (scenario.demand() == Demand.RANDOM ? ", seed " + scenario.seed() : "");
  }

  @Override
  public boolean declaresNames() {
    return true;
  }

  @Override
  public void play(TraceListener listener) {
    var agenda = new Agenda(length);
    var random = new SplittableRandom(scenario.seed());
    var engine =
        new Engine(
            wiring, new Setting(agenda, scenario.demand(), random, listener, loop.start(listener)));
    if (!loop.plantSignals().isEmpty()) {
      agenda.at(0, Agenda.Phase.RELEASE, () -> engine.logEvery(logEvery, length));
    }
    engine.run();
    listener.end(length);
  }

  private void requireSomethingToRun() {
    Set<Component> running =
        wiring.tasks().stream().map(Task::component).collect(Collectors.toSet());
    loop.controllers()
        .forEach(
            (owner, place) -> {
              if (!running.contains(owner) && owner.activeWhen().isEmpty()) {
                throw new BadInputException(place, "this law never runs: " + Wiring.idle(owner));
              }
            });
    if (running.isEmpty() && loop.plantSignals().isEmpty()) {
      throw new NoRunException("the model has no thread, and no device with a Period");
    }
  }

  /** Two hyperperiods after the last offset, unless that is very many periods. */
  private long usualLength() {
    BigInteger longest = BigInteger.valueOf(periods(task -> true).max().orElse(Times.SECOND));
    BigInteger most = longest.multiply(BigInteger.valueOf(MOST_PERIODS));
    BigInteger hyperperiod =
        periods(task -> true)
            .mapToObj(BigInteger::valueOf)
            .reduce(longest, (a, b) -> a.multiply(b).divide(a.gcd(b)).min(most));
    long offset = wiring.tasks().stream().mapToLong(Task::offset).max().orElse(0);
    BigInteger total = hyperperiod.shiftLeft(1).min(most).add(BigInteger.valueOf(offset));
    return total.min(BigInteger.valueOf(ModelReader.LONGEST)).longValue();
  }

  /** It does not depend on the length, so a longer run logs the same values as a shorter one. */
  private long usualLogStep() {
    return Math.max(
        1,
        periods(task -> loop.controllers().containsKey(task.component()))
            .map(period -> period / LOGS_IN_A_PERIOD)
            .min()
            .orElse(length / LOGS_IN_A_RUN));
  }

  private LongStream periods(Predicate<Task> of) {
    return wiring.tasks().stream().filter(of).mapToLong(Task::period).filter(period -> period > 0);
  }
}
