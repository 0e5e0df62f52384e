package dev.proviso.analyses.security;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Value;
import dev.proviso.analyses.Analysis;
import dev.proviso.analyses.Answer;
import dev.proviso.analyses.Facts;
import dev.proviso.analyses.Job;
import dev.proviso.analyses.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** Keeps each thread apart from those of other security levels. */
public final class SecureAllocation implements Analysis {
  private record Needs(Value level, List<Value> given) {}

  @Override
  public Answer run(Job job) {
    Facts facts = job.facts();
    var levels = new LinkedHashMap<Element, Value>();
    facts.members("thread").forEach(t -> levels.put(t, facts.value(t, "x.SEI::SecurityLevel")));
    // Threads with the same needs share one list, as the lists together are quadratic in size.
    var lists = new HashMap<Needs, Value>();
    var values = new ArrayList<Assignment>();
    levels.forEach(
        (thread, level) -> {
          var needs = new Needs(level, facts.items(thread, "x.Not_Colocated"));
          Value list = lists.computeIfAbsent(needs, key -> list(key, levels));
          values.add(job.assign(thread, "Not_Colocated", list));
        });
    long distinct = levels.values().stream().distinct().count();
    return new Answer.Result(
        values,
        Words.count(levels.size(), "thread") + " at " + Words.count(distinct, "security level"),
        List.of());
  }

  /** What the model already keeps apart stays apart: it may have reasons other than security. */
  private static Value list(Needs needs, Map<Element, Value> levels) {
    var apart = new LinkedHashSet<>(needs.given());
    levels.forEach(
        (other, level) -> {
          if (!level.equals(needs.level())) {
            apart.add(new Value.Ref(other));
          }
        });
    return new Value.Items(List.copyOf(apart));
  }
}
