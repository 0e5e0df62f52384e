package dev.proviso.enforcer;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Model;
import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.enforcer.Agreement;
import dev.proviso.logic.enforcer.EnforcerDefinition;
import dev.proviso.logic.enforcer.Obligations;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Situation;
import dev.proviso.logic.term.DefinedFunction;
import dev.proviso.logic.verdict.Verdict;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.CheckResult;
import dev.proviso.verifier.ClauseResult;
import dev.proviso.verifier.Modes;
import dev.proviso.verifier.Plan;
import dev.proviso.verifier.Verifier;
import dev.proviso.verifier.Workspace;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import org.sosy_lab.common.rationals.Rational;

/** Proves the chosen enforcers. This is the only place that makes an {@link Enforcer}. */
final class Commissioning {
  private static final BigInteger PICOSECONDS_IN_NANOSECOND = BigInteger.valueOf(1000);
  private static final BigInteger LONGEST_NANOS =
      BigInteger.valueOf(Duration.ofDays(3650).toNanos());

  private final Workspace workspace;
  private final CheckOptions options;
  private final boolean allowConflicts;
  private final Evaluator evaluator;
  private final Element actuator;
  private final List<Placement> placements;

  Commissioning(Workspace workspace, CheckOptions options, Enforcer.Choice choice) {
    this.workspace = workspace;
    this.options = options;
    this.allowConflicts = choice.allowConflicts();
    Model model = workspace.model();
    evaluator = new Evaluator(Situation.of(model).with(Modes.pick(model, options.modes())));
    Placements.OnActuator chosen = Placements.choose(workspace, choice, evaluator);
    actuator = chosen.actuator();
    placements = chosen.placements();
  }

  Enforcer enforcer() throws NotProvedException {
    var assembly = new Assembly(placements, evaluator);
    List<Guard> guards = assembly.guards();
    List<String> warnings = prove();
    var description =
        new Enforcer.Description(
            actuator.path(),
            guards.stream().map(Guard::name).toList(),
            assembly.state(),
            assembly.action(),
            shortest(EnforcerDefinition.Settings::period),
            shortest(EnforcerDefinition.Settings::deadline),
            warnings);
    return new Enforcer(description, assembly.ports(), guards, assembly.blind());
  }

  /** Gives a warning for each conflict that is allowed. */
  private List<String> prove() throws NotProvedException {
    List<Placement> kinds = distinct(placement -> placement.definition().qualifiedName());
    List<Placement> owners = distinct(placement -> placement.contract().name());
    var failures = new ArrayList<ClauseResult>();
    var conflicts = new ArrayList<ClauseResult>();
    try (var verifier = new Verifier(workspace.vocabulary(), options)) {
      for (Placement owner : owners) {
        failures.addAll(unproved(verifier, owner.contract(), owner.contract().statedClauses()));
      }
      for (Placement kind : kinds) {
        failures.addAll(unproved(verifier, kind.contract(), Obligations.of(kind.definition())));
      }
      Contract last = kinds.get(kinds.size() - 1).contract();
      for (Agreement agreement :
          Agreement.among(kinds.stream().map(Placement::definition).toList())) {
        failures.addAll(unproved(verifier, last, List.of(agreement.samePeriod())));
        conflicts.addAll(unproved(verifier, last, agreement.freedomFromConflict()));
      }
    }
    if (!allowConflicts) {
      failures.addAll(conflicts);
    }
    if (!failures.isEmpty()) {
      var plan = new Plan(owners.stream().map(Placement::contract).toList(), List.of());
      throw new NotProvedException(new CheckResult(workspace.model(), plan, failures));
    } else if (!conflicts.isEmpty()) {
      requireDistinctPriorities();
    }
    return conflicts.stream()
        .map(c -> c.clause().name() + " is " + c.verdict().word() + ", so priorities may decide")
        .toList();
  }

  private List<ClauseResult> unproved(Verifier verifier, Contract contract, List<Clause> clauses) {
    return clauses.stream()
        .map(clause -> verifier.decide(workspace.model(), contract, clause))
        .filter(result -> !(result.verdict() instanceof Verdict.Holds))
        .toList();
  }

  private void requireDistinctPriorities() {
    var holders = new HashMap<Rational, Placement>();
    for (Placement placement : placements) {
      Placement other = holders.put(Placements.priority(placement, evaluator), placement);
      if (other != null) {
        throw placement.error(
            "needs another priority than " + other.name() + ", to settle conflicts");
      }
    }
  }

  private List<Placement> distinct(Function<Placement, String> key) {
    var seen = new HashSet<String>();
    return placements.stream().filter(placement -> seen.add(key.apply(placement))).toList();
  }

  private Duration shortest(Function<EnforcerDefinition.Settings, DefinedFunction> which) {
    BigInteger least = LONGEST_NANOS;
    for (Placement placement : placements) {
      DefinedFunction setting = which.apply(placement.definition().settings());
      Rational time = placement.number(setting, evaluator);
      least = least.min(time.getNum().divide(time.getDen().multiply(PICOSECONDS_IN_NANOSECOND)));
      if (least.signum() <= 0) {
        throw placement.error("needs a " + setting.name() + " above zero");
      }
    }
    return Duration.ofNanos(least.longValueExact());
  }
}
