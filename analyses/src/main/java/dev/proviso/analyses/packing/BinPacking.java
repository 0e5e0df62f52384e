package dev.proviso.analyses.packing;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Value;
import dev.proviso.analyses.Analysis;
import dev.proviso.analyses.Answer;
import dev.proviso.analyses.GiveUp;
import dev.proviso.analyses.Job;
import dev.proviso.analyses.TimeLimit;
import dev.proviso.analyses.Words;
import dev.proviso.analyses.realtime.Platform;
import dev.proviso.analyses.realtime.Task;
import dev.proviso.analyses.realtime.TaskSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Binds each thread to a processor, or says which constraints leave no way to. */
public final class BinPacking implements Analysis {
  @Override
  public Answer run(Job job) {
    // What does not fit at the highest speed does not fit at all; what does is tested again.
    Deployment deployment =
        Deployment.of(
            job, keepsSpeeds(job) ? Platform.atHighestSpeed(job) : Platform.atNominalSpeed(job));
    Problem problem = deployment.problem();
    var homeless = new BitSet();
    problem.everyThread().stream()
        .filter(t -> problem.allowed().get(t).isEmpty())
        .forEach(homeless::set);
    if (!homeless.isEmpty()) {
      return noPacking(
          deployment,
          (job.facts().members("processor").isEmpty() ? "the model has" : "there is")
              + " no processor for "
              + deployment.threadNames(homeless)
              + deployment.causes(homeless),
          List.of());
    }
    Optional<Shortage> shortage = Shortage.find(problem);
    if (shortage.isPresent()) {
      return explain(deployment, shortage.get());
    }
    Optional<Placement> placement = Packer.pack(problem, problem.everyThread(), job.limit());
    if (placement.isEmpty()) {
      return explain(deployment, Clash.shrink(problem), job.limit());
    }
    Packer.balance(problem, placement.get());
    return result(job, deployment, placement.get());
  }

  @Override
  public Optional<String> version(Job job) {
    return Optional.of(keepsSpeeds(job) ? "given speeds" : "nominal speeds");
  }

  private static boolean keepsSpeeds(Job job) {
    return !job.isAnOutput("Speed");
  }

  /** Gives up unless the processor, as it really is, can take these threads. */
  private static double confirmedLoad(Platform platform, Element processor, List<Element> threads) {
    TaskSet set = TaskSet.of(threads.stream().map(t -> platform.timing(t, processor)).toList());
    if (!platform.scheduler(processor).meetsDeadlines(set.tasks())) {
      throw new GiveUp(
          "the packing that was found is late at the Speed of "
              + processor.path()
              + ", and a search over unequal speeds is not covered");
    } else if (platform.facts().isTrue(processor, "host(x).Thread_Limit < " + threads.size())) {
      throw new GiveUp(
          "the packing that was found exceeds the Thread_Limit of "
              + processor.path()
              + ", and a search within that limit is not covered");
    }
    return set.load();
  }

  private static Answer result(Job job, Deployment deployment, Placement placement) {
    var values = new ArrayList<Assignment>();
    for (int thread = 0; thread < deployment.threads().size(); thread++) {
      var processor = new Value.Ref(deployment.processors().get(placement.binOf(thread)));
      values.add(
          job.assign(
              deployment.threads().get(thread),
              "Actual_Processor_Binding",
              new Value.Items(List.of(processor))));
    }
    var details = new ArrayList<>(deployment.leftOut());
    Platform platform = keepsSpeeds(job) ? Platform.of(job) : Platform.atNominalSpeed(job);
    int used = 0;
    for (int bin = 0; bin < deployment.processors().size(); bin++) {
      var members = new BitSet();
      placement.members(bin).forEach(members::set);
      if (!members.isEmpty()) {
        used++;
        double load =
            confirmedLoad(
                platform,
                deployment.processors().get(bin),
                members.stream().mapToObj(deployment.threads()::get).toList());
        details.add(
            "%s, load %s: %s"
                .formatted(
                    deployment.processors().get(bin).path(),
                    Words.percent(load),
                    deployment.threadNames(members)));
      }
    }
    return new Answer.Result(
        values,
        "bound " + Words.count(values.size(), "thread") + " to " + Words.count(used, "processor"),
        details);
  }

  private static Answer explain(Deployment deployment, Shortage shortage) {
    Problem problem = deployment.problem();
    var all = new BitSet();
    var details = new ArrayList<String>();
    for (BitSet group : shortage.groups()) {
      all.or(group);
      details.add(
          "%s: load %s, so %s"
              .formatted(
                  deployment.threadNames(group),
                  Words.percent(problem.load(group)),
                  Words.count(Shortage.needed(problem, group), "processor")));
    }
    String summary =
        "%s%s need %s, and may use only %s%s"
            .formatted(
                Words.count(all.cardinality(), "thread"),
                shortage.groups().size() == 1
                    ? ""
                    : " in " + shortage.groups().size() + " groups that must be kept apart",
                Words.count(shortage.needed(problem), "processor"),
                deployment.processorNames(shortage.processors()),
                deployment.causes(all));
    return noPacking(deployment, summary, details);
  }

  private static Answer explain(Deployment deployment, Clash clash, TimeLimit limit) {
    Problem whole = deployment.problem();
    Problem problem = clash.problem();
    var details = new ArrayList<String>();
    for (int thread : clash.threads().stream().toArray()) {
      var self = new BitSet();
      self.set(thread);
      Task task = problem.task(thread);
      var line = new StringJoiner("; ", deployment.threadNames(self) + ": ", "");
      line.add(
          "load "
              + Words.percent(task.load())
              + (task.deadline() == task.period()
                  ? ""
                  : ", and "
                      + Words.percent((double) task.demand() / task.deadline())
                      + " of its deadline"));
      if (clash.isRestricted(thread)) {
        line.add(
            "only on "
                + deployment.processorNames(problem.allowed().get(thread))
                + deployment.causes(self));
      }
      if (!clash.laterApart(thread).isEmpty()) {
        line.add("apart from " + deployment.threadNames(clash.laterApart(thread)));
      }
      details.add(line.toString());
    }
    if (deployment.hasOffsets()
        && Packer.pack(whole.byLoadAlone(limit), whole.everyThread(), limit).isPresent()) {
      throw new GiveUp("no packing passes the test, but " + TaskSet.OFFSETS, details);
    }
    return noPacking(
        deployment,
        "no way to place these threads on %s keeps their constraints and deadlines"
            .formatted(Words.count(problem.bins().size(), "processor")),
        details);
  }

  private static Answer noPacking(Deployment deployment, String why, List<String> details) {
    if (!deployment.leftOut().isEmpty()) {
      throw new GiveUp(
          "there is no packing on the processors that are covered: " + why,
          Stream.concat(deployment.leftOut().stream(), details.stream()).toList());
    }
    return new Answer.NoResult("no packing exists: " + why, details);
  }
}
