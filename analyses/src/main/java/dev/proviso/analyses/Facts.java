package dev.proviso.analyses;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.check.Scope;
import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Situation;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.syntax.FormulaParser;
import dev.proviso.logic.syntax.FormulaText;
import dev.proviso.logic.syntax.Span;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.type.ElementKind;
import dev.proviso.logic.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import org.sosy_lab.common.rationals.Rational;

/**
 * Reads a model through formulas. Where a value is missing or depends on a mode, it gives up with
 * the reason, so that an analysis never works on a guess.
 */
public final class Facts {
  /** The name by which a formula refers to the element that it is asked about. */
  private static final String SUBJECT = "x";

  private record Query(Binder subject, Term term) {}

  private record Question(ElementKind kind, String formula) {}

  private final Scope scope;
  private final Evaluator evaluator;
  private final Map<Question, Query> queries = new HashMap<>();

  Facts(Scope scope, Model model) {
    this.scope = scope;
    this.evaluator = new Evaluator(Situation.of(model));
  }

  public List<Element> members(String sort) {
    var text = new Span(FormulaText.of(sort), 0, sort.length());
    return members(scope.sort(new Syntax.Name(text, sort)));
  }

  public List<Element> members(Sort sort) {
    var members = new ArrayList<Element>();
    evaluator
        .members(sort)
        .forEach(
            (value, condition) -> {
              Element element = ((Value.Ref) value).element();
              if (known(condition, () -> "whether there is a " + sort.name() + " " + element.path())
                  .equals(Sym.TRUE.value())) {
                members.add(element);
              }
            });
    return members;
  }

  /** The value of a formula in which {@code x} is the element. */
  public Value value(Element element, String formula) {
    return known(evaluate(element, formula), () -> describe(element, formula));
  }

  /** As {@link #value}, but empty where the model has no value. */
  public Optional<Value> optional(Element element, String formula) {
    Sym value = evaluate(element, formula);
    return value instanceof Sym.Missing missing && missing.cause() == Sym.Missing.Cause.ABSENT
        ? Optional.empty()
        : Optional.of(known(value, () -> describe(element, formula)));
  }

  public Rational number(Element element, String formula) {
    return ((Value.Num) value(element, formula)).value();
  }

  public Optional<Rational> optionalNumber(Element element, String formula) {
    return optional(element, formula).map(value -> ((Value.Num) value).value());
  }

  /** False also where the formula has no value. */
  public boolean isTrue(Element element, String formula) {
    return optional(element, formula).equals(Optional.of(Sym.TRUE.value()));
  }

  public Element element(Element element, String formula) {
    return ((Value.Ref) value(element, formula)).element();
  }

  /** The items of a list; none where it has no value. */
  public List<Value> items(Element element, String formula) {
    return optional(element, formula).map(list -> ((Value.Items) list).items()).orElse(List.of());
  }

  private Sym evaluate(Element element, String formula) {
    Query query =
        queries.computeIfAbsent(new Question(ElementKind.of(element), formula), this::compile);
    return evaluator.evaluate(query.term(), Env.EMPTY.with(query.subject(), Sym.of(element)));
  }

  private Query compile(Question question) {
    ElementKind kind = question.kind();
    var subject = new Binder(SUBJECT, new Sort.OfKinds(kind.sortName(), Type.Elements.of(kind)));
    Syntax syntax = FormulaParser.parse(FormulaText.of(question.formula()));
    return new Query(subject, scope.with(subject).staticTerm(syntax));
  }

  private static String describe(Element element, String formula) {
    return formula.replaceAll("\\b" + SUBJECT + "\\b", Matcher.quoteReplacement(element.path()));
  }

  private static Value known(Sym value, Supplier<String> subject) {
    if (value instanceof Sym.Known known) {
      return known.value();
    }
    throw new GiveUp(
        Syms.freeVariables(value).isEmpty()
            ? Syms.whyOpen(value).reason()
            : subject.get() + " depends on a mode, and the analysis does not cover modes");
  }
}
