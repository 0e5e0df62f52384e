package dev.proviso.logic.enforcer;

import dev.proviso.logic.syntax.Span;
import dev.proviso.logic.term.DefinedFunction;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * One of an enforcer's formulas, as a function of the enforcer's element and of some signals.
 *
 * @param function its parameters are the element, the period and then the signals
 * @param period from the element to the enforcer's period
 */
public record Formula(DefinedFunction function, DefinedFunction period, List<Signal> signals) {

  /** The formula on this element, with a term for each of its signals. */
  public Term on(Term element, Function<Signal, Term> values) {
    var arguments = new ArrayList<>(List.of(element, call(period, List.of(element))));
    signals.forEach(signal -> arguments.add(values.apply(signal)));
    return call(function, arguments);
  }

  public Span span() {
    return function.body().span();
  }

  static Term call(DefinedFunction function, List<Term> arguments) {
    return new Term.DefinedCall(function.body().span(), function, arguments, Level.STATIC);
  }
}
