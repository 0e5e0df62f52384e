package dev.proviso.analyses.packing;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Iterables;
import dev.proviso.aadl.model.Element;
import dev.proviso.analyses.Facts;
import dev.proviso.analyses.GiveUp;
import dev.proviso.analyses.Job;
import dev.proviso.analyses.Words;
import dev.proviso.analyses.realtime.Platform;
import dev.proviso.analyses.realtime.Task;
import dev.proviso.analyses.realtime.TaskSet;
import dev.proviso.analyses.realtime.Timing;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;

/**
 * A model's threads and processors as a packing problem.
 *
 * @param processors those that the scheduling domain covers
 * @param leftOut why each other processor that some thread may use is not among them
 */
record Deployment(
    List<Element> threads,
    List<Element> processors,
    List<Candidates> candidates,
    List<String> leftOut,
    boolean hasOffsets,
    Problem problem) {

  static Deployment of(Job job, Platform platform) {
    Facts facts = platform.facts();
    List<Element> threads = facts.members("thread");
    List<Element> all = facts.members("processor");
    List<Candidates> candidates = threads.stream().map(t -> Candidates.of(facts, t, all)).toList();
    var processors = new ArrayList<Element>();
    var leftOut = new ArrayList<String>();
    for (Element processor : Iterables.concat(all, facts.members("virtual_processor"))) {
      if (candidates.stream().anyMatch(each -> each.processors().contains(processor))) {
        try {
          platform.requireCovered(processor);
          if (!facts.isTrue(processor, "host(x) = x || x.Speed = 1")) {
            throw new GiveUp("a virtual processor with a Speed of its own is not covered");
          }
          processors.add(processor);
        } catch (GiveUp uncovered) {
          leftOut.add(processor.path() + " is not used: " + uncovered.reason());
        }
      }
    }
    List<BitSet> allowed = candidates.stream().map(each -> positions(each, processors)).toList();
    for (int thread = 0; thread < threads.size(); thread++) {
      for (int bin : allowed.get(thread).stream().toArray()) {
        platform.requireTimedFor(threads.get(thread), processors.get(bin));
      }
    }
    var policies = new LinkedHashMap<String, BitSet>();
    for (int bin = 0; bin < processors.size(); bin++) {
      policies.computeIfAbsent(platform.policy(processors.get(bin)), key -> new BitSet()).set(bin);
    }
    var bins = new TreeMap<Integer, Problem.Bin>();
    boolean hasOffsets = false;
    for (BitSet alike : policies.values()) {
      var timings = new ArrayList<Timing>();
      for (int thread = 0; thread < threads.size(); thread++) {
        // A thread needs a Priority only if it may run where priorities count.
        BitSet own = allowed.get(thread);
        int bin = own.intersects(alike) || own.isEmpty() ? alike.nextSetBit(0) : own.nextSetBit(0);
        timings.add(platform.timing(threads.get(thread), processors.get(bin)));
      }
      var kind =
          new Problem.Bin(
              platform.scheduler(processors.get(alike.nextSetBit(0))), TaskSet.of(timings).tasks());
      alike.stream().forEach(bin -> bins.put(bin, kind));
      hasOffsets |= kind.tasks().stream().anyMatch(Task::hasOffset);
    }
    var problem =
        new Problem(
            List.copyOf(bins.values()), allowed, Separations.read(job.model(), facts, threads));
    return new Deployment(threads, processors, candidates, leftOut, hasOffsets, problem);
  }

  private static BitSet positions(Candidates candidates, List<Element> processors) {
    var positions = new BitSet();
    for (int bin = 0; bin < processors.size(); bin++) {
      positions.set(bin, candidates.processors().contains(processors.get(bin)));
    }
    return positions;
  }

  String threadNames(BitSet some) {
    return Words.paths(some.stream().mapToObj(threads::get).toList());
  }

  String processorNames(BitSet some) {
    return Words.paths(some.stream().mapToObj(processors::get).toList());
  }

  /** The properties that restrict some threads, in brackets, or nothing. */
  String causes(BitSet some) {
    String causes =
        some.stream()
            .boxed()
            .flatMap(thread -> candidates.get(thread).causes().stream())
            .distinct()
            .collect(joining(", "));
    return causes.isEmpty() ? "" : " (" + causes + ")";
  }
}
