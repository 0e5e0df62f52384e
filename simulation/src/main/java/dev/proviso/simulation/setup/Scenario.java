package dev.proviso.simulation.setup;

import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.check.Scope;
import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Situation;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.logic.yaml.YamlFields;
import dev.proviso.simulation.trace.Times;
import dev.proviso.verifier.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.rationals.Rational;

/**
 * What to simulate: the {@code simulation} section of a project file, with what overrides it.
 *
 * @param length in picoseconds; empty for one that suits the periods
 * @param logEvery the longest time between two logged values of the plant
 */
public record Scenario(
    Optional<Long> length,
    Demand demand,
    long seed,
    Optional<Long> logEvery,
    List<Constant> constants,
    Optional<Yaml> plant,
    List<Yaml.Entry> laws) {
  public static final String SECTION = "simulation";
  public static final List<String> KEYS =
      List.of("for", "demand", "seed", "log-every", "constants", "plant", "laws");
  public static final Scenario DEFAULT =
      new Scenario(
          Optional.empty(),
          Demand.WCET,
          1,
          Optional.empty(),
          List.of(),
          Optional.empty(),
          List.of());

  /** A name for the formulas of the plant and the laws. */
  public record Constant(Yaml name, Syntax value) {}

  /** The project's scenario, or the default one. */
  public static Scenario of(Workspace workspace) {
    Yaml section = workspace.project().sections().get(SECTION);
    if (section == null) {
      return DEFAULT;
    }
    YamlFields fields = section.fields(KEYS.toArray(String[]::new));
    return new Scenario(
        fields.optional("for").map(time -> time(time, workspace)),
        fields.optional("demand").map(Scenario::demand).orElse(DEFAULT.demand),
        fields.optional("seed").map(Scenario::seed).orElse(DEFAULT.seed),
        fields.optional("log-every").map(time -> time(time, workspace)),
        Problems.all(fields.entries("constants"), e -> new Constant(e.key(), e.value().formula())),
        fields.optional("plant"),
        fields.entries("laws"));
  }

  /** The length of a run, checked against the limit. */
  public static long length(Rational picoseconds, @Nullable Location place) {
    long length = Times.floor(picoseconds);
    if (length <= 0 || length > ModelReader.LONGEST) {
      throw new BadInputException(
          place, "the time must be above 0 and at most " + ModelReader.LONGEST_DAYS + " days");
    }
    return length;
  }

  public Scenario with(Optional<Long> length, Optional<Demand> demand, Optional<Long> seed) {
    return new Scenario(
        length.or(this::length),
        demand.orElse(this.demand),
        seed.orElse(this.seed),
        logEvery,
        constants,
        plant,
        laws);
  }

  /** The same with other formulas for some constants, by lower-case name. */
  public Scenario withConstants(Map<String, Syntax> values) {
    List<Constant> changed =
        constants.stream()
            .map(c -> new Constant(c.name, values.getOrDefault(Names.key(c.name.text()), c.value)))
            .toList();
    return new Scenario(length, demand, seed, logEvery, changed, plant, laws);
  }

  private static long time(Yaml text, Workspace workspace) {
    Scope scope = workspace.vocabulary().scope();
    Type time = scope.sort(new Syntax.Name(text.span(), "time")).type();
    Term term = Scope.requireStatic(scope.term(text.formula(), time));
    Sym value = new Evaluator(Situation.of(workspace.model())).evaluate(term, Env.EMPTY);
    if (value instanceof Sym.Known known && known.value() instanceof Value.Num number) {
      return length(number.value(), text.location());
    }
    throw text.error("this time has no one value: " + Syms.whyOpen(value).reason());
  }

  private static Demand demand(Yaml word) {
    return Arrays.stream(Demand.values())
        .filter(demand -> demand.name().equalsIgnoreCase(word.text()))
        .findFirst()
        .orElseThrow(() -> word.error("expected wcet, bcet or random, not '" + word.text() + "'"));
  }

  private static long seed(Yaml number) {
    try {
      return Long.parseLong(number.text());
    } catch (NumberFormatException e) {
      throw number.error("expected a whole number, not '" + number.text() + "'");
    }
  }
}
