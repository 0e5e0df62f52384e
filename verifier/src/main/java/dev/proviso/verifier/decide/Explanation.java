package dev.proviso.verifier.decide;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Lookup;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.check.PropertyTypes;
import dev.proviso.logic.check.Vocabulary;
import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.eval.Valuation;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.syntax.Quantifier;
import dev.proviso.logic.term.Access;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.DefinedFunction;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import dev.proviso.logic.type.ElementKind;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.type.ValueText;
import dev.proviso.logic.verdict.Counterexample;
import dev.proviso.logic.verdict.Reading;
import dev.proviso.logic.verdict.Run;
import dev.proviso.logic.verdict.Witness;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gathers the values that make one case of a clause false, each with its place in the model. */
final class Explanation {
  private static final int MAX_READINGS = 40;
  private static final int DECIDING_VALUATIONS = 3;
  private static final int COUNTED_VALUATIONS = 1000;

  private final Evaluator evaluator;
  private final Vocabulary vocabulary;
  private final Map<FreeVariable, Value> fixed;
  private final Map<String, Reading> readings = new LinkedHashMap<>();
  private int visits;

  /** The evaluator has the solver's values for modes, numbers and outputs. */
  Explanation(Evaluator evaluator, Vocabulary vocabulary) {
    this.evaluator = evaluator;
    this.vocabulary = vocabulary;
    this.fixed = evaluator.situation().fixed();
  }

  Witness witness(
      Term formula,
      Env open,
      Optional<Counterexample> counterexample,
      Supplier<Optional<String>> grounds) {
    var bindings = new ArrayList<Witness.Binding>();
    Env env = Env.EMPTY;
    Optional<Term.Quantified> forall = Cases.leadingForall(formula);
    for (Binder variable : forall.map(Term.Quantified::variables).orElse(List.of())) {
      Sym value = Syms.assign(open.get(variable), fixed);
      env = env.with(variable, value);
      Optional<Element> element =
          value instanceof Sym.Known k && k.value() instanceof Value.Ref ref
              ? Optional.of(ref.element())
              : Optional.empty();
      bindings.add(
          new Witness.Binding(
              variable.name(),
              value instanceof FreeVariable ? "an irrational number" : text(value, variable.type()),
              element));
    }
    for (Term part : forall.map(all -> List.of(all.body(), all.guard())).orElse(List.of(formula))) {
      explain(part, env);
    }
    counterexample.flatMap(Counterexample::run).ifPresent(run -> behind(run, formula));
    var modes = new TreeMap<String, String>();
    fixed.forEach(
        (variable, value) -> {
          if (variable.origin() instanceof FreeVariable.Mode mode) {
            modes.put(mode.owner().path(), ((Value.Literal) value).name());
          }
        });
    return new Witness(bindings, modes, List.copyOf(readings.values()), counterexample, grounds);
  }

  /** What shaped a run: the values that the semantics read of the claim's elements and scopes. */
  private void behind(Run run, Term formula) {
    Set<Element> involved = run.involved();
    Set<Access> reads = vocabulary.reads(formula);
    Stream.concat(
            run.lanes().stream()
                .filter(lane -> involved.contains(lane.element()))
                .map(Run.Lane::scope),
            involved.stream())
        .distinct()
        .takeWhile(element -> readings.size() < MAX_READINGS)
        .forEach(
            element ->
                reads.stream()
                    .filter(read -> read.kinds().contains(ElementKind.of(element)))
                    .flatMap(read -> read.property().stream())
                    .forEach(property -> ifStated(element, property)));
  }

  private void ifStated(Element element, Property property) {
    if (inModes(evaluator.situation().model().lookup(element, property))
            instanceof Lookup.Found found
        && found.origin() != Lookup.Origin.DEFAULT) {
      add(
          new Reading(
              subject(element, property),
              ValueText.of(found.value(), PropertyTypes.declared(property)),
              Names.key(found.origin().name()),
              Optional.of(found.location())));
    }
  }

  private static String subject(Element element, Property property) {
    return (element.parent().isEmpty() ? "" : element.path() + ".") + property.name();
  }

  private void explain(Term term, Env env) {
    if (readings.size() >= MAX_READINGS || ++visits > MAX_READINGS * 1000) {
      return;
    } else if (term instanceof Term.Quantified quantified) {
      quantified(quantified, env);
      return;
    } else if (Terms.is(term, Operator.IF) && term.parts().get(0).level() == Level.STATIC) {
      explain(term.parts().get(0), env);
      explain(
          term.parts().get(evaluator.evaluate(term.parts().get(0), env).isFalse() ? 2 : 1), env);
      return;
    } else if (term instanceof Term.DefinedCall call) {
      call(call, env);
    } else if (term instanceof Term.Read read) {
      read(read, env);
    } else if (Terms.is(term, Operator.AND)
        && term.level() == Level.STATIC
        && evaluator.evaluate(term, env).isFalse()) {
      term.parts().stream()
          .filter(part -> evaluator.evaluate(part, env).isFalse())
          .forEach(part -> explain(part, env));
      return;
    }
    term.parts().forEach(part -> explain(part, env));
  }

  /**
   * A false {@code forall} or a true {@code exists} is explained by the valuations that decide it.
   */
  private void quantified(Term.Quantified term, Env env) {
    Sym value = term.level() == Level.STATIC ? evaluator.evaluate(term, env) : Sym.TRUE;
    boolean fewDecide =
        term.level() == Level.STATIC
            && (term.quantifier() == Quantifier.FORALL ? value.isFalse() : value.isTrue());
    if (term.quantifier().isAggregate() && term.level() == Level.STATIC) {
      add(new Reading(term.span().text(), text(value, term.type()), "computed", Optional.empty()));
    }
    term.parts().subList(0, term.parts().size() - 2).stream()
        .filter(list -> Collections.disjoint(Terms.freeVariables(list), term.variables()))
        .forEach(list -> explain(list, env));
    boolean counts = fewDecide && term.quantifier() == Quantifier.FORALL;
    int most = counts ? COUNTED_VALUATIONS : fewDecide ? DECIDING_VALUATIONS : MAX_READINGS;
    var found = new AtomicInteger();
    Predicate<Valuation> visitor =
        valuation -> {
          if (!fewDecide) {
            found.incrementAndGet();
            explain(term.body(), valuation.env());
          } else if (evaluator.evaluate(term.body(), valuation.env()).equals(value)
              && found.incrementAndGet() <= DECIDING_VALUATIONS) {
            explain(term.body(), valuation.env());
            explain(term.guard(), valuation.env());
          }
          return found.get() < most;
        };
    if (fewDecide) {
      evaluator.forEachDecisive(term, env, visitor);
    } else {
      evaluator.forEach(term.variables(), term.guard(), env, visitor);
    }
    // Only the first few are shown.
    if (counts && found.get() > DECIDING_VALUATIONS) {
      String count = found + (found.get() < most ? "" : " or more");
      add(
          new Reading(
              "cases that break " + term.span().text(), count, "computed", Optional.empty()));
    }
  }

  private void call(Term.DefinedCall call, Env env) {
    DefinedFunction function = call.function();
    List<Sym> arguments = call.parts().stream().map(part -> evaluator.evaluate(part, env)).toList();
    if (!arguments.stream().allMatch(Sym.Known.class::isInstance)) {
      return;
    }
    if (call.level() == Level.STATIC
        && (call.type() instanceof Type.Numeric || arguments.isEmpty())) {
      String shown =
          IntStream.range(0, arguments.size())
              .mapToObj(i -> text(arguments.get(i), call.parts().get(i).type()))
              .collect(joining(", ", "(", ")"));
      Optional<Location> place =
          arguments.isEmpty() ? Optional.of(function.body().span().location()) : Optional.empty();
      add(
          new Reading(
              function.name() + (arguments.isEmpty() ? "" : shown),
              text(evaluator.evaluate(call, env), call.type()),
              "computed",
              place));
    }
    explain(function.body(), Env.EMPTY.with(function.parameters(), arguments));
  }

  private void read(Term.Read read, Env env) {
    if (!(evaluator.evaluate(read.target(), env) instanceof Sym.Known target)) {
      return;
    }
    Element element = ((Value.Ref) target.value()).element();
    String subject = subject(element, read.property());
    Lookup lookup = inModes(evaluator.situation().model().lookup(element, read.property()));
    Sym value = evaluator.evaluate(read, env);
    boolean asInModel =
        lookup instanceof Lookup.Found found
            && value.equals(new Sym.Known(read.convert().apply(found.value())));
    if (lookup instanceof Lookup.Found found && asInModel) {
      Optional<Location> place =
          Optional.of(found.location())
              .filter(
                  any ->
                      found.origin() != Lookup.Origin.DEFAULT
                          || read.property().provider() == Property.Provider.MODEL);
      add(
          new Reading(
              subject,
              ValueText.of(found.value(), read.declared()),
              Names.key(found.origin().name()),
              place));
      if (found.origin() == Lookup.Origin.DEFAULT) {
        read.property().defaultsFrom().forEach(source -> ifStated(element, source));
      }
    } else if (value instanceof Sym.Missing) {
      add(new Reading(subject, "no value", "missing", Optional.of(element.location())));
    } else if (!(lookup instanceof Lookup.Modal)) {
      add(new Reading(subject, unwritten(value, read), "unwritten", Optional.empty()));
    }
  }

  private String unwritten(Sym value, Term.Read read) {
    if (value instanceof Sym.Members members
        && read.type() instanceof Type.ListOf list
        && list.item() instanceof Type.Elements of) {
      List<Value> items =
          evaluator.members(new Sort.OfKinds("", of)).keySet().stream()
              .filter(item -> members.contains().apply(item).isTrue())
              .toList();
      return ValueText.of(new Value.Items(items), list);
    } else if (value instanceof Sym.Parts parts) {
      Type field = read.type() instanceof Type.RangeOf range ? range.bound() : Type.NOTHING;
      return new TreeMap<>(parts.fields())
          .entrySet().stream()
              .map(
                  f ->
                      f.getKey()
                          + " => "
                          + text(
                              f.getValue(),
                              read.type() instanceof Type.RecordOf r
                                  ? r.fields().getOrDefault(f.getKey(), field)
                                  : field))
              .collect(joining("; ", "[", "]"));
    }
    return text(value, read.type());
  }

  private Lookup inModes(Lookup lookup) {
    return lookup instanceof Lookup.Modal modal
            && fixed.get(FreeVariable.modeOf(modal.owner())) instanceof Value.Literal mode
        ? inModes(requireNonNull(modal.byMode().get(mode.name())))
        : lookup;
  }

  private void add(Reading reading) {
    readings.putIfAbsent(reading.subject(), reading);
  }

  private static String text(Sym value, Type type) {
    return value instanceof Sym.Known known
        ? ValueText.of(known.value(), type)
        : value instanceof Sym.Missing ? "no value" : "any";
  }
}
