package dev.proviso.cli;

import dev.proviso.aadl.source.Names;
import dev.proviso.logic.eval.Sym;
import dev.proviso.promela.spin.Checkup;
import dev.proviso.promela.spin.Checkup.Health;
import dev.proviso.promela.spin.SpinSettings;
import dev.proviso.report.JsonOutput;
import dev.proviso.report.Printable;
import dev.proviso.smt.Answer;
import dev.proviso.smt.Constraint;
import dev.proviso.smt.SmtSettings;
import dev.proviso.smt.SmtSolver;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code proviso doctor}. */
@Command(
    name = "doctor",
    description = {
      "Check that Z3, Spin and a C compiler work. Fetch Spin if there is none.",
      "Formats: text, json."
    })
final class DoctorCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Mixin private OutputOptions output;

  @Option(
      names = "--executor",
      paramLabel = "local|slurm",
      description = "Where the trial search runs (default: local).")
  private SpinSettings.Executor executor = SpinSettings.Executor.LOCAL;

  DoctorCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws InterruptedException {
    boolean json = output.format("text", "json").equals("json");
    SpinSettings settings =
        SpinSettings.fromEnvironment(terminal.environment()).withExecutor(executor);
    List<Checkup> checkups = new ArrayList<>(List.of(java(), z3(settings)));
    checkups.addAll(Checkup.of(settings));
    boolean healthy = checkups.stream().noneMatch(checkup -> checkup.health() == Health.BROKEN);
    output.write(
        terminal,
        json ? out -> writeJson(out, checkups, healthy) : out -> writeText(out, checkups));
    return healthy ? ExitCode.PASSED : ExitCode.UNDECIDED;
  }

  private static Checkup java() {
    String detail =
        "%s on %s %s (%s)"
            .formatted(
                Runtime.version(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                System.getProperty("java.home"));
    return new Checkup("Java", Health.OK, detail);
  }

  private static Checkup z3(SpinSettings settings) {
    try (var solver =
        new SmtSolver(new SmtSettings(settings.timeout(), settings.memoryBytes(), null))) {
      Answer yes =
          solver.solve("trial", List.of(new Constraint("trial", Sym.TRUE, Constraint.Demand.TRUE)));
      if (yes instanceof Answer.Unknown unknown) {
        return new Checkup(
            "Z3",
            Health.BROKEN,
            unknown.reason().replace("; run proviso doctor", "")
                + "; it needs a TMPDIR that has 40 MB free and allows programs and, on Linux, glibc 2.34");
      }
      Answer no =
          solver.solve(
              "trial", List.of(new Constraint("trial", Sym.TRUE, Constraint.Demand.FALSE)));
      return yes instanceof Answer.Satisfiable && no instanceof Answer.Unsatisfiable
          ? new Checkup("Z3", Health.OK, "bundled; loads and answers")
          : new Checkup(
              "Z3", Health.BROKEN, "wrong answers to known questions; install proviso again");
    }
  }

  private static void writeText(Writer out, List<Checkup> checkups) throws IOException {
    for (Checkup checkup : checkups) {
      out.write(
          "%-8s %-11s %s\n"
              .formatted(word(checkup), checkup.subject(), Printable.of(checkup.detail())));
    }
  }

  private static void writeJson(Writer out, List<Checkup> checkups, boolean healthy)
      throws IOException {
    JsonOutput.write(
        out,
        json -> {
          json.writeStartObject();
          json.writeStringProperty("version", Commands.Version.number());
          json.writeBooleanProperty("healthy", healthy);
          json.writeArrayPropertyStart("checks");
          for (Checkup checkup : checkups) {
            json.writeStartObject();
            json.writeStringProperty("subject", checkup.subject());
            json.writeStringProperty("status", word(checkup));
            json.writeStringProperty("detail", checkup.detail());
            json.writeEndObject();
          }
          json.writeEndArray();
          json.writeEndObject();
        });
  }

  private static String word(Checkup checkup) {
    return Names.key(checkup.health().name());
  }
}
