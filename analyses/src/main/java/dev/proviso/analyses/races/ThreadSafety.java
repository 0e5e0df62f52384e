package dev.proviso.analyses.races;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Element;
import dev.proviso.analyses.Analysis;
import dev.proviso.analyses.Answer;
import dev.proviso.analyses.Facts;
import dev.proviso.analyses.GiveUp;
import dev.proviso.analyses.Job;
import dev.proviso.analyses.Words;
import dev.proviso.logic.verdict.Verdict;
import dev.proviso.logic.verdict.Witness;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds data without a lock that one job can write while another is part-way through using it. */
public final class ThreadSafety implements Analysis {
  /** From the moment that a job of b starts until it ends, a never runs in its place. */
  private static final String UNINTERRUPTED =
      "forall a: thread, b: thread | a != b && cpu(a) = cpu(b) && (path(a) + \" \" + path(b)) in [%s] :"
          + " G(Running(b) => (!CanPreempt(a, b) W !Ready(b)))";

  private static final String STOPPED = "can use up its budget part-way, and leave it to";

  private record Conflict(DataUse first, DataUse second) {
    String pair() {
      return first.user().path() + " " + second.user().path();
    }

    Conflict reversed() {
      return new Conflict(second, first);
    }

    String race(String how) {
      return "%s: %s, which %s it, %s %s, which %s it"
          .formatted(
              first.data().path(),
              first.user().path(),
              verb(first),
              how,
              second.user().path(),
              verb(second));
    }

    private static String verb(DataUse use) {
      return use.writes() ? "writes" : "reads";
    }
  }

  @Override
  public Answer run(Job job) {
    Facts facts = job.facts();
    List<DataUse> uses = DataUse.all(job.model(), facts);
    var races = new LinkedHashSet<String>();
    var open = new ArrayList<Conflict>();
    for (Conflict conflict : conflicts(uses)) {
      Optional<Element> processor = processor(facts, conflict.first());
      boolean together =
          processor.isPresent() && processor.equals(processor(facts, conflict.second()));
      if (conflict.first().isLocked(together) && conflict.second().isLocked(together)) {
        continue;
      }
      if (together && canBeStopped(facts, conflict.first())) {
        races.add(conflict.race(STOPPED));
      } else if (together && canBeStopped(facts, conflict.second())) {
        races.add(conflict.reversed().race(STOPPED));
      } else if (together) {
        open.addAll(List.of(conflict, conflict.reversed()));
      } else {
        races.add(conflict.race("can run at the same time as"));
      }
    }
    Optional<String> undecided =
        open.isEmpty() ? Optional.empty() : addPreemptions(job, open, races);
    if (!races.isEmpty()) {
      return new Answer.NoResult(
          Words.count(races.size(), "race") + " on data that no lock protects", List.copyOf(races));
    } else if (undecided.isPresent()) {
      throw new GiveUp("it is not known which threads can preempt each other: " + undecided.get());
    }
    for (DataUse use : uses) {
      if (use.isReentrant() && use.writes() && !use.isLocked(false)) {
        throw new GiveUp(
            "%s writes %s without a lock, and calls to a shared subprogram are not covered"
                .formatted(use.user().path(), use.data().path()));
      }
    }
    OutsideData.requireUnshared(job.model(), facts);
    long used = uses.stream().map(DataUse::data).distinct().count();
    return new Answer.Result(
        List.of(), "no race on " + Words.count(used, "shared data component"), List.of());
  }

  /** The pairs of uses, by different components, of data or a part of it, of which one writes. */
  private static List<Conflict> conflicts(List<DataUse> uses) {
    Map<Component, List<DataUse>> byData =
        uses.stream().collect(Collectors.groupingBy(DataUse::data));
    var conflicts = new ArrayList<Conflict>();
    for (DataUse use : uses) {
      for (Component whole : DataUse.enclosing(use.data()).toList()) {
        for (DataUse other : byData.getOrDefault(whole, List.of())) {
          int order = use.user().path().compareTo(other.user().path());
          boolean counts = whole.equals(use.data()) ? order < 0 : order != 0;
          if (counts && (use.writes() || other.writes())) {
            conflicts.add(new Conflict(use, other));
          }
        }
      }
    }
    return conflicts;
  }

  private static boolean canBeStopped(Facts facts, DataUse use) {
    return facts.isTrue(use.user(), "x.Enforcement::Untrusted && x.Enforcement::Budget_Enforced");
  }

  private static Optional<Element> processor(Facts facts, DataUse use) {
    return use.user().category() == Category.THREAD
        ? Optional.of(facts.element(use.user(), "cpu(x)"))
        : Optional.empty();
  }

  /** Adds the races among threads of one processor, and says why if that is not decided. */
  private static Optional<String> addPreemptions(Job job, List<Conflict> open, Set<String> races) {
    String pairs = open.stream().map(c -> '"' + c.pair() + '"').distinct().collect(joining(", "));
    Verdict verdict = job.decide(UNINTERRUPTED.formatted(pairs), List.of());
    if (verdict instanceof Verdict.Violated violated) {
      Set<String> preempting =
          violated.witnesses().stream()
              .map(w -> w.bindings().stream().map(Witness.Binding::value).collect(joining(" ")))
              .collect(Collectors.toSet());
      open.stream()
          .filter(conflict -> preempting.contains(conflict.pair()))
          .forEach(conflict -> races.add(conflict.race("can interrupt")));
    }
    return verdict instanceof Verdict.Holds
        ? Optional.empty()
        : Optional.of(verdict instanceof Verdict.Unknown u ? u.reason() : verdict.word());
  }
}
