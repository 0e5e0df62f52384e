package dev.proviso.analyses;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.ValueSyntax;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.ClauseResult;
import dev.proviso.verifier.Inputs;
import dev.proviso.verifier.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Builds a small model in a folder, and runs analyses on it as a user of the library would. */
public final class Rig {
  private final Path folder;
  private final Map<String, String> threads = new LinkedHashMap<>();
  private final Map<String, String> parts = new LinkedHashMap<>();
  private final List<String> properties = new ArrayList<>();
  private final List<Path> contracts = new ArrayList<>();
  private Optional<String> text = Optional.empty();
  private UnaryOperator<RunOptions> change = UnaryOperator.identity();

  public Rig(Path folder) {
    this.folder = folder;
  }

  /** Adds or replaces the thread {@code app.NAME}. Times are in milliseconds. */
  public Rig thread(String name, long period, long worst, String... more) {
    threads.put(
        name,
        "thread { Period => %d ms; Compute_Execution_Time => 0 ms .. %d ms; %s }"
            .formatted(period, worst, associations(more)));
    return this;
  }

  public Rig processor(String name, String protocol, String... more) {
    return part(
        name,
        "processor { Scheduling_Protocol => (%s); %s }".formatted(protocol, associations(more)));
  }

  public Rig part(String name, String declaration) {
    parts.put(name, declaration);
    return this;
  }

  /** An association of the root. */
  public Rig property(String association) {
    properties.add(association);
    return this;
  }

  public Rig bind(String path, String processor) {
    return property(
        "Actual_Processor_Binding => (reference (" + processor + ")) applies to " + path);
  }

  /** The whole model, in place of threads and parts. */
  public Rig aadl(String model) {
    text = Optional.of(model);
    return this;
  }

  public Rig contracts(String yaml) {
    contracts.clear();
    contracts.add(write("tools/contracts.yaml", yaml));
    return this;
  }

  public Rig options(UnaryOperator<RunOptions> more) {
    UnaryOperator<RunOptions> before = change;
    change = options -> more.apply(before.apply(options));
    return this;
  }

  public Rig check(UnaryOperator<CheckOptions> more) {
    return options(options -> options.withCheck(more.apply(options.check())));
  }

  public Rig analysis(String contract, Analysis analysis) {
    return options(options -> options.withAnalysis(contract, analysis));
  }

  public Path out() {
    return folder.resolve("out");
  }

  public Workspace workspace(String... only) {
    Path model = write("model/model.aadl", text.orElseGet(this::model)).getParent();
    return Workspace.open(
        new Inputs(
            List.of(model), Optional.empty(), contracts, List.of(), List.of(only), Map.of()));
  }

  public Run run(String... only) {
    return new Run(Pipeline.run(workspace(only), change.apply(RunOptions.into(out()))));
  }

  private String model() {
    return """
        package Test
        public
          with SEI, Enforcement, Proviso_Scheduling, Proviso_Battery, Proviso_Power;
          processor Fast end Fast;
          process App end App;
          process implementation App.impl
          %s
          end App.impl;
          system Top end Top;
          system implementation Top.impl
          subcomponents
            app: process App.impl;
            %s
          %s
          end Top.impl;
        end Test;
        """
        .formatted(
            threads.isEmpty() ? "" : "subcomponents\n" + subcomponents(threads),
            subcomponents(parts),
            properties.isEmpty() ? "" : "properties " + String.join(";\n", properties) + ";");
  }

  private static String subcomponents(Map<String, String> declarations) {
    return declarations.entrySet().stream()
        .map(each -> each.getKey() + ": " + each.getValue() + ";\n")
        .collect(joining());
  }

  private static String associations(String... each) {
    return each.length == 0 ? "" : String.join("; ", each) + ";";
  }

  public Path write(String name, String content) {
    try {
      Files.createDirectories(folder.resolve(name).getParent());
      return Files.writeString(folder.resolve(name), content);
    } catch (IOException problem) {
      throw new UncheckedIOException(problem);
    }
  }

  /** A result, in the words that tests compare. */
  public record Run(RunResult result) {
    public Map<String, String> endings() {
      var endings = new LinkedHashMap<String, String>();
      result.steps().forEach(step -> endings.put(step.contract().name(), step.ending().word()));
      return endings;
    }

    /** The ending, summary and details of each step, each on a line. */
    public String told() {
      var lines = new ArrayList<String>();
      for (RunResult.Step step : result.steps()) {
        lines.add(step.ending().word() + ": " + step.summary());
        lines.addAll(step.details());
      }
      return String.join("\n", lines);
    }

    /** By path, as AADL text. */
    public Map<String, String> values(String property) {
      var values = new LinkedHashMap<String, String>();
      for (RunResult.Output output : result.outputs()) {
        if (output.property().name().equals(property)) {
          values.put(
              output.element().path(),
              ValueSyntax.of(output.value(), output.property().type().orElseThrow()));
        }
      }
      return values;
    }

    /** By {@code contract/clause}. */
    public Map<String, String> verdicts() {
      var verdicts = new LinkedHashMap<String, String>();
      for (ClauseResult each : result.check().results()) {
        verdicts.put(each.contract().name() + "/" + each.clause().name(), each.verdict().word());
      }
      return verdicts;
    }

    public boolean wrote() {
      return result.written().isPresent();
    }
  }
}
