package dev.proviso.analyses.battery;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.Names;
import dev.proviso.analyses.Analysis;
import dev.proviso.analyses.Answer;
import dev.proviso.analyses.Facts;
import dev.proviso.analyses.GiveUp;
import dev.proviso.analyses.Job;
import dev.proviso.analyses.Words;
import dev.proviso.logic.verdict.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.sosy_lab.common.rationals.Rational;

/**
 * Picks the smallest wiring, and for it the most flexible scheduler, that is proved to stay cool.
 */
public final class BatteryScheduling implements Analysis {
  /** Each makes better use of the charge than the next, and can select all that the next can. */
  private static final List<String> SCHEDULERS = List.of("GPWRR", "FGWRR", "FGURR");

  private static final String STAYS_COOL =
      "forall b: battery | path(b) = \"%s\" :"
          + " G(b.K0 * TN(b, 0) + b.K1 * TN(b, 1) + b.K2 * TN(b, 2) + b.K3 * TN(b, 3) >= 0)";

  private record Choice(String scheduler, int serial, int parallel) {
    List<Assignment> values(Job job, Element battery) {
      return List.of(
          job.assign(battery, "Bat_Scheduler", new Value.Literal(Names.key(scheduler))),
          job.assign(battery, "Serial_Req", new Value.Num(Rational.of(serial))),
          job.assign(battery, "Paral_Req", new Value.Num(Rational.of(parallel))));
    }

    @Override
    public String toString() {
      return scheduler + ", " + serial + " in series, " + parallel + " in parallel";
    }
  }

  @Override
  public Answer run(Job job) {
    Facts facts = job.facts();
    var values = new ArrayList<Assignment>();
    var details = new ArrayList<String>();
    List<Element> batteries = facts.members("battery");
    for (Element battery : batteries) {
      var tried = new LinkedHashMap<Choice, Verdict>();
      Optional<Choice> choice = choose(job, facts, battery, tried);
      if (choice.isEmpty()) {
        return failure(job, facts, battery, tried);
      }
      values.addAll(choice.get().values(job, battery));
      details.add(battery.path() + ": " + choice.get());
      tried.forEach(
          (other, verdict) -> {
            if (!(verdict instanceof Verdict.Holds)) {
              details.add(battery.path() + ": " + whyNot(other, verdict));
            }
          });
    }
    return new Answer.Result(
        values, "scheduled " + Words.count(batteries.size(), "battery"), details);
  }

  private static Optional<Choice> choose(
      Job job, Facts facts, Element battery, Map<Choice, Verdict> tried) {
    Function<Choice, Verdict> verdict =
        choice ->
            tried.computeIfAbsent(
                choice,
                c -> job.decide(STAYS_COOL.formatted(battery.path()), c.values(job, battery)));
    Supply least = Supply.of(facts, battery);
    Rational cells = facts.number(battery, "x.Cell_Rows * x.Cell_Cols");
    if (least.cells().compareTo(cells) > 0) {
      return Optional.empty();
    }
    int count = cells.getNum().intValueExact();
    Rational mostSerial =
        facts.optionalNumber(battery, "x.Max_Voltage / x.Cell_Voltage").orElse(cells);
    for (int serial = least.serial().intValue();
        serial <= count && Rational.of(serial).compareTo(mostSerial) <= 0;
        serial++) {
      for (int parallel = least.parallel().intValue(); parallel <= count / serial; parallel++) {
        var plainest = new Choice(SCHEDULERS.get(SCHEDULERS.size() - 1), serial, parallel);
        if (verdict.apply(plainest) instanceof Verdict.Violated) {
          continue;
        }
        for (String scheduler : SCHEDULERS) {
          var choice = new Choice(scheduler, serial, parallel);
          if (verdict.apply(choice) instanceof Verdict.Holds) {
            return Optional.of(choice);
          }
        }
      }
    }
    return Optional.empty();
  }

  private static Answer failure(Job job, Facts facts, Element battery, Map<Choice, Verdict> tried) {
    if (tried.isEmpty()) {
      Supply least = Supply.of(facts, battery);
      return new Answer.NoResult(
          "%s needs %s cells in series and %s in parallel, which its cells or its Max_Voltage rule out"
              .formatted(battery.path(), least.serial(), least.parallel()),
          List.of());
    }
    List<String> reasons =
        tried.entrySet().stream().map(e -> whyNot(e.getKey(), e.getValue())).toList();
    if (!tried.values().stream().allMatch(Verdict.Violated.class::isInstance)) {
      throw new GiveUp("no wiring of " + battery.path() + " is proved to stay cool", reasons);
    }
    if (job.isAnOutput("K0") && tried.size() > 1) {
      throw new GiveUp(
          "no wiring of "
              + battery.path()
              + " stays cool with the weights of the smallest, but more cells would each run cooler;"
              + " raise Required_Current or Required_Voltage to have the weights worked out for them",
          reasons);
    }
    return new Answer.NoResult(
        "every wiring of " + battery.path() + " that gives the voltage and current can overheat",
        reasons);
  }

  private static String whyNot(Choice choice, Verdict verdict) {
    return "not "
        + choice
        + (verdict instanceof Verdict.Unknown unknown
            ? ": " + unknown.reason()
            : ": it can overheat");
  }
}
