package dev.proviso.analyses.realtime;

import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Value;
import dev.proviso.analyses.Facts;
import dev.proviso.analyses.GiveUp;
import dev.proviso.analyses.Job;
import dev.proviso.analyses.TimeLimit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.sosy_lab.common.rationals.Rational;

/**
 * Reads threads and processors through the functions of the scheduling domain, so that the analyses
 * take the same values, and refuse the same features, as the checks of their guarantees.
 */
public final class Platform {
  private final Facts facts;
  private final TimeLimit limit;
  private final BiFunction<Facts, Element, Rational> speeds;

  private Platform(Job job, BiFunction<Facts, Element, Rational> speeds) {
    this.facts = job.facts();
    this.limit = job.limit();
    this.speeds = speeds;
  }

  /** With the speeds that the model gives. */
  public static Platform of(Job job) {
    return new Platform(job, (facts, p) -> facts.number(p, "clock_speed(x)"));
  }

  /** With every processor at its nominal clock. A virtual processor keeps its fraction of that. */
  public static Platform atNominalSpeed(Job job) {
    return new Platform(job, (facts, p) -> facts.number(p, "if host(x) = x then 1 else x.Speed"));
  }

  /** With every processor as fast as the fastest in the model. */
  public static Platform atHighestSpeed(Job job) {
    Facts all = job.facts();
    Rational highest =
        all.members("processor").stream()
            .map(p -> all.number(p, "x.Speed"))
            .reduce(Rational.ZERO, Rational::max);
    return new Platform(job, (facts, p) -> highest);
  }

  public Facts facts() {
    return facts;
  }

  /** The threads of each processor or virtual processor that has any. All must be bound. */
  public Map<Element, List<Timing>> workloads() {
    var workloads = new LinkedHashMap<Element, List<Timing>>();
    for (Element thread : facts.members("thread")) {
      Element processor = facts.element(thread, "cpu(x)");
      requireCovered(processor);
      requireTimedFor(thread, processor);
      workloads.computeIfAbsent(processor, p -> new ArrayList<>()).add(timing(thread, processor));
    }
    return workloads;
  }

  /** RMS, DMS, HPF or EDF. */
  public String policy(Element processor) {
    return ((Value.Text) facts.value(processor, "policy(x)")).value();
  }

  public Staggered scheduler(Element processor) {
    return new Staggered(
        policy(processor).equals("EDF") ? new EarliestDeadline(limit) : new FixedPriority(limit),
        limit);
  }

  /** Gives up unless the domain covers this processor. */
  public void requireCovered(Element processor) {
    facts.value(processor, "processor_covered(x)");
  }

  /** Gives up if the thread's execution time is given for another kind of processor. */
  public void requireTimedFor(Element thread, Element processor) {
    Optional<String> reference =
        facts.optional(thread, "x.Reference_Processor").map(name -> ((Value.Text) name).value());
    if (reference.isPresent()
        && !((Component) facts.element(processor, "host(x)")).isA(reference.get())) {
      throw new GiveUp(
          "%s is not the Reference_Processor of %s, and scaling its times is not covered"
              .formatted(processor.path(), thread.path()));
    }
  }

  /** The thread as it would run on that processor, whether or not it is bound to it. */
  public Timing timing(Element thread, Element processor) {
    facts.value(thread, "thread_covered(x)");
    Rational speed = speeds.apply(facts, processor);
    Rational worst = facts.number(thread, "worst_demand(x)");
    if (speed.signum() <= 0) {
      throw new GiveUp("the Speed of " + processor.path() + " is not above 0");
    } else if (worst.signum() == 0) {
      throw new GiveUp(
          thread.path() + " has a worst-case execution time of 0, which is not covered");
    } else if (!facts.isTrue(thread, "keeps_to_budget(x)")) {
      throw new GiveUp(thread.path() + " is untrusted and has no budget");
    }
    String rank =
        switch (policy(processor)) {
          case "RMS" -> "x.Period";
          case "HPF" -> "-priority_of(x)";
          default -> "x.Deadline";
        };
    return new Timing(
        thread,
        facts.number(thread, "x.Period"),
        facts.number(thread, "x.Deadline"),
        facts.number(thread, "best_demand(x)").divides(speed),
        worst.divides(speed),
        facts.number(thread, rank),
        facts.isTrue(thread, "is_sporadic(x)")
            ? Optional.empty()
            : Optional.of(facts.number(thread, "offset_of(x)")),
        !facts.isTrue(thread, "always_answers(x)"));
  }
}
