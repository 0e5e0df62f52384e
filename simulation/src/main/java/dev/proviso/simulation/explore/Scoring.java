package dev.proviso.simulation.explore;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.check.Scope;
import dev.proviso.logic.check.Vocabulary;
import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Situation;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.verdict.Outcome;
import dev.proviso.logic.verdict.TraceChecker;
import dev.proviso.simulation.setup.ModelReader;
import dev.proviso.simulation.trace.Times;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.sosy_lab.common.rationals.Rational;

/** Works out the objectives of one design, from the same run that its contracts are checked on. */
final class Scoring {
  /** {@code gap} says why a value is not there. */
  record Scores(List<Optional<Design.Score>> values, Optional<String> gap) {}

  private record Pending(String name, Sym residual, boolean isTime) {}

  private final List<Pending> objectives;
  private final List<Sym.Call> calls;
  private final Map<Sym, Sym> measured = new HashMap<>();

  Scoring(List<DesignSpace.Objective> wanted, Scope scope, Env env, Evaluator evaluator) {
    objectives = Problems.all(wanted, objective -> pending(objective, scope, env, evaluator));
    calls =
        objectives.stream()
            .flatMap(objective -> Syms.find(objective.residual(), Sym.Call.class).stream())
            .distinct()
            .toList();
  }

  /** A checker that also asks what the objectives need. */
  TraceChecker alongside(TraceChecker monitor) {
    return (asked, vocabulary, situation) -> {
      List<Outcome> outcomes =
          monitor.check(
              Stream.concat(asked.stream(), calls.stream()).toList(), vocabulary, situation);
      for (int i = 0; i < calls.size(); i++) {
        measured.put(calls.get(i), valueOf(outcomes.get(asked.size() + i)));
      }
      return outcomes.subList(0, asked.size());
    };
  }

  /** {@code checker} came from {@link #alongside}; it is asked now if no contract did so. */
  Scores finish(TraceChecker checker, Vocabulary vocabulary, Situation situation) {
    if (measured.size() < calls.size()) {
      checker.check(List.of(), vocabulary, situation);
    }
    var values = new ArrayList<Optional<Design.Score>>();
    var gaps = new ArrayList<String>();
    for (Pending objective : objectives) {
      Sym value = Syms.replace(objective.residual(), leaf -> measured.getOrDefault(leaf, leaf));
      if (value instanceof Sym.Known known && known.value() instanceof Value.Num number) {
        Rational unit = Rational.of(objective.isTime() ? Times.SECOND : 1);
        values.add(Optional.of(new Design.Score(number.value().divides(unit), objective.isTime())));
      } else {
        values.add(Optional.empty());
        gaps.add(ModelReader.refusal(value, objective.name()).reason());
      }
    }
    return new Scores(values, gaps.stream().findFirst());
  }

  private static Pending pending(
      DesignSpace.Objective objective, Scope scope, Env env, Evaluator evaluator) {
    Term term = scope.term(objective.formula().formula());
    Type time = scope.sort(new Syntax.Name(term.span(), "time")).type();
    boolean isTime = Type.common(term.type(), time).isPresent();
    if (!isTime && Type.common(term.type(), Type.REAL).isEmpty()) {
      throw objective
          .formula()
          .error(
              "an objective is a plain number or a time, not "
                  + term.type()
                  + "; divide a quantity by its unit");
    } else if (term.level().compareTo(Level.TRACE) > 0) {
      throw objective
          .formula()
          .error("an objective can use the model and the trace, but no runtime function");
    }
    return new Pending(objective.name(), evaluator.evaluate(term, env), isTime);
  }

  private static Sym valueOf(Outcome outcome) {
    if (outcome instanceof Outcome.Measured measured) {
      return new Sym.Known(measured.value());
    } else if (outcome instanceof Outcome.Open open) {
      return open.residual();
    }
    return outcome instanceof Outcome.Undecided undecided
        ? Sym.Missing.undecided(undecided.reason())
        : Sym.of(outcome instanceof Outcome.Proved);
  }
}
