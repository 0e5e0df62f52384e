package dev.proviso.analyses.realtime;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Value;
import dev.proviso.analyses.Analysis;
import dev.proviso.analyses.Answer;
import dev.proviso.analyses.Exact;
import dev.proviso.analyses.GiveUp;
import dev.proviso.analyses.Job;
import dev.proviso.analyses.Words;
import dev.proviso.logic.type.ValueText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.sosy_lab.common.rationals.Rational;

/** Writes each thread's response time, or finds the threads that can miss their deadlines. */
public final class Schedulability implements Analysis {
  @Override
  public Answer run(Job job) {
    Platform platform = Platform.of(job);
    var values = new ArrayList<Assignment>();
    var details = new ArrayList<String>();
    var misses = new ArrayList<String>();
    boolean certain = false;
    for (Map.Entry<Element, List<Timing>> workload : platform.workloads().entrySet()) {
      Element processor = workload.getKey();
      List<Timing> timings = workload.getValue();
      TaskSet set = TaskSet.of(timings);
      Staggered test = platform.scheduler(processor);
      List<OptionalLong> responses = test.responseTimes(set.tasks());
      String heading =
          "%s (%s, load %s): "
              .formatted(processor.path(), platform.policy(processor), Words.percent(set.load()));
      List<Element> late =
          IntStream.range(0, timings.size())
              .filter(i -> responses.get(i).isEmpty())
              .mapToObj(i -> timings.get(i).thread())
              .toList();
      if (late.isEmpty()) {
        details.add(heading + write(job, timings, responses, set.tick(), values));
      } else {
        misses.add(heading + "no bound within the deadline for " + Words.paths(late));
        certain |= test.isExact(set.tasks());
      }
    }
    if (certain) {
      return new Answer.NoResult("a deadline can be missed", misses);
    } else if (!misses.isEmpty()) {
      throw new GiveUp("deadlines are not shown to be met: " + TaskSet.OFFSETS, misses);
    }
    return new Answer.Result(
        values,
        Words.count(values.size(), "response time") + ", all within their deadlines",
        details);
  }

  /** Adds the response times of one processor, and describes the tightest. */
  private static String write(
      Job job,
      List<Timing> timings,
      List<OptionalLong> responses,
      Rational tick,
      List<Assignment> values) {
    String tightest = "";
    Rational highest = Rational.ZERO;
    var endless = new ArrayList<Element>();
    for (int i = 0; i < timings.size(); i++) {
      Timing timing = timings.get(i);
      Rational worst = Exact.ceiling(Rational.of(responses.get(i).orElseThrow()).times(tick));
      if (timing.rationed()) {
        endless.add(timing.thread());
      } else {
        var range = new Value.Range(Exact.floor(timing.best()), worst);
        values.add(job.assign(timing.thread(), "SEI::Response_Time", range));
      }
      if (worst.divides(timing.deadline()).compareTo(highest) > 0) {
        highest = worst.divides(timing.deadline());
        tightest =
            "the tightest is %s, with %s of %s"
                .formatted(
                    timing.thread().path(),
                    ValueText.time(worst),
                    ValueText.time(timing.deadline()));
      }
    }
    return endless.isEmpty()
        ? tightest
        : tightest + "; no response time for " + Words.paths(endless) + ": untrusted, no enforcer";
  }
}
