package dev.proviso.bench;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Reading, instantiating and printing models of growing size. */
final class Loading {
  private static final int CHAIN = 20;

  private Loading() {}

  static Table measure(Lab lab) throws IOException, InterruptedException {
    Table table = new Table("Threads", "Time", "Rounds", "Target", "Memory");
    Map<Integer, String> targets = Map.of(2, "1.7", 10_000, "4.5", 100_000, "30");
    for (int threads : List.of(2, 1_000, 10_000, 100_000)) {
      Measurement cost = lab.measure(Job.of("model", lab.model(aadl(threads)), "--format", "tsv"));
      String target = targets.getOrDefault(threads, "");
      boolean missed = !target.isEmpty() && lab.rounds(cost) > Double.parseDouble(target);
      table.row(
          Table.format("%,d", threads),
          cost.time(),
          cost.derived("%.1f", lab.rounds(cost)),
          target + (missed ? " (missed)" : ""),
          cost.memory());
    }
    return table;
  }

  /** Chains of connected threads, each spelt out in a process of its own on its own processor. */
  static String aadl(int threads) {
    StringBuilder parts = new StringBuilder();
    StringBuilder members = new StringBuilder();
    StringBuilder bindings = new StringBuilder();
    for (int p = 0; p * CHAIN < threads; p++) {
      int length = Math.min(CHAIN, threads - p * CHAIN);
      parts.append("  process implementation Chain.v" + p + "\n  subcomponents\n");
      for (int t = 0; t < length; t++) {
        parts.append(
            "    stage"
                + t
                + ": thread Stage { Period => "
                + (20 << (t % 4))
                + " ms; Priority => "
                + (99 - t)
                + "; };\n");
      }
      parts.append("  connections\n");
      for (int t = 1; t < length; t++) {
        parts.append(
            "    link" + t + ": port stage" + (t - 1) + ".result -> stage" + t + ".sample;\n");
      }
      parts.append("  end Chain.v" + p + ";\n");
      members.append(
          "    sw" + p + ": process Chain.v" + p + ";\n    hw" + p + ": processor Board;\n");
      bindings.append(
          "    Actual_Processor_Binding => (reference (hw" + p + ")) applies to sw" + p + ";\n");
    }
    return """
        package Bench
        public
          thread Stage
          features
            sample: in data port;
            result: out data port;
          properties
            Dispatch_Protocol => Periodic;
            Compute_Execution_Time => 300 us .. 500 us;
          end Stage;
          processor Board properties Scheduling_Protocol => (RMS); end Board;
          process Chain end Chain;
        %s  system Rig end Rig;
          system implementation Rig.full
          subcomponents
        %s  properties
        %s  end Rig.full;
        end Bench;
        """
        .formatted(parts, members, bindings);
  }
}
