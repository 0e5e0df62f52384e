package dev.proviso.cli;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.enforcer.CommandStream;
import dev.proviso.enforcer.Enforcer;
import dev.proviso.enforcer.NotProvedException;
import dev.proviso.enforcer.Ruling;
import dev.proviso.logic.enforcer.Signal;
import dev.proviso.logic.type.ValueText;
import dev.proviso.report.Report;
import dev.proviso.report.text.TextReport;
import dev.proviso.verifier.Inputs;
import dev.proviso.verifier.Workspace;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.rationals.Rational;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code proviso enforce}. */
@Command(
    name = "enforce",
    description = {
      "Filter a stream of commands through a proved enforcer.",
      "Reads lines of {\"state\": {...}, \"action\": {...}} and answers each with one JSON line."
    })
final class EnforceCommand implements Callable<Integer> {
  /** A stream has one form. */
  enum Format {
    JSON
  }

  private final Terminal terminal;

  @Parameters(
      paramLabel = "INPUT",
      arity = "1..*",
      description = "An .aadl file, an .aaxl2 file or a folder.")
  private List<Path> paths = new ArrayList<>();

  @Option(
      names = "--actuator",
      paramLabel = "PATH",
      description = "The component whose enforcers run, if the model has several.")
  private @Nullable String actuator;

  @Option(
      names = "--enforcer",
      paramLabel = "NAME",
      split = ",",
      description = "Only these of the actuator's enforcers.")
  private List<String> enforcers = new ArrayList<>();

  @Option(
      names = "--allow-conflicts",
      description = "Run enforcers that are each proved but may conflict; priorities then decide.")
  private boolean allowConflicts;

  @Option(
      names = "--deadline",
      paramLabel = "TIME",
      converter = Amounts.Picoseconds.class,
      description = "From reading a line to its decision (default: the enforcer's deadline).")
  private @Nullable Rational deadline;

  @Option(
      names = "--watchdog",
      paramLabel = "TIME",
      converter = Amounts.Picoseconds.class,
      description = "Send the fallback unasked when no line comes for this long.")
  private @Nullable Rational watchdog;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Write the answers there as they come, not to standard output.")
  private @Nullable Path output;

  @SuppressWarnings("UnusedVariable") // Scripts pass --format json to every command.
  @Option(names = "--format", paramLabel = "json", description = "The only format of a stream.")
  private Format format = Format.JSON;

  @Mixin private ModelOptions model;
  @Mixin private SelectionOptions selection;
  @Mixin private EngineOptions engine;

  EnforceCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Optional<Duration> ownDeadline = duration("--deadline", deadline);
    Optional<Duration> silence = duration("--watchdog", watchdog);
    Inputs inputs = model.inputs(paths, selection);
    Destinations.check(inputs, List.of(Destinations.STANDARD_INPUT), Stream.ofNullable(output));
    Workspace workspace = Workspace.open(inputs);
    var choice = new Enforcer.Choice(Optional.ofNullable(actuator), enforcers, allowConflicts);
    Enforcer enforcer;
    try {
      enforcer = Enforcer.prove(workspace, engine.options(terminal), choice);
    } catch (NotProvedException refusal) {
      terminal.report(workspace.warnings());
      terminal.note(TextReport.of(Report.of(refusal.result(), false), false).stripTrailing());
      terminal.report(List.of(Diagnostic.error(null, "not proved, so nothing is enforced")));
      return ExitCode.of(refusal.result().status(false));
    }
    terminal.report(workspace.warnings());
    var timing =
        new CommandStream.Timing(ownDeadline.orElse(enforcer.description().deadline()), silence);
    try (Writer file = output == null ? null : open(output)) {
      run(enforcer, file == null ? terminal.out() : file, timing);
    }
    return ExitCode.PASSED;
  }

  private void run(Enforcer enforcer, Writer out, CommandStream.Timing timing) throws IOException {
    var stream = new CommandStream(enforcer);
    stream.warmUp();
    announce(enforcer.description(), timing);
    Map<Ruling.Kind, Long> counts = stream.filter(terminal.in(), out, timing);
    terminal.note(
        counts.isEmpty()
            ? "no commands"
            : counts.entrySet().stream()
                .map(count -> count.getValue() + " " + count.getKey())
                .collect(joining(", ")));
  }

  private void announce(Enforcer.Description description, CommandStream.Timing timing) {
    var warnings = new ArrayList<>(description.warnings());
    if (timing.deadline().compareTo(description.period()) > 0) {
      warnings.add(
          "the deadline is longer than the period, %s, for which the proof lets an action last"
              .formatted(time(description.period())));
    }
    terminal.report(warnings.stream().map(text -> Diagnostic.warning(null, text)).toList());
    terminal.note(
        "ready: %s; state %s; action %s; deadline %s"
            .formatted(
                String.join(", ", description.enforcers()),
                variables(description.state()),
                variables(description.action()),
                time(timing.deadline())));
  }

  private static Writer open(Path file) throws IOException {
    return new OutputStreamWriter(new FileOutputStream(file.toFile()), StandardCharsets.UTF_8);
  }

  private static String variables(List<Signal> signals) {
    return signals.stream()
        .map(signal -> signal.name() + (signal.unit().isEmpty() ? "" : " [" + signal.unit() + "]"))
        .collect(joining(", "));
  }

  private static String time(Duration duration) {
    return ValueText.time(Rational.of(duration.toNanos()).times(Rational.of(1000)));
  }

  private static Optional<Duration> duration(String option, @Nullable Rational picoseconds) {
    if (picoseconds == null) {
      return Optional.empty();
    }
    double nanos = picoseconds.doubleValue() / 1000;
    if (nanos < 1000 || nanos > (double) Duration.ofDays(1).toNanos()) {
      throw new BadInputException(null, option + " takes a time from 1us to 24h");
    }
    return Optional.of(Duration.ofNanos(Math.round(nanos)));
  }
}
