package dev.proviso.logic.enforcer;

import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.Location;
import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.syntax.FormulaText;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.syntax.Quantifier;
import dev.proviso.logic.syntax.Span;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.DefinedFunction;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.type.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Builds the terms of one obligation. Each obligation has variables of its own. */
final class Draft {
  private final Location location;
  private final Span span;
  private final Map<Signal, Binder> variables = new LinkedHashMap<>();

  /** {@code text} is how reports show the obligation. */
  Draft(Location location, String text) {
    this.location = location;
    this.span = new Span(new FormulaText(text, any -> location), 0, text.length());
  }

  Clause guarantee(String name, String ifFalse, Term formula) {
    return new Clause(Clause.Kind.GUARANTEE, name, location, ifFalse, formula);
  }

  List<Binder> variables(List<Signal> signals) {
    return signals.stream().map(this::variable).toList();
  }

  private Binder variable(Signal signal) {
    Signal first = variables.keySet().stream().filter(signal::isSameAs).findAny().orElse(signal);
    return variables.computeIfAbsent(first, key -> new Binder(key.name(), key.sort()));
  }

  Term value(Signal signal) {
    return value(variable(signal));
  }

  Term value(Binder variable) {
    return new Term.Variable(span, variable);
  }

  /** The formula on the obligation's variables. */
  Term apply(Formula formula, Binder element) {
    return formula.on(value(element), this::value);
  }

  Term apply(DefinedFunction setting, Binder element) {
    return Formula.call(setting, List.of(value(element)));
  }

  Term forall(Binder first, List<Signal> signals, Term guard, Term body) {
    var all = new ArrayList<>(List.of(first));
    all.addAll(variables(signals));
    return new Term.Quantified(span, Type.BOOL, Quantifier.FORALL, all, guard, body);
  }

  Term exists(List<Binder> some, Term guard, Term body) {
    return new Term.Quantified(span, Type.BOOL, Quantifier.EXISTS, some, guard, body);
  }

  Term truth() {
    return new Term.Constant(span, Type.BOOL, new Value.Bool(true));
  }

  Term all(Stream<Term> parts) {
    return condition(Operator.AND, parts.toArray(Term[]::new));
  }

  Term any(Stream<Term> parts) {
    return condition(Operator.OR, parts.toArray(Term[]::new));
  }

  Term condition(Operator operator, Term... operands) {
    return new Term.Operation(span, Type.BOOL, operator, List.of(operands));
  }

  /** Whether the value is one that the signal can have. Neither true nor false if it is missing. */
  Term fits(Term value, Signal signal) {
    return signal.sort() instanceof Sort.Finite
        ? new Term.InSort(span, value, signal.sort())
        : condition(Operator.EQUAL, value, value);
  }
}
