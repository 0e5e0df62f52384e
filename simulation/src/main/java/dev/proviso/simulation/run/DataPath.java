package dev.proviso.simulation.run;

import dev.proviso.simulation.loop.LoopRun;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the jobs of one task do with data: its law, its part in flows, and its messages. */
final class DataPath {
  private final LoopRun.@Nullable Controller controller;
  private final List<Stage> stages = new ArrayList<>();
  private final List<Wire> wires = new ArrayList<>();
  private Runnable afterJob = () -> {};

  DataPath(LoopRun.@Nullable Controller controller) {
    this.controller = controller;
  }

  Stage add(Stage stage) {
    stages.add(stage);
    return stage;
  }

  void add(Wire wire) {
    wires.add(wire);
  }

  void afterEachJob(Runnable action) {
    afterJob = action;
  }

  void release(long now) {
    for (Stage stage : stages) {
      stage.release(now);
    }
  }

  void start(long now) {
    for (Stage stage : stages) {
      stage.take();
    }
    if (controller != null) {
      controller.sample(now);
    }
  }

  /** What an enforcer sends does not come from the job's input, so it moves no flow on. */
  void complete(long now, long deadline, boolean enforced) {
    if (controller != null) {
      controller.act(now, enforced);
    }
    if (!enforced) {
      for (Stage stage : stages) {
        stage.finish(now);
      }
    }
    for (Wire wire : wires) {
      wire.send(deadline);
    }
    afterJob.run();
  }
}
