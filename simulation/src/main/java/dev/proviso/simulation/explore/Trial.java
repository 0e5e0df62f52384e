package dev.proviso.simulation.explore;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.check.Scope;
import dev.proviso.logic.check.Vocabulary;
import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Situation;
import dev.proviso.logic.eval.Unwritten;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.verdict.Counterexample;
import dev.proviso.logic.verdict.TraceChecker;
import dev.proviso.logic.verdict.Verdict;
import dev.proviso.logic.verdict.Witness;
import dev.proviso.logic.yaml.Yaml;
import dev.proviso.simulation.SimulationChecker;
import dev.proviso.simulation.monitor.Audience;
import dev.proviso.simulation.setup.Scenario;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.ClauseResult;
import dev.proviso.verifier.Modes;
import dev.proviso.verifier.Plan;
import dev.proviso.verifier.Status;
import dev.proviso.verifier.Verifier;
import dev.proviso.verifier.Workspace;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tries designs, one at a time. Each thread has its own. */
final class Trial {
  private final DesignSpace space;
  private final Workspace base;
  private final Scenario scenario;
  private final CheckOptions options;
  private final Audience audience;
  private @Nullable Checked checked;

  /** Type-checking is done again only when the parameters change. */
  private record Checked(List<Yaml> parameters, Workspace workspace, Plan plan, Unwritten stale) {}

  Trial(
      DesignSpace space,
      Workspace base,
      Scenario scenario,
      CheckOptions options,
      Audience audience) {
    this.space = space;
    this.base = base;
    this.scenario = scenario;
    this.options = options;
    this.audience = audience;
  }

  Design of(int index) {
    List<Integer> choices = space.choices(index);
    var picks = new LinkedHashMap<DesignSpace.Axis, Yaml>();
    for (DesignSpace.Axis axis : space.axes()) {
      picks.put(axis, axis.values().get(choices.get(picks.size())));
    }
    Checked ready = checked(picks);
    Vocabulary vocabulary = ready.workspace().vocabulary();
    Evaluator original = new Evaluator(situation(base.model()));
    Scope scope = vocabulary.scope();
    Env env = Env.EMPTY;
    for (DesignSpace.Axis axis : space.axes()) {
      if (axis.isVariable()) {
        Term all = allValues(axis, vocabulary.scope());
        Term own = all.parts().get(choices.get(space.axes().indexOf(axis)));
        var variable =
            new Binder(
                axis.name(), new Sort.Infinite(axis.name(), ((Type.ListOf) all.type()).item()));
        scope = scope.with(variable);
        env = env.with(variable, PropertyValues.known(own, Env.EMPTY, original));
      }
    }
    Model model =
        FreshModel.of(
            base.model(),
            assignments(picks, new PropertyValues(scope, env, original)),
            ready.stale());
    // An objective must not be scored on a default that a selected analysis would overwrite.
    Situation situation = situation(model).with(Unwritten.of(ready.plan().order()));
    var scoring = new Scoring(space.objectives(), scope, env, new Evaluator(situation));
    Scenario own = scenario.withConstants(formulas(picks, DesignSpace.Axis::isVariable));
    TraceChecker monitor = scoring.alongside(new SimulationChecker(own, audience));
    List<ClauseResult> results;
    try (var verifier = new Verifier(vocabulary, options.withTrace(monitor))) {
      results = verifier.check(model, ready.plan()).results();
    }
    return judge(
        picks.values().stream().map(Trial::spelling).toList(),
        results,
        scoring.finish(monitor, vocabulary, situation));
  }

  private List<Assignment> assignments(Map<DesignSpace.Axis, Yaml> picks, PropertyValues values) {
    var assignments = new ArrayList<Assignment>();
    picks.forEach(
        (axis, value) ->
            axis.property()
                .ifPresent(target -> assignments.addAll(values.assignments(target, value))));
    space.settings().forEach(s -> assignments.addAll(values.assignments(s.target(), s.value())));
    return assignments;
  }

  private Checked checked(Map<DesignSpace.Axis, Yaml> picks) {
    List<Yaml> parameters =
        picks.entrySet().stream()
            .filter(p -> p.getKey().isParameter())
            .map(Map.Entry::getValue)
            .toList();
    if (checked == null || !checked.parameters().equals(parameters)) {
      Workspace workspace = base.withParameters(formulas(picks, DesignSpace.Axis::isParameter));
      Plan plan = workspace.plan();
      checked = new Checked(parameters, workspace, plan, space.staleOutputs(workspace, plan));
    }
    return checked;
  }

  private Situation situation(Model model) {
    return Situation.of(model).with(Modes.pick(model, options.modes()));
  }

  /** As one list, so that they must share a type. */
  private static Term allValues(DesignSpace.Axis axis, Scope scope) {
    return scope.staticTerm(
        new Syntax.Listing(axis.key().span(), axis.values().stream().map(Yaml::formula).toList()));
  }

  private static Map<String, Syntax> formulas(
      Map<DesignSpace.Axis, Yaml> picks, Predicate<DesignSpace.Axis> which) {
    return picks.entrySet().stream()
        .filter(pick -> which.test(pick.getKey()))
        .collect(Collectors.toMap(p -> Names.key(p.getKey().name()), p -> p.getValue().formula()));
  }

  private static String spelling(Yaml value) {
    return value.isList()
        ? value.list().stream().map(Trial::spelling).collect(joining(", ", "(", ")"))
        : value.text().strip();
  }

  /** A deferred clause does not hold yet, so its design is undecided. */
  private static Design judge(
      List<String> values, List<ClauseResult> results, Scoring.Scores scores) {
    Optional<String> violated =
        results.stream()
            .filter(r -> r.verdict() instanceof Verdict.Violated)
            .findFirst()
            .map(Trial::why);
    Optional<String> open =
        results.stream()
            .filter(r -> !(r.verdict() instanceof Verdict.Holds))
            .findFirst()
            .map(Trial::why)
            .or(scores::gap);
    Status status =
        violated.isPresent() ? Status.FAILED : open.isPresent() ? Status.UNDECIDED : Status.PASSED;
    return new Design(values, status, violated.or(() -> open).orElse(""), scores.values());
  }

  private static String why(ClauseResult result) {
    String detail = "";
    if (result.verdict() instanceof Verdict.Violated violated) {
      Witness first = violated.witnesses().get(0);
      detail =
          first
              .counterexample()
              .map(Counterexample::summary)
              .filter(summary -> !summary.isEmpty())
              .orElse(
                  first.bindings().stream()
                      .map(b -> b.variable() + " = " + b.value())
                      .collect(joining(", ")));
    } else if (result.verdict() instanceof Verdict.Unknown unknown) {
      detail = unknown.reason();
    } else if (result.verdict() instanceof Verdict.Deferred deferred) {
      detail = deferred.reason();
    }
    return result.contract().name()
        + "/"
        + result.clause().name()
        + (detail.isEmpty() ? "" : ": " + detail);
  }
}
