package dev.proviso.logic.check;

import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.term.DefinedFunction;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.term.RuntimeFunction;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import dev.proviso.logic.type.Type;
import java.util.List;

/**
 * Marks the parts of a clause that must hold on every run. The mark goes inside the quantifiers, so
 * that {@code exists} needs one valuation that serves for all runs, and inside the connectives
 * where that changes nothing.
 */
final class RunScoping {
  private RunScoping() {}

  static Term close(Term term, Vocabulary vocabulary) {
    if (!term.level().dependsOnRun()) {
      return term;
    }
    List<Term> parts = term.parts();
    if (term instanceof Term.Quantified q && !q.guard().level().dependsOnRun()) {
      return new Term.Quantified(
          q.span(),
          q.type(),
          q.quantifier(),
          q.variables(),
          q.guard(),
          close(q.body(), vocabulary));
    } else if (term instanceof Term.Operation operation && distributes(operation)) {
      return new Term.Operation(
          term.span(),
          Type.BOOL,
          operation.operator(),
          parts.stream().map(part -> close(part, vocabulary)).toList());
    } else if (term instanceof Term.DefinedCall call && !Level.of(parts).dependsOnRun()) {
      DefinedFunction open = call.function();
      var closed =
          new DefinedFunction(open.name(), open.parameters(), close(open.body(), vocabulary));
      return new Term.DefinedCall(call.span(), closed, parts, Level.ALL_RUNS);
    }
    requireOneSemantics(term, vocabulary);
    return new Term.AllRuns(term);
  }

  private static boolean distributes(Term.Operation operation) {
    List<Term> parts = operation.parts();
    return switch (operation.operator()) {
      case AND -> true;
      case OR -> parts.stream().filter(part -> part.level().dependsOnRun()).count() == 1;
      case IMPLIES, IF -> !parts.get(0).level().dependsOnRun();
      default -> false;
    };
  }

  private static void requireOneSemantics(Term formula, Vocabulary vocabulary) {
    List<RuntimeFunction> functions = Terms.runtimeFunctions(formula);
    for (RuntimeFunction function : functions) {
      RuntimeFunction first = functions.get(0);
      if (function.level() == Level.TRACE) {
        throw formula
            .span()
            .error(
                function + " speaks of a whole trace, so it cannot be part of a temporal formula");
      } else if (!function.domain().equals(first.domain())) {
        throw formula
            .span()
            .error(
                "%s (%s) and %s (%s) have no runs in common, so one temporal formula cannot use both"
                    .formatted(first, first.domain(), function, function.domain()));
      }
    }
    if (!functions.isEmpty() && !vocabulary.domainOf(functions.get(0)).steps()) {
      for (Term part : Terms.reach(List.of(formula))) {
        if (Terms.is(part, Operator.NEXT)) {
          throw part.span()
              .error(
                  "X has no meaning in the "
                      + functions.get(0).domain()
                      + " domain, whose runs have no steps");
        }
      }
    }
  }
}
