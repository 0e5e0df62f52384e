package dev.proviso.logic.eval;

import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.FlowSpecification;
import dev.proviso.aadl.model.LeftOut;
import dev.proviso.aadl.model.ModeCondition;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.type.ElementKind;
import dev.proviso.logic.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The members of sorts, each with the condition under which it is one. */
final class Extents {
  private final Evaluator evaluator;
  private final Model model;
  private final Map<Object, Map<Value, Sym>> known = new HashMap<>();
  private final Set<Binder> beingSelected = new HashSet<>();

  Extents(Evaluator evaluator, Model model) {
    this.evaluator = evaluator;
    this.model = model;
  }

  /** In the model's order. For a sort whose members can be listed without an environment. */
  Map<Value, Sym> of(Sort sort) {
    Object key = sort instanceof Sort.Selected selected ? selected.variable() : sort.type();
    Map<Value, Sym> members = known.get(key);
    if (members == null) {
      members = list(sort);
      known.put(key, members);
    }
    return members;
  }

  Sym contains(Sort sort, Value value) {
    if (sort instanceof Sort.OfKinds kinds) {
      return Sym.of(kinds.type().kinds().contains(ElementKind.of(((Value.Ref) value).element())));
    } else if (sort instanceof Sort.Infinite numbers) {
      return Sym.of(!numbers.type().equals(Type.INT) || ((Value.Num) value).value().isIntegral());
    }
    return of(sort).getOrDefault(value, Sym.FALSE);
  }

  /** A sort may be selected by the very property that is written on it; its base then decides. */
  boolean mayHold(Sort sort, Element element) {
    return (sort instanceof Sort.Selected selected && beingSelected.contains(selected.variable()))
        ? mayHold(selected.variable().sort(), element)
        : !contains(sort, new Value.Ref(element)).isFalse();
  }

  private Map<Value, Sym> list(Sort sort) {
    var members = new LinkedHashMap<Value, Sym>();
    if (sort instanceof Sort.Finite finite) {
      finite.values().forEach(value -> members.put(value, Sym.TRUE));
    } else if (sort instanceof Sort.Selected selected) {
      beingSelected.add(selected.variable());
      of(selected.variable().sort())
          .forEach(
              (value, exists) -> {
                Sym selects =
                    evaluator.evaluate(
                        selected.condition(), Env.EMPTY.with(selected.variable(), value));
                members.put(value, Folding.and(exists, selects));
              });
      beingSelected.remove(selected.variable());
    } else {
      Set<ElementKind> kinds = ((Type.Elements) sort.type()).kinds();
      elements(kinds)
          .filter(element -> kinds.contains(ElementKind.of(element)))
          .forEachOrdered(element -> members.put(new Value.Ref(element), exists(element)));
    }
    members.values().removeIf(Sym::isFalse);
    return members;
  }

  /** Connections, flows and features are costly to instantiate, so only those asked for are. */
  private Stream<Element> elements(Set<ElementKind> kinds) {
    var elements = new ArrayList<Element>(model.components());
    if (kinds.contains(ElementKind.CONNECTION)) {
      elements.addAll(model.connections());
    }
    if (kinds.contains(ElementKind.FLOW)) {
      elements.addAll(model.flows());
    }
    if (kinds.contains(ElementKind.FEATURE)) {
      model.components().forEach(component -> elements.addAll(Structure.features(component)));
    }
    if (kinds.contains(ElementKind.FLOW_SPECIFICATION)) {
      model.flows().stream()
          .flatMap(flow -> flow.steps().stream())
          .filter(FlowSpecification.class::isInstance)
          .forEachOrdered(elements::add);
    }
    elements.addAll(model.leftOut());
    return elements.stream();
  }

  /**
   * The list of those elements that exist, given that the conditions in {@code settled} are true.
   */
  Sym inEachMode(List<Value> elements, List<ModeCondition> settled) {
    Optional<Component> owner =
        elements.stream()
            .flatMap(Extents::conditions)
            .filter(c -> !settled.contains(c))
            .map(ModeCondition::owner)
            .findFirst();
    if (owner.isEmpty()) {
      return new Sym.Known(new Value.Items(elements));
    }
    List<ModeCondition> decided =
        elements.stream()
            .flatMap(Extents::conditions)
            .filter(c -> c.owner().equals(owner.get()))
            .distinct()
            .toList();
    var byMode = new ArrayList<Sym>();
    for (String mode : owner.get().modes()) {
      List<Value> present =
          elements.stream()
              .filter(
                  e ->
                      conditions(e).allMatch(c -> !decided.contains(c) || c.modes().contains(mode)))
              .toList();
      byMode.add(inEachMode(present, Stream.concat(settled.stream(), decided.stream()).toList()));
    }
    return evaluator.choose(FreeVariable.modeOf(owner.get()), byMode);
  }

  private static Stream<ModeCondition> conditions(Value element) {
    return ((Value.Ref) element).element().activeWhen().stream();
  }

  Sym exists(Element element) {
    Sym exists = element instanceof LeftOut left ? Sym.Missing.undecided(left.reason()) : Sym.TRUE;
    for (ModeCondition condition : element.activeWhen()) {
      List<Sym> byMode =
          condition.owner().modes().stream()
              .<Sym>map(mode -> Sym.of(condition.modes().contains(mode)))
              .toList();
      exists =
          Folding.and(exists, evaluator.choose(FreeVariable.modeOf(condition.owner()), byMode));
    }
    return exists;
  }
}
