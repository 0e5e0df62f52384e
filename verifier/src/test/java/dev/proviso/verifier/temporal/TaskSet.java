package dev.proviso.verifier.temporal;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Tasks on one or two processors with the same policy. */
record TaskSet(String policy, List<Task> tasks) {
  enum Family {
    PERIODIC,
    SPORADIC,
    UNTRUSTED,
    TWO_PROCESSORS
  }

  static TaskSet random(Random random, Family family) {
    int count = family == Family.PERIODIC ? 2 + random.nextInt(3) : 2 + random.nextInt(2);
    int odd = random.nextInt(count);
    var tasks = new ArrayList<Task>();
    for (int i = 0; i < count; i++) {
      boolean sporadic =
          family == Family.SPORADIC
              ? i == odd || random.nextInt(4) == 0
              : family != Family.PERIODIC && random.nextInt(8) == 0;
      Task.Trust trust =
          List.of(Task.Trust.values())
              .get(family == Family.UNTRUSTED && i == odd ? 1 + random.nextInt(3) : 0);
      tasks.add(
          Task.random(random, family == Family.TWO_PROCESSORS ? i % 2 : 0, count, sporadic, trust));
    }
    return new TaskSet(List.of("RMS", "DMS", "HPF", "EDF", "EDF").get(random.nextInt(5)), tasks);
  }

  /** Task j of set i is {@code s<i>.app.t<j>}. */
  static String aadl(List<TaskSet> sets) {
    var text = new StringBuilder("package Sets public with Enforcement;\nsystem Part end Part;\n");
    var parts = new StringBuilder();
    for (int i = 0; i < sets.size(); i++) {
      text.append(sets.get(i).implementation("s" + i));
      parts.append("s%d: system Part.s%d;\n".formatted(i, i));
    }
    return text
        + "system implementation Part.top subcomponents\n"
        + parts
        + "end Part.top; end Sets;";
  }

  private String implementation(String name) {
    var threads = new StringBuilder();
    var bindings = new StringBuilder();
    for (int j = 0; j < tasks.size(); j++) {
      threads.append("t%d: thread {%s};\n".formatted(j, tasks.get(j).properties()));
      bindings.append(
          "Actual_Processor_Binding => (reference (cpu%d)) applies to app.t%d;\n"
              .formatted(tasks.get(j).cpu(), j));
    }
    String protocol = policy.equals("HPF") ? "POSIX_1003_Highest_Priority_First_Protocol" : policy;
    return """
        process App_%1$s end App_%1$s;
        process implementation App_%1$s.i subcomponents %2$s end App_%1$s.i;
        system implementation Part.%1$s
          subcomponents
            app: process App_%1$s.i;
            cpu0: processor {Scheduling_Protocol => (%3$s);};
            cpu1: processor {Scheduling_Protocol => (%3$s);};
          properties %4$s
        end Part.%1$s;
        """
        .formatted(name, threads, protocol, bindings);
  }
}
