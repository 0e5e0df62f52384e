package dev.proviso.enforcer;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.enforcer.EnforcerDefinition;
import dev.proviso.logic.enforcer.Formula;
import dev.proviso.logic.enforcer.Signal;
import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Folding;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.syntax.Span;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.type.Type;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Folds the formulas of an actuator's enforcers into circuits over one set of variables. */
final class Assembly {
  private final Evaluator evaluator;
  private final List<Placement> placements;
  private final List<Signal> state;
  private final List<Signal> action;
  private final List<Signal> signals;
  private final List<Binder> variables;
  private final List<FreeVariable> inputs = new ArrayList<>();
  private final Ports ports;
  private final Env env;

  Assembly(List<Placement> placements, Evaluator evaluator) {
    this.evaluator = evaluator;
    this.placements = placements;
    state = Signal.union(placements.stream().flatMap(each -> each.definition().state().stream()));
    action = placements.get(0).definition().action();
    signals = Stream.concat(state.stream(), action.stream()).toList();
    placements.forEach(this::requireSameVariables);
    ports = new Ports(state, action);
    variables = signals.stream().map(signal -> new Binder(signal.name(), signal.sort())).toList();
    var values = new ArrayList<Sym>();
    for (Signal signal : signals) {
      List<Value> choices = Port.choicesOf(signal);
      var origin = new FreeVariable.Quantified(variables.get(values.size()));
      var input = new FreeVariable(origin, signal.sort().type(), choices, Optional.empty());
      inputs.add(input);
      values.add(
          choices.isEmpty()
              ? input
              : Folding.choice(input, choices.stream().<Sym>map(Sym.Known::new).toList()));
    }
    env = Env.EMPTY.with(variables, values);
  }

  List<Signal> state() {
    return state;
  }

  List<Signal> action() {
    return action;
  }

  Ports ports() {
    return ports;
  }

  List<Guard> guards() {
    return placements.stream()
        .map(
            each ->
                new Guard(
                    each.name(),
                    new Circuit(fold(each, each.definition().enforceable()), inputs),
                    new Circuit(fold(each, each.definition().allowed()), inputs),
                    circuits(foldAction(each, each.definition().fallback()))))
        .toList();
  }

  /** What is sent with no state: a fallback that needs none, else the last resort. */
  Ruling blind() {
    Placement first = placements.get(0);
    List<Sym> fallback = foldAction(first, first.definition().fallback());
    boolean constant = fallback.stream().allMatch(Sym.Known.class::isInstance);
    if (!constant && first.definition().lastResort().isEmpty()) {
      throw first.error(
          "has a fallback that reads the state; add a last-resort action, to be sent when the state cannot be read");
    }
    List<Circuit> values =
        circuits(constant ? fallback : foldAction(first, first.definition().lastResort()));
    var noState = new Fraction[0];
    List<Object> sent = Assessment.actionOf(values, ports, noState, RoundingMode.DOWN);
    if (sent == null) {
      throw first.error("has no value for the action to send when the state cannot be read");
    }
    boolean proved =
        constant
            && sent.equals(Assessment.actionOf(values, ports, noState, RoundingMode.UP))
            && placements.stream()
                .allMatch(each -> fallback.equals(foldAction(each, each.definition().fallback())));
    return new Ruling(Ruling.Kind.MALFORMED, ports.named(sent), proved, "");
  }

  private void requireSameVariables(Placement placement) {
    EnforcerDefinition definition = placement.definition();
    if (definition.action().size() != action.size()
        || !definition.action().stream().allMatch(s -> action.stream().anyMatch(s::isSameAs))) {
      throw placement.error(
          "has other action variables than %s; declare the same in both, or pick with --enforcer"
              .formatted(placements.get(0).name()));
    }
    for (Signal own : definition.allowed().signals()) {
      List<Signal> namesakes =
          signals.stream().filter(other -> other.name().equalsIgnoreCase(own.name())).toList();
      if (namesakes.size() > 1 || !namesakes.get(0).scale().equals(own.scale())) {
        throw placement.error(
            "declares "
                + own.name()
                + " in another way than an enforcer of the same actuator does");
      }
    }
  }

  private List<Circuit> circuits(List<Sym> formulas) {
    return formulas.stream().map(formula -> new Circuit(formula, inputs)).toList();
  }

  /** In the order of the ports, which need not be that of the declaration. */
  private List<Sym> foldAction(Placement placement, List<Formula> values) {
    return action.stream()
        .map(
            signal ->
                fold(placement, values.get(position(signal, placement.definition().action()))))
        .toList();
  }

  private Sym fold(Placement placement, Formula formula) {
    Span span = formula.span();
    Type type = placement.definition().element().type();
    Term term =
        formula.on(
            new Term.Constant(span, type, new Value.Ref(placement.element())),
            signal -> new Term.Variable(span, variables.get(position(signal, signals))));
    Sym folded = evaluator.evaluate(term, env);
    if (!Syms.find(folded, Sym.Bound.class).isEmpty()) {
      throw span.error(
          "this quantifies over numbers, which takes a solver; write it without, to run the enforcer");
    }
    placement.requireOneMode(folded, inputs);
    return folded;
  }

  private static int position(Signal signal, List<Signal> among) {
    return IntStream.range(0, among.size())
        .filter(i -> among.get(i).isSameAs(signal))
        .findFirst()
        .orElseThrow();
  }
}
