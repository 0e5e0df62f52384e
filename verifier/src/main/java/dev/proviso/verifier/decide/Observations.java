package dev.proviso.verifier.decide;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Folding;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Situation;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.verdict.Counterexample;
import dev.proviso.logic.verdict.Outcome;
import dev.proviso.logic.verdict.RunChecker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Settles the parts of a clause that speak of runs or of a trace, and keeps the counterexamples.
 */
final class Observations {
  private static final int MAX_MODE_COMBINATIONS = 2000;

  private record Refutation(Map<FreeVariable, Value> modes, Counterexample counterexample) {}

  private final Engines engines;
  private final RunChecker.Effort effort;
  private final IdentityHashMap<Sym, List<Refutation>> refutations = new IdentityHashMap<>();
  private final IdentityHashMap<Env, Sym> asked = new IdentityHashMap<>();
  private int combinations;

  Observations(Engines engines, RunChecker.Effort effort) {
    this.engines = engines;
    this.effort = effort;
  }

  Cases settle(Cases cases, Evaluator evaluator) {
    var claims = new ArrayList<Sym.AllRuns>();
    cases.open().forEach(open -> claims.addAll(Syms.find(open.claim(), Sym.AllRuns.class)));
    // The engine may stop early only where each refuted claim is a violation by itself.
    boolean direct = cases.open().stream().allMatch(open -> open.claim() instanceof Sym.AllRuns);
    var allowed = direct ? effort : effort.forAll();
    IdentityHashMap<Sym, Sym> values =
        claims.isEmpty() ? new IdentityHashMap<>() : search(claims, evaluator, Map.of(), allowed);
    return cases.refine(
        open -> {
          Sym settled =
              Syms.replace(
                  open.claim(),
                  leaf ->
                      leaf instanceof Sym.Call call
                          ? valueOf(call, engines.onTrace(call), Map.of())
                          : leaf instanceof Sym.AllRuns ? requireNonNull(values.get(leaf)) : leaf);
          if (!settled.isTrue()) {
            asked.put(open.env(), open.claim());
          }
          return open.with(settled);
        });
  }

  /** A run or a place in the trace that breaks this case in these modes. */
  Optional<Counterexample> counterexample(Case broken, Map<FreeVariable, Value> values) {
    return Syms.find(asked.getOrDefault(broken.env(), Sym.TRUE), Sym.class).stream()
        .flatMap(leaf -> refutations.getOrDefault(leaf, List.of()).stream())
        .filter(
            r ->
                r.modes().entrySet().stream()
                    .allMatch(
                        m -> m.getValue().equals(values.getOrDefault(m.getKey(), m.getValue()))))
        .map(Refutation::counterexample)
        .findFirst();
  }

  /** A claim that a mode can change is asked again in each mode of that one component. */
  private IdentityHashMap<Sym, Sym> search(
      List<Sym.AllRuns> claims,
      Evaluator evaluator,
      Map<FreeVariable, Value> modes,
      RunChecker.Effort allowed) {
    List<Sym.AllRuns> inModes =
        modes.isEmpty()
            ? claims
            : claims.stream()
                .map(c -> new Sym.AllRuns(Syms.assign(c.formula(), modes), c.mentions()))
                .toList();
    List<Outcome> outcomes = engines.runs().check(inModes, evaluator, allowed);
    var values = new IdentityHashMap<Sym, Sym>();
    var byOwner = new LinkedHashMap<FreeVariable, List<Sym.AllRuns>>();
    for (int i = 0; i < claims.size(); i++) {
      Optional<FreeVariable> mode =
          outcomes.get(i) instanceof Outcome.Open open ? modeIn(open.residual()) : Optional.empty();
      if (mode.isPresent()) {
        byOwner.computeIfAbsent(mode.get(), owner -> new ArrayList<>()).add(claims.get(i));
      } else {
        values.put(claims.get(i), valueOf(claims.get(i), outcomes.get(i), modes));
      }
    }
    byOwner.forEach(
        (owner, modal) -> values.putAll(inEachMode(owner, modal, evaluator.situation(), modes)));
    return values;
  }

  private IdentityHashMap<Sym, Sym> inEachMode(
      FreeVariable owner,
      List<Sym.AllRuns> claims,
      Situation situation,
      Map<FreeVariable, Value> outer) {
    var values = new IdentityHashMap<Sym, Sym>();
    combinations += owner.choices().size();
    if (combinations > MAX_MODE_COMBINATIONS) {
      var tooMany =
          Sym.Missing.undecided(
              "more than "
                  + MAX_MODE_COMBINATIONS
                  + " combinations of modes matter; pick some with --mode");
      claims.forEach(claim -> values.put(claim, tooMany));
      return values;
    }
    var perMode = new ArrayList<IdentityHashMap<Sym, Sym>>();
    for (Value mode : owner.choices()) {
      var modes = new HashMap<>(outer);
      modes.put(owner, mode);
      perMode.add(search(claims, new Evaluator(situation.with(modes)), modes, effort.forAll()));
    }
    claims.forEach(
        c ->
            values.put(
                c,
                Folding.choice(
                    owner, perMode.stream().map(found -> requireNonNull(found.get(c))).toList())));
    return values;
  }

  private static Optional<FreeVariable> modeIn(Sym residual) {
    return Syms.find(residual, FreeVariable.class).stream()
        .filter(v -> v.origin() instanceof FreeVariable.Mode)
        .findFirst();
  }

  private Sym valueOf(Sym leaf, Outcome outcome, Map<FreeVariable, Value> modes) {
    if (outcome instanceof Outcome.Proved) {
      return Sym.TRUE;
    } else if (outcome instanceof Outcome.Refuted refuted) {
      refutations
          .computeIfAbsent(leaf, key -> new ArrayList<>())
          .add(new Refutation(modes, refuted.counterexample()));
      return Sym.FALSE;
    } else if (outcome instanceof Outcome.Measured measured) {
      refutations.put(leaf, List.of(new Refutation(modes, measured.note())));
      return new Sym.Known(measured.value());
    } else if (outcome instanceof Outcome.Open open) {
      return open.residual() instanceof Sym.Known ? open.residual() : Syms.whyOpen(open.residual());
    }
    return Sym.Missing.undecided(
        outcome instanceof Outcome.Undecided undecided
            ? undecided.reason()
            : "the search stopped at the first violations");
  }
}
