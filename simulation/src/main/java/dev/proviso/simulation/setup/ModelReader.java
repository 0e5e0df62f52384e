package dev.proviso.simulation.setup;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.ModeCondition;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.check.Scope;
import dev.proviso.logic.check.Vocabulary;
import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.library.Domain;
import dev.proviso.logic.semantics.Semantics;
import dev.proviso.logic.syntax.FormulaParser;
import dev.proviso.logic.syntax.FormulaText;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.type.ElementKind;
import dev.proviso.logic.type.Type;
import dev.proviso.simulation.trace.NoRunException;
import dev.proviso.simulation.trace.Times;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.sosy_lab.common.rationals.Rational;

/** Reads the values that a run needs. It refuses to go on where one is missing or modal. */
public final class ModelReader {
  /** Sums of a few times that are no longer than this fit in a long. */
  static final int LONGEST_DAYS = 20;

  public static final long LONGEST = LONGEST_DAYS * 86_400L * Times.SECOND;

  private static final Binder SUBJECT =
      new Binder(
          "x", new Sort.OfKinds("element", new Type.Elements(EnumSet.allOf(ElementKind.class))));

  private final Evaluator evaluator;
  private final Vocabulary vocabulary;
  private final Domain scheduling;
  private final Scope scope;
  private final Map<String, Term> terms = new HashMap<>();

  public ModelReader(Vocabulary vocabulary, Evaluator evaluator) {
    this.evaluator = evaluator;
    this.vocabulary = vocabulary;
    scheduling =
        vocabulary.domains().stream()
            .filter(domain -> domain.name().equals("scheduling") && domain.isBuiltIn())
            .findFirst()
            .orElseThrow(
                () ->
                    new NoRunException(
                        "the simulator follows the built-in scheduling domain, which one of yours replaces"));
    scope = vocabulary.scopeOf(scheduling).with(SUBJECT);
  }

  /** Why a run cannot do with this residual in place of a value. */
  public static NoRunException refusal(Sym residual, String subject) {
    Sym.Missing why = Syms.whyOpen(residual);
    if (why.cause() == Sym.Missing.Cause.PENDING) {
      return new NoRunException(why);
    }
    return new NoRunException(
        Syms.find(residual, FreeVariable.class).stream()
            .filter(variable -> variable.origin() instanceof FreeVariable.Mode)
            .findFirst()
            .map(mode -> subject + " depends on the " + mode + "; pick one with --mode")
            .orElseGet(
                () ->
                    Syms.find(residual, Sym.Missing.class).stream()
                        .findFirst()
                        .map(missing -> subject + ": " + missing.reason())
                        .orElse(subject + " has no one value")));
  }

  /** Whole picoseconds. What is longer than the longest run never comes to an end either way. */
  static long bounded(Rational time) {
    return Math.max(0, Math.min(LONGEST + 1, Times.floor(time)));
  }

  Model model() {
    return evaluator.situation().model();
  }

  Evaluator evaluator() {
    return evaluator;
  }

  Semantics scheduling() {
    return vocabulary.semantics(scheduling);
  }

  /** Whether the element is there in the modes in force. */
  boolean exists(Element element) {
    boolean exists = true;
    FreeVariable open = null;
    for (ModeCondition condition : element.activeWhen()) {
      var variable = FreeVariable.modeOf(condition.owner());
      if (evaluator.situation().fixed().get(variable) instanceof Value.Literal mode) {
        exists &= condition.modes().contains(mode.name());
      } else if (!condition.modes().containsAll(condition.owner().modes())) {
        open = variable;
      }
    }
    if (exists && open != null) {
      throw refusal(open, element.path());
    }
    return exists;
  }

  /** The value of a formula over {@code x}, if the model has it. */
  Optional<Value> find(String formula, Element x) {
    Sym value = evaluate(formula, x);
    return value instanceof Sym.Missing missing && missing.cause() == Sym.Missing.Cause.ABSENT
        ? Optional.empty()
        : Optional.of(known(value, x));
  }

  Optional<Rational> findNumber(String formula, Element x) {
    return find(formula, x).map(value -> ((Value.Num) value).value());
  }

  Rational number(String formula, Element x) {
    return ((Value.Num) known(evaluate(formula, x), x)).value();
  }

  /** False also where the model does not say. */
  boolean is(String formula, Element x) {
    return find(formula, x).filter(Sym.TRUE.value()::equals).isPresent();
  }

  static Value known(Sym value, Element about) {
    if (value instanceof Sym.Known known) {
      return known.value();
    }
    throw refusal(value, about.path());
  }

  private Sym evaluate(String formula, Element x) {
    Term term =
        terms.computeIfAbsent(
            formula, text -> scope.term(FormulaParser.parse(FormulaText.of(text))));
    return evaluator.evaluate(term, Env.EMPTY.with(SUBJECT, Sym.of(x)));
  }
}
