package dev.proviso.verifier.decide;

import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.check.Vocabulary;
import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.EvaluationLimitException;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Situation;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Valuation;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.syntax.Quantifier;
import dev.proviso.logic.term.Access;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Digests all that makes a case of one clause false, where an {@link Explanation} shows a sample.
 * It uses neither the solver's values nor the run that was found, as those are chance.
 */
final class Grounds {
  private final Term formula;
  private final Model model;
  private final Vocabulary vocabulary;
  private final Evaluator evaluator;
  private final Fingerprints fingerprints;
  private final IdentityHashMap<Term, Map<List<Sym>, String>> known = new IdentityHashMap<>();
  private @Nullable String wholeModel;

  Grounds(Term formula, Situation situation, Vocabulary vocabulary) {
    this.formula = formula;
    this.model = situation.model();
    this.vocabulary = vocabulary;
    this.evaluator = new Evaluator(situation);
    this.fingerprints = new Fingerprints(model, vocabulary);
  }

  /** Of the clause as a whole. */
  Optional<String> ofClause() {
    return digest(this::wholeModel);
  }

  Optional<String> of(Case broken) {
    return digest(
        () ->
            (formula.level() == Level.STATIC && broken.condition().isTrue() ? "" : wholeModel())
                + Cases.leadingForall(formula)
                    .map(all -> of(all.guard(), broken.env()) + of(all.body(), broken.env()))
                    .orElseGet(() -> of(formula, Env.EMPTY)));
  }

  /** A monitor stops at the first violation, so a trace with a worse one would look the same. */
  private synchronized Optional<String> digest(Supplier<String> text) {
    try {
      return Terms.speaksOfTrace(formula)
          ? Optional.empty()
          : Optional.of(Fingerprints.of(text.get()));
    } catch (EvaluationLimitException tooLarge) {
      return Optional.empty();
    }
  }

  /** For where it is not known which elements matter: any of them may shape a run, or a mode. */
  private String wholeModel() {
    if (wholeModel == null) {
      List<String> names =
          vocabulary.reads(formula).stream().map(Access::name).distinct().sorted().toList();
      wholeModel = fingerprints.of(model, "", names);
    }
    return wholeModel;
  }

  private String of(Term term, Env env) {
    if (term instanceof Term.Quantified quantified) {
      List<Sym> free =
          Terms.freeVariables(term).stream()
              .sorted(Comparator.comparing(Binder::name))
              .map(env::get)
              .toList();
      return once(term, free, () -> cases(quantified, env));
    } else if (term instanceof Term.Constant constant) {
      return fingerprints.describe(constant.value());
    }
    List<Term> parts = term.parts();
    var text = new ArrayList<String>();
    if (term instanceof Term.DefinedCall call) {
      List<Sym> arguments = parts.stream().map(part -> evaluator.evaluate(part, env)).toList();
      Term body = call.function().body();
      Env inner = Env.EMPTY.with(call.function().parameters(), arguments);
      text.add(once(term, arguments, () -> of(body, inner)));
    } else if (term instanceof Term.Read read) {
      Sym target = evaluator.evaluate(read.target(), env);
      text.add(
          target instanceof Sym.Known k && k.value() instanceof Value.Ref ref
              ? ref.element().path()
                  + fingerprints.describe(model.lookup(ref.element(), read.property()))
              : describe(target));
    } else if (term instanceof Term.BuiltinCall || term instanceof Term.InSort) {
      text.add(describe(evaluator.evaluate(term, env)));
    } else if (term instanceof Term.Operation operation) {
      text.add(operation.operator().name());
      if (operation.operator() == Operator.AND
          && valueOf(term, env).filter(Sym::isFalse).isPresent()) {
        parts = parts.stream().filter(part -> evaluator.evaluate(part, env).isFalse()).toList();
      } else if (operation.operator() == Operator.IF
          && valueOf(parts.get(0), env).orElse(null) instanceof Sym.Known condition) {
        parts = List.of(parts.get(0), parts.get(condition.isTrue() ? 1 : 2));
      }
    }
    parts.forEach(part -> text.add(of(part, env)));
    return text.toString();
  }

  /** Each valuation that may make a forall false or an exists true, or else every one. */
  private String cases(Term.Quantified term, Env env) {
    Sym neutral = term.quantifier() == Quantifier.FORALL ? Sym.TRUE : Sym.FALSE;
    boolean fewDecide =
        !term.quantifier().isAggregate()
            && valueOf(term, env).filter(value -> !value.equals(neutral)).isPresent();
    var cases = new ArrayList<String>();
    Predicate<Valuation> visitor =
        valuation -> {
          Env inner = valuation.env();
          if (!fewDecide || !evaluator.evaluate(term.body(), inner).equals(neutral)) {
            cases.add(
                Fingerprints.of(
                    term.variables().stream().map(each -> describe(inner.get(each))).toList()
                        + (valuation.condition().isTrue() ? "" : wholeModel())
                        + of(term.guard(), inner)
                        + of(term.body(), inner)));
          }
          return true;
        };
    if (fewDecide) {
      evaluator.forEachDecisive(term, env, visitor);
    } else {
      evaluator.forEach(term.variables(), term.guard(), env, visitor);
    }
    return term.quantifier().name() + cases.stream().sorted().toList();
  }

  private Optional<Sym> valueOf(Term term, Env env) {
    return term.level() == Level.STATIC
        ? Optional.of(evaluator.evaluate(term, env))
        : Optional.empty();
  }

  private String describe(Sym value) {
    return value instanceof Sym.Known k
        ? fingerprints.describe(k.value())
        : value instanceof Sym.Missing ? "no value" : wholeModel();
  }

  /** Many findings may share one sum or one call. */
  private String once(Term term, List<Sym> given, Supplier<String> text) {
    Map<List<Sym>, String> digests = known.computeIfAbsent(term, any -> new HashMap<>());
    String digest = digests.get(given);
    if (digest == null) {
      digest = Fingerprints.of(text.get());
      digests.put(given, digest);
    }
    return digest;
  }
}
