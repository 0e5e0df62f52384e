package dev.proviso.analyses.realtime;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Value;
import dev.proviso.analyses.Analysis;
import dev.proviso.analyses.Answer;
import dev.proviso.analyses.Facts;
import dev.proviso.analyses.GiveUp;
import dev.proviso.analyses.Job;
import dev.proviso.analyses.Words;
import dev.proviso.logic.type.ValueText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sosy_lab.common.rationals.Rational;

/** Finds each processor's lowest speed that keeps deadlines under deadline-monotonic priorities. */
public final class FrequencyScaling implements Analysis {
  private static final int STEPS = 100;

  @Override
  public Answer run(Job job) {
    Platform platform = Platform.atNominalSpeed(job);
    Facts facts = platform.facts();
    var workloads = new HashMap<Element, List<Timing>>();
    platform
        .workloads()
        .forEach((p, timings) -> workloads.put(facts.element(p, "host(x)"), timings));
    var speeds = new LinkedHashMap<Element, Rational>();
    var misses = new ArrayList<String>();
    var staggered = new ArrayList<Element>();
    var test = new Staggered(new FixedPriority(job.limit()), job.limit());
    boolean certain = false;
    for (Element processor : facts.members("processor")) {
      List<Timing> timings = workloads.getOrDefault(processor, List.of());
      List<Rational> levels = levels(facts, processor);
      int lowest = lowestThatServes(levels, timings, test);
      if (lowest < levels.size()) {
        speeds.put(processor, levels.get(lowest));
        if (lowest > 0 && !test.isExact(at(levels.get(lowest - 1), timings).tasks())) {
          staggered.add(processor);
        }
        continue;
      }
      Rational top = levels.get(levels.size() - 1);
      TaskSet set = at(top, timings);
      misses.add(
          "%s: load %s at its top speed of %s"
              .formatted(processor.path(), Words.percent(set.load()), ValueText.number(top)));
      certain |= test.isExact(set.tasks());
    }
    if (certain) {
      return new Answer.NoResult(
          "no speed keeps all deadlines under deadline-monotonic priorities", misses);
    } else if (!misses.isEmpty()) {
      throw new GiveUp("no speed is shown to keep all deadlines: " + TaskSet.OFFSETS, misses);
    }
    return result(job, speeds, staggered);
  }

  /** An old speed is about to be replaced, so it must not stop the analysis. */
  @Override
  public List<Assignment> startingValues(Job job) {
    Facts facts = job.facts();
    return facts.members("processor").stream()
        .filter(processor -> facts.isTrue(processor, "x.Speed < 1"))
        .map(processor -> job.assign(processor, "Speed", new Value.Num(Rational.ONE)))
        .toList();
  }

  /** In rising order. */
  private static List<Rational> levels(Facts facts, Element processor) {
    List<Rational> declared =
        facts.items(processor, "x.Speed_Levels").stream()
            .map(level -> ((Value.Num) level).value())
            .sorted()
            .toList();
    if (declared.isEmpty()) {
      return IntStream.rangeClosed(1, STEPS).mapToObj(i -> Rational.ofLongs(i, STEPS)).toList();
    } else if (declared.get(0).signum() <= 0) {
      throw new GiveUp("the Speed_Levels of " + processor.path() + " must be above 0");
    }
    return declared;
  }

  /** Its position, or the number of levels. A faster clock never makes a response later. */
  private static int lowestThatServes(List<Rational> levels, List<Timing> timings, Scheduler test) {
    int low = 0;
    int high = levels.size();
    while (low < high) {
      int middle = (low + high) / 2;
      if (test.meetsDeadlines(at(levels.get(middle), timings).tasks())) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  private static TaskSet at(Rational speed, List<Timing> timings) {
    return TaskSet.of(timings.stream().map(timing -> timing.deadlineMonotonicAt(speed)).toList());
  }

  private static Answer result(Job job, Map<Element, Rational> speeds, List<Element> staggered) {
    var values = new ArrayList<Assignment>();
    speeds.forEach((p, speed) -> values.add(job.assign(p, "Speed", new Value.Num(speed))));
    Facts facts = job.factsWith(values);
    var details = new ArrayList<String>();
    if (!staggered.isEmpty()) {
      details.add("a lower speed may serve " + Words.paths(staggered) + ": " + TaskSet.OFFSETS);
    }
    double shares = 0;
    double watts = 0;
    boolean allRated = true;
    for (Map.Entry<Element, Rational> entry : speeds.entrySet()) {
      Element processor = entry.getKey();
      double share = 1 - facts.number(processor, "dynamic_share(x)").doubleValue();
      Optional<Double> saved =
          facts
              .optionalNumber(processor, "x.Dynamic_Power / 1000 mW")
              .map(rated -> rated.doubleValue() * share);
      details.add(
          "%s: speed %s, which saves %s of its dynamic power%s"
              .formatted(
                  processor.path(),
                  ValueText.number(entry.getValue()),
                  Words.percent(share),
                  saved.map(power -> " (" + Words.rounded(power) + " W)").orElse("")));
      shares += share;
      watts += saved.orElse(0.0);
      allRated &= saved.isPresent();
    }
    String saving =
        allRated
            ? Words.rounded(watts) + " W"
            : Words.percent(shares / speeds.size()) + " of their dynamic power on average";
    return new Answer.Result(
        values,
        "set the speed of " + Words.count(speeds.size(), "processor") + ", saving " + saving,
        details);
  }
}
