package dev.proviso.enforcer;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.proviso.logic.verdict.Verdict;
import dev.proviso.logic.verdict.Witness;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.Inputs;
import dev.proviso.verifier.Verifier;
import dev.proviso.verifier.Workspace;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A small model and some contracts, in a folder. */
record Plant(Path folder, List<String> only) {
  /** A rail vehicle that must stop before a wall, on a slope that pushes it either way. */
  static final String CART =
      """
      name: cart
      functions:
        stops_in_time:
          arguments: {t: thread, x: Rail::Length, v: Rail::Speed}
          value: x + (if v > 0 then v * v / (2 * (t.Brake - t.Slope)) else 0) <= t.Wall
      enforcers:
        wall:
          for: {t: thread}
          state: {x: Rail::Length in m, v: Rail::Speed}
          action: {a: Rail::Acceleration}
          disturbance: {push: Rail::Acceleration}
          safe: x <= t.Wall
          enforceable: stops_in_time(t, x, v)
          step: >
            abs(push) <= t.Slope && next_v = v + (a + push) * period
              && next_x = x + v * period + (a + push) * period * period / 2
          allowed: >
            abs(a) <= t.Brake && stops_in_time(t,
              x + v * period + (a + t.Slope) * period * period / 2, v + (a + t.Slope) * period)
          fallback: {a: -t.Brake}
      """;

  private static final String DOMAIN =
      """
      name: rail
      property-sets: [rail.aadl]
      units:
        Rail::Speed: 1 Rail::Length::m / 1 sec
        Rail::Acceleration: 1 Rail::Length::m / 1 sec / 1 sec
      """;

  private static final String PROPERTIES =
      """
      property set Rail is
        Length: type units (mm, m => mm * 1000);
        Speed: type units (m_s);
        Acceleration: type units (m_s2);
        Wall: aadlreal units Rail::Length => 100.0 m applies to (thread);
        Brake: aadlreal units Rail::Acceleration => 3.0 m_s2 applies to (thread);
        Slope: aadlreal units Rail::Acceleration => 0.5 m_s2 applies to (thread);
      end Rail;
      """;

  /** One thread, {@code app.t}, with a period of 100 ms. */
  static Plant of(Path folder, String contracts) throws IOException {
    return of(folder, contracts, "t: thread Task {Period => 100 ms;};");
  }

  static Plant of(Path folder, String contracts, String processBody) throws IOException {
    Files.writeString(folder.resolve("contracts.yaml"), contracts);
    Files.writeString(folder.resolve("domain.yaml"), DOMAIN);
    Files.writeString(folder.resolve("rail.aadl"), PROPERTIES);
    Files.writeString(
        folder.resolve("proviso.yaml"),
        "domains: [domain.yaml]\ncontracts: [contracts.yaml]\nuse: [geo-fence]\n");
    Files.writeString(
        folder.resolve("model.aadl"),
        """
        package P public with Enforcement, Rail;
          thread Task properties Compute_Execution_Time => 1 ms .. 2 ms; end Task;
          process App end App;
          process implementation App.impl subcomponents %s end App.impl;
          processor Core properties Scheduling_Protocol => (RMS); end Core;
          system Top end Top;
          system implementation Top.impl
          subcomponents app: process App.impl; cpu: processor Core;
          properties Actual_Processor_Binding => (reference (cpu)) applies to app;
          end Top.impl;
        end P;
        """
            .formatted(processBody));
    List<String> names =
        contracts.lines().filter(l -> l.startsWith("name: ")).map(l -> l.substring(6)).toList();
    return new Plant(folder, names);
  }

  /** An enforcer of a point on a line, indented to stand under {@code enforcers}. */
  static String point(String name, String... changes) {
    var keys = new LinkedHashMap<String, String>();
    Stream.concat(
            Stream.of(
                "for: {t: thread}",
                "state: {x: real}",
                "action: {u: real}",
                "safe: abs(x) <= 11",
                "enforceable: abs(x) <= 10",
                "step: next_x = x + u",
                "allowed: abs(x + u) <= 10",
                "fallback: {u: 0}"),
            Stream.of(changes))
        .forEachOrdered(line -> keys.put(line.substring(0, line.indexOf(':')), line));
    return keys.values().stream().collect(joining("\n    ", "  " + name + ":\n    ", "\n"));
  }

  static String contract(String... enforcers) {
    return "name: plant\nenforcers:\n" + String.join("", enforcers);
  }

  static Enforcer drone() throws NotProvedException {
    Workspace workspace = Workspace.open(Inputs.of(Path.of("..", "sample-aadl", "drone")));
    return Enforcer.prove(workspace, options(), Enforcer.Choice.ALL);
  }

  static CheckOptions options() {
    CheckOptions defaults = CheckOptions.defaults();
    return defaults.withTools(defaults.tools().withCache(null));
  }

  Plant selecting(String... contracts) {
    return new Plant(folder, List.of(contracts));
  }

  Workspace workspace() {
    return Workspace.open(
        new Inputs(List.of(folder), Optional.empty(), List.of(), List.of(), only, Map.of()));
  }

  /** The verdicts other than {@code holds}, by the clause's name. */
  Map<String, Verdict> failures() {
    Workspace workspace = workspace();
    var failures = new LinkedHashMap<String, Verdict>();
    try (var verifier = new Verifier(workspace.vocabulary(), options())) {
      verifier.check(workspace).results().stream()
          .filter(r -> !(r.verdict() instanceof Verdict.Holds))
          .forEachOrdered(result -> failures.put(result.clause().name(), result.verdict()));
    }
    return failures;
  }

  /** Each failure as its clause's name and its verdict. */
  List<String> failureWords() {
    return failures().entrySet().stream().map(e -> e.getKey() + " " + e.getValue().word()).toList();
  }

  Map<String, String> witness(String clause) {
    var violated = (Verdict.Violated) requireNonNull(failures().get(clause));
    return violated.witnesses().get(0).bindings().stream()
        .collect(Collectors.toMap(Witness.Binding::variable, Witness.Binding::value));
  }

  Enforcer enforcer() throws NotProvedException {
    return enforcer(Enforcer.Choice.ALL);
  }

  Enforcer enforcer(Enforcer.Choice choice) throws NotProvedException {
    return Enforcer.prove(workspace(), options(), choice);
  }

  static BigDecimal number(Ruling ruling, String variable) {
    return (BigDecimal) requireNonNull(ruling.action().get(variable));
  }
}
