package dev.proviso.simulation;

import static java.util.stream.Collectors.joining;

import dev.proviso.logic.verdict.Counterexample;
import dev.proviso.logic.verdict.TraceChecker;
import dev.proviso.logic.verdict.Verdict;
import dev.proviso.simulation.monitor.Audience;
import dev.proviso.simulation.run.Simulation;
import dev.proviso.simulation.setup.Scenario;
import dev.proviso.simulation.trace.Channel;
import dev.proviso.simulation.trace.TraceListener;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.Inputs;
import dev.proviso.verifier.Verifier;
import dev.proviso.verifier.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A project in a folder, used as a user of the library would. */
final class Rig {
  private final Path folder;

  Rig(Path folder) {
    this.folder = folder;
  }

  /** One row of a trace. */
  record Row(long time, String name, double value) {}

  /** Threads t0, t1 and so on with these properties, in the process app on the processor cpu. */
  Rig threads(String policy, String... properties) {
    String threads =
        IntStream.range(0, properties.length)
            .mapToObj(i -> "t" + i + ": thread Job {" + properties[i] + "};")
            .collect(joining("\n"));
    return write(
        "model.aadl",
        """
        package Jobs public
          with Enforcement;
          thread Job end Job;
          process App end App;
          process implementation App.impl subcomponents %s end App.impl;
          processor Cpu properties Scheduling_Protocol => (%s); end Cpu;
          system Top end Top;
          system implementation Top.impl
          subcomponents app: process App.impl; cpu: processor Cpu;
          properties Actual_Processor_Binding => (reference (cpu)) applies to app;
          end Top.impl;
        end Jobs;
        """
            .formatted(threads, policy));
  }

  /** The properties of a thread, in milliseconds. */
  static String job(int period, int best, int worst) {
    return "Period => %d ms; Compute_Execution_Time => %d ms .. %d ms;"
        .formatted(period, best, worst);
  }

  Rig project(String yaml) {
    return write("proviso.yaml", yaml);
  }

  Rig write(String name, String text) {
    try {
      Files.writeString(folder.resolve(name), text);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Workspace workspace() {
    return Workspace.open(Inputs.of(folder));
  }

  Simulation simulation(String... modes) {
    Workspace workspace = workspace();
    return Simulation.of(workspace, List.of(modes), Scenario.of(workspace));
  }

  List<Row> rows(String... modes) {
    var rows = new ArrayList<Row>();
    simulation(modes)
        .play(
            new TraceListener() {
              @Override
              public Channel channel(String name) {
                return (time, value, place) -> rows.add(new Row(time, name, value));
              }

              @Override
              public void end(long time) {}
            });
    return rows;
  }

  /** The times of an event, in milliseconds. */
  static List<Double> times(List<Row> rows, String name) {
    return rows.stream()
        .filter(row -> row.name().equals(name))
        .map(row -> row.time() / 1e9)
        .toList();
  }

  static List<Double> values(List<Row> rows, String name) {
    return rows.stream().filter(row -> row.name().equals(name)).map(Row::value).toList();
  }

  /** On a simulated run. */
  Verdict decide(String formula) {
    Workspace workspace = workspace();
    return decide(workspace, formula, new SimulationChecker(Scenario.of(workspace), Audience.NONE));
  }

  static Verdict decide(Workspace workspace, String formula, TraceChecker trace) {
    try (var verifier =
        new Verifier(workspace.vocabulary(), CheckOptions.defaults().withTrace(trace))) {
      return verifier.decide(workspace.model(), workspace.formula(formula));
    }
  }

  /** The project's contracts, by the name of each clause. */
  Map<String, String> check(TraceChecker trace) {
    Workspace workspace = workspace();
    try (var verifier =
        new Verifier(workspace.vocabulary(), CheckOptions.defaults().withTrace(trace))) {
      return verifier.check(workspace).results().stream()
          .collect(
              Collectors.toMap(result -> result.clause().name(), result -> told(result.verdict())));
    }
  }

  /** The verdict's word, with its first counterexample or its reason. */
  static String told(Verdict verdict) {
    if (verdict instanceof Verdict.Violated violated) {
      Counterexample first = violated.witnesses().get(0).counterexample().orElseThrow();
      return "violated "
          + first.location().map(at -> at.file() + ":" + at.line() + ": ").orElse("")
          + first.summary();
    }
    return verdict instanceof Verdict.Unknown unknown
        ? "unknown " + unknown.reason()
        : verdict.word();
  }
}
