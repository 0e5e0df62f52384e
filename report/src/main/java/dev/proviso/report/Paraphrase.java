package dev.proviso.report;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.syntax.Quantifier;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Puts a formula about runs into English, for readers who do not know temporal logic. */
public final class Paraphrase {
  private Paraphrase() {}

  /** Empty where the formula says nothing about runs, and so reads well enough as it is. */
  public static Optional<String> of(Term formula) {
    if (formula.level() != Level.ALL_RUNS) {
      return Optional.empty();
    }
    String words = words(formula, true);
    boolean startsWithName =
        !(formula instanceof Term.Quantified || formula instanceof Term.AllRuns);
    return Optional.of((startsWithName ? words : Words.capitalized(words)) + ".");
  }

  /** {@code atStart}: the term is about the first state of a run, not about some later one. */
  private static String words(Term term, boolean atStart) {
    if (term.level() == Level.STATIC
        && !Terms.is(term, Operator.AND)
        && !Terms.is(term, Operator.OR)) {
      return term.span().text();
    } else if (term instanceof Term.AllRuns all) {
      boolean timeless = all.formula().level() == Level.STATE;
      return (timeless ? "at the start of every run, " : "in every run, ")
          + words(all.formula(), true);
    } else if (term instanceof Term.RuntimeCall call) {
      return call.function()
          .describe(call.parts().stream().map(part -> part.span().text()).toList());
    } else if (term instanceof Term.Quantified quantified) {
      return quantified(quantified, atStart);
    }
    return term instanceof Term.Operation operation
        ? operation(operation, atStart)
        : term.span().text();
  }

  private static String quantified(Term.Quantified term, boolean atStart) {
    boolean unguarded =
        term.guard() instanceof Term.Constant c && c.value().equals(new Value.Bool(true));
    return term.variables().stream()
            .map(
                v ->
                    v.sort() instanceof Sort.OfList
                        ? v.name() + " in " + v.sort().name()
                        : v.sort().name().replace('_', ' ') + " " + v.name())
            .collect(
                joining(
                    " and ",
                    term.quantifier() == Quantifier.FORALL ? "for every " : "for some ",
                    ""))
        + (unguarded ? "" : " where " + words(term.guard(), atStart))
        + ": "
        + words(term.body(), atStart);
  }

  private static String operation(Term.Operation term, boolean atStart) {
    List<Term> parts = term.parts();
    Term first = parts.get(0);
    return switch (term.operator()) {
      case ALWAYS -> always(first, atStart);
      case EVENTUALLY ->
          Terms.is(first, Operator.ALWAYS)
              ? "from some moment on, for ever, " + words(first.parts().get(0), false)
              : (atStart ? "sooner or later " : "at once or later ") + operand(first, false);
      case NEXT -> "in the next step " + operand(first, false);
      case NOT -> "it is not so that " + operand(first, atStart);
      case IMPLIES -> "if " + operand(first, atStart) + ", then " + words(parts.get(1), atStart);
      case AND -> joined(parts, " and ", atStart);
      case OR -> joined(parts, " or ", atStart);
      case IFF -> joined(parts, " if and only if ", atStart);
      case UNTIL -> joined(parts, " until ", false) + ", which must come";
      case WEAK_UNTIL -> joined(parts, " until ", false) + ", or for ever";
      default -> term.span().text();
    };
  }

  private static String always(Term body, boolean atStart) {
    if (Terms.is(body, Operator.EVENTUALLY)) {
      return "again and again, for ever, " + words(body.parts().get(0), false);
    } else if (Terms.is(body, Operator.NOT)) {
      return (atStart ? "" : "from then on ")
          + "it never happens that "
          + operand(body.parts().get(0), false);
    }
    return (atStart ? "at every moment, " : "from then on, ") + words(body, false);
  }

  private static String joined(List<Term> parts, String word, boolean atStart) {
    return parts.stream().map(part -> operand(part, atStart)).collect(joining(word));
  }

  /** In brackets, unless it is a single fact. */
  private static String operand(Term term, boolean atStart) {
    boolean compound =
        term instanceof Term.Quantified
            || term instanceof Term.AllRuns
            || (term instanceof Term.Operation operation
                && (operation.operator().isTemporal()
                    || Set.of(
                            Operator.AND,
                            Operator.OR,
                            Operator.IMPLIES,
                            Operator.IFF,
                            Operator.NOT,
                            Operator.IF)
                        .contains(operation.operator())));
    return compound ? "(" + words(term, atStart) + ")" : words(term, atStart);
  }
}
