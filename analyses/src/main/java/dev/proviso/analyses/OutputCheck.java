package dev.proviso.analyses;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.PropertyType;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Situation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Holds what an analysis wrote to the outputs that its contract declares. */
final class OutputCheck {
  private final Model model;
  private final Map<Property, Set<Element>> declared = new LinkedHashMap<>();

  OutputCheck(Contract contract, Model model) {
    this.model = model;
    var evaluator = new Evaluator(Situation.of(model));
    for (Contract.Output output : contract.outputs()) {
      output
          .access()
          .property()
          .ifPresent(
              property ->
                  evaluator.members(output.sort()).entrySet().stream()
                      .filter(member -> !member.getValue().isFalse())
                      .map(member -> ((Value.Ref) member.getKey()).element())
                      .filter(property::appliesTo)
                      .forEachOrdered(
                          declared.computeIfAbsent(property, p -> new LinkedHashSet<>())::add));
    }
  }

  /** Gives up at a value that is not a declared output, comes twice or does not fit its type. */
  void requireDeclared(List<Assignment> values) {
    var seen = new HashSet<List<Object>>();
    var paths = new DeclaredPaths(model);
    var stated = new HashMap<List<Object>, Value>();
    var fit = new ValueFit();
    var vetted = new IdentityHashMap<Value, Property>();
    for (Assignment each : values) {
      Property property = each.property();
      String what = "it wrote " + property.name() + " for " + each.element().path();
      if (!property.appliesTo(each.element())) {
        throw new GiveUp(what + ", to which that property does not apply");
      } else if (!declared.getOrDefault(property, Set.of()).contains(each.element())) {
        throw new GiveUp(what + ", which is not among the outputs of its contract");
      } else if (!seen.add(List.of(property, each.element()))) {
        throw new GiveUp(what + " twice");
      } else if (!each.value()
          .equals(
              stated.computeIfAbsent(
                  List.of(property, paths.of(each.element())), key -> each.value()))) {
        throw new GiveUp(
            what
                + ", but AADL cannot give the instances of "
                + paths.of(each.element())
                + " different values");
      } else if (!property.equals(vetted.put(each.value(), property))) {
        PropertyType type =
            property.type().orElseThrow(() -> new GiveUp(what + ", whose type is not known"));
        Optional<String> fault = fit.fault(each.value(), type);
        if (fault.isPresent()) {
          throw new GiveUp(what + ", but " + fault.get());
        }
      }
    }
  }

  /** An output that is neither among these values nor in the model, with its elements. */
  Optional<String> unwritten(List<Assignment> values) {
    Model after = model.with(values);
    for (Map.Entry<Property, Set<Element>> output : declared.entrySet()) {
      List<Element> lacking =
          output.getValue().stream()
              .filter(e -> !isGiven(after.lookup(e, output.getKey())))
              .toList();
      if (!lacking.isEmpty()) {
        return Optional.of(output.getKey().name() + " for " + Words.paths(lacking));
      }
    }
    return Optional.empty();
  }

  private static boolean isGiven(Lookup lookup) {
    return lookup instanceof Lookup.Modal modal
        ? modal.byMode().values().stream().allMatch(OutputCheck::isGiven)
        : lookup instanceof Lookup.Found found && found.origin() != Lookup.Origin.DEFAULT;
  }

  /** For each property, a line on the values of the model that these take the place of. */
  List<String> replacements(List<Assignment> values) {
    var replaced = new LinkedHashMap<Property, List<Element>>();
    for (Assignment each : values) {
      Lookup before = model.lookup(each.element(), each.property());
      boolean differs =
          before instanceof Lookup.Found found
              ? isGiven(found) && !found.value().equals(each.value())
              : !(before instanceof Lookup.Absent);
      if (differs) {
        replaced.computeIfAbsent(each.property(), p -> new ArrayList<>()).add(each.element());
      }
    }
    return replaced.entrySet().stream()
        .map(e -> "replaces the model's " + e.getKey().name() + " of " + Words.paths(e.getValue()))
        .toList();
  }
}
