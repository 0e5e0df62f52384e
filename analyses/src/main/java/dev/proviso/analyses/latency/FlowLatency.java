package dev.proviso.analyses.latency;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Feature;
import dev.proviso.aadl.model.Flow;
import dev.proviso.aadl.model.Value;
import dev.proviso.analyses.Analysis;
import dev.proviso.analyses.Answer;
import dev.proviso.analyses.DeclaredPaths;
import dev.proviso.analyses.Facts;
import dev.proviso.analyses.GiveUp;
import dev.proviso.analyses.Job;
import dev.proviso.analyses.Words;
import dev.proviso.logic.type.ValueText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.sosy_lab.common.rationals.Rational;

/** Bounds each end-to-end flow by the sum of its waits, response times and transmissions. */
public final class FlowLatency implements Analysis {
  @Override
  public Answer run(Job job) {
    Facts facts = job.facts();
    var values = new ArrayList<Assignment>();
    var details = new ArrayList<String>();
    var work = new Work(facts);
    var transmission = new Transmission(facts, job.model(), work);
    var paths = new DeclaredPaths(job.model());
    var byDeclaration = new HashMap<String, Delay>();
    List<Element> flows = facts.members("flow");
    for (Element flow : flows) {
      List<Element> steps = ((Flow) flow).steps();
      Delay total = Delay.NONE;
      var parts = new StringJoiner(" + ", "; at worst ", "").setEmptyValue("");
      for (int i = 0; i < steps.size(); i++) {
        Delay delay =
            steps.get(i) instanceof Connection connection
                ? transmission.of(connection)
                : inComponent(facts, work, steps, i);
        total = total.plus(delay);
        if (delay.most().signum() != 0) {
          parts.add(ValueText.time(delay.most()) + " in " + steps.get(i).path());
        }
      }
      byDeclaration.merge(paths.of(flow), total, Delay::hull);
      Value.Range range = total.rounded();
      details.add(
          "%s: %s .. %s%s"
              .formatted(
                  flow.path(), ValueText.time(range.min()), ValueText.time(range.max()), parts));
    }
    for (Element flow : flows) {
      values.add(
          job.assign(
              flow, "Actual_Latency", requireNonNull(byDeclaration.get(paths.of(flow))).rounded()));
    }
    return new Answer.Result(values, "bounded " + Words.count(values.size(), "flow"), details);
  }

  private static Delay inComponent(Facts facts, Work work, List<Element> steps, int index) {
    Element step = steps.get(index);
    Component component = step instanceof Component self ? self : step.parent().orElseThrow();
    Delay wait =
        connectionAt(steps, index - 1).map(in -> wait(facts, component, in)).orElse(Delay.NONE);
    if (component.category() == Category.THREAD && !facts.isTrue(component, "always_answers(x)")) {
      throw new GiveUp(
          component.path() + " is untrusted and has no enforcer, so it may never answer");
    }
    Delay response =
        work.along(step, component)
            .orElseThrow(() -> new GiveUp("Latency has no value for " + step.path()));
    if (component.category() == Category.DEVICE
        && facts
            .optionalNumber(component, "x.Period")
            .flatMap(period -> work.of(component).filter(time -> time.most().compareTo(period) > 0))
            .isPresent()) {
      throw new GiveUp(component.path() + " can take longer than its Period, so work can pile up");
    }
    if (connectionAt(steps, index + 1).filter(out -> isDelayed(facts, out)).isPresent()) {
      response = response.orUpTo(facts.number(component, "x.Deadline"));
    }
    return wait.plus(response);
  }

  private static Optional<Connection> connectionAt(List<Element> steps, int index) {
    return index >= 0 && index < steps.size() && steps.get(index) instanceof Connection connection
        ? Optional.of(connection)
        : Optional.empty();
  }

  /** A delayed connection passes a value on at its sender's deadline. */
  private static boolean isDelayed(Facts facts, Connection connection) {
    return facts.isTrue(connection, "x.Timing = \"delayed\"");
  }

  /** From the arrival of a value to the dispatch that takes it. */
  private static Delay wait(Facts facts, Component receiver, Connection in) {
    boolean isThread = receiver.category() == Category.THREAD;
    if (!isThread && facts.optional(receiver, "x.Period").isEmpty()) {
      return Delay.NONE;
    }
    boolean queued = in.destination() instanceof Feature port && hasQueue(port);
    if (isThread
        && facts.isTrue(
            receiver, "defined(x.Dispatch_Protocol) && x.Dispatch_Protocol != \"Periodic\"")) {
      requireDispatchedBy(facts, receiver, in, queued);
    }
    Rational turns =
        queued && !facts.isTrue(in.destination(), "x.Dequeue_Protocol = \"AllItems\"")
            ? Rational.max(Rational.ONE, facts.number(in.destination(), "x.Queue_Size"))
            : Rational.ONE;
    return Delay.upTo(facts.number(receiver, "x.Period").times(turns));
  }

  /** A sporadic thread takes a value within a period only if nothing else can take its turn. */
  private static void requireDispatchedBy(
      Facts facts, Component thread, Connection in, boolean queued) {
    if (!facts.isTrue(thread, "is_sporadic(x)")) {
      throw new GiveUp(
          "the Dispatch_Protocol of "
              + thread.path()
              + " is not covered: it must be Periodic or Sporadic");
    }
    long triggers =
        facts.items(thread, "features(x)").stream()
            .map(feature -> (Feature) ((Value.Ref) feature).element())
            .filter(port -> port.direction() != Feature.Direction.OUT)
            .filter(FlowLatency::hasQueue)
            .count();
    if (!queued || triggers > 1) {
      throw new GiveUp(
          "%s is sporadic, and %s is not its only event port, so the wait there has no bound"
              .formatted(thread.path(), in.destination().path()));
    }
  }

  private static boolean hasQueue(Feature port) {
    return port.kind() == Feature.Kind.EVENT_PORT || port.kind() == Feature.Kind.EVENT_DATA_PORT;
  }
}
