package dev.proviso.enforcer;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.enforcer.EnforcerDefinition;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.library.ContractSource;
import dev.proviso.logic.library.Library;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.verifier.Workspace;
import dev.proviso.verifier.decide.Reasons;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import org.sosy_lab.common.rationals.Rational;

/** Finds the enforcers that a user means to run. */
final class Placements {
  private static final int LISTED = 12;

  /** An actuator and its enforcers, by falling priority and then as they are declared. */
  record OnActuator(Element actuator, List<Placement> placements) {}

  private Placements() {}

  static OnActuator choose(Workspace workspace, Enforcer.Choice choice, Evaluator evaluator) {
    var byActuator = new LinkedHashMap<String, OnActuator>();
    for (Placement placement : named(all(workspace, evaluator), choice.enforcers())) {
      Value value = placement.setting(placement.definition().settings().actuator(), evaluator);
      Element actuator = ((Value.Ref) value).element();
      byActuator
          .computeIfAbsent(actuator.path(), path -> new OnActuator(actuator, new ArrayList<>()))
          .placements()
          .add(placement);
    }
    Optional<String> wanted = choice.actuator().map(Names::key);
    OnActuator chosen =
        wanted.isEmpty() && byActuator.size() == 1
            ? byActuator.values().iterator().next()
            : byActuator.get(wanted.orElse(""));
    if (chosen == null) {
      throw new BadInputException(
          null,
          wanted.map(path -> "no enforcer guards " + path).orElse("several actuators are guarded")
              + "; give --actuator one of "
              + Reasons.few(List.copyOf(byActuator.keySet()), LISTED));
    }
    chosen.placements().sort(Comparator.comparing(each -> priority(each, evaluator).negate()));
    return chosen;
  }

  static Rational priority(Placement placement, Evaluator evaluator) {
    return placement.number(placement.definition().settings().priority(), evaluator);
  }

  private static List<Placement> all(Workspace workspace, Evaluator evaluator) {
    List<ContractSource> selected = workspace.selection();
    List<ContractSource> sources =
        (selected.isEmpty() ? Library.builtInContracts() : selected)
            .stream().filter(source -> source.sections().containsKey("enforcers")).toList();
    var placements = new ArrayList<Placement>();
    for (Contract contract : Problems.all(sources, s -> Contract.of(s, workspace.vocabulary()))) {
      for (EnforcerDefinition definition : contract.enforcers()) {
        evaluator
            .members(definition.element().sort())
            .forEach(
                (member, belongs) ->
                    placements.add(placement(contract, definition, member, belongs)));
      }
    }
    if (placements.isEmpty()) {
      throw new BadInputException(
          null,
          sources.isEmpty()
              ? "none of the selected contracts has enforcers"
              : "nothing in the model has an enforcer of "
                  + sources.stream().map(ContractSource::name).collect(joining(" or ")));
    }
    return placements;
  }

  private static Placement placement(
      Contract contract, EnforcerDefinition definition, Value member, Sym belongs) {
    var placement = new Placement(contract, definition, ((Value.Ref) member).element());
    placement.requireOneMode(belongs, List.of());
    if (!belongs.isTrue()) {
      throw placement.error("may or may not apply: " + Syms.whyOpen(belongs).reason());
    }
    return placement;
  }

  private static List<Placement> named(List<Placement> placements, List<String> names) {
    List<String> known = placements.stream().map(p -> p.definition().name()).distinct().toList();
    for (String name : names) {
      if (known.stream().noneMatch(name::equalsIgnoreCase)) {
        throw new BadInputException(
            null,
            "the model has no enforcer "
                + name
                + "; its enforcers are "
                + Reasons.few(known, LISTED));
      }
    }
    return placements.stream()
        .filter(
            p ->
                names.isEmpty() || names.stream().anyMatch(p.definition().name()::equalsIgnoreCase))
        .toList();
  }
}
