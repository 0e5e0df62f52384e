package dev.proviso.logic.enforcer;

import static java.util.stream.Collectors.joining;

import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import java.util.ArrayList;
import java.util.List;

/** What must be proved of one enforcer, as guarantees of its contract. */
public final class Obligations {
  private final EnforcerDefinition enforcer;
  private final Binder element;
  private final List<Signal> state;
  private final List<Signal> choice;
  private final List<Signal> outcome;

  private Obligations(EnforcerDefinition enforcer) {
    this.enforcer = enforcer;
    element = new Binder(enforcer.element().name(), enforcer.element().sort());
    state = enforcer.state();
    choice = enforcer.allowed().signals();
    List<Signal> move = enforcer.step().signals();
    outcome = move.subList(choice.size(), move.size());
  }

  public static List<Clause> of(EnforcerDefinition enforcer) {
    var obligations = new Obligations(enforcer);
    return List.of(
        obligations.enforceableExists(),
        obligations.enforceableIsSafe(),
        obligations.fallbackAllowed(),
        obligations.stepExists(),
        obligations.staysEnforceable());
  }

  private Clause enforceableExists() {
    Draft draft = draft(List.of(), ": exists " + names(state) + " : enforceable");
    Term some =
        draft.exists(
            draft.variables(state), draft.truth(), draft.apply(enforcer.enforceable(), element));
    return draft.guarantee(
        name("enforceable-exists"),
        "No state is enforceable, so the plant has nowhere to start.",
        draft.forall(element, List.of(), draft.truth(), some));
  }

  private Clause enforceableIsSafe() {
    Draft draft = draft(state, "| enforceable : safe");
    return draft.guarantee(
        name("enforceable-is-safe"),
        "The enforcer lets the plant stay in a state that is not safe.",
        draft.forall(
            element,
            state,
            draft.apply(enforcer.enforceable(), element),
            draft.apply(enforcer.safe(), element)));
  }

  private Clause fallbackAllowed() {
    Draft draft =
        draft(choice, "| enforceable && (" + names(enforcer.action()) + ") = fallback : allowed");
    var guard = new ArrayList<>(List.of(draft.apply(enforcer.enforceable(), element)));
    var body = new ArrayList<>(List.of(draft.apply(enforcer.allowed(), element)));
    for (int i = 0; i < enforcer.action().size(); i++) {
      Signal signal = enforcer.action().get(i);
      Term value = draft.apply(enforcer.fallback().get(i), element);
      Term fits = draft.fits(value, signal);
      Term isFallback = draft.condition(Operator.EQUAL, draft.value(signal), value);
      // A fallback that no action equals must not make the guard false, and the clause true.
      guard.add(draft.condition(Operator.IMPLIES, fits, isFallback));
      body.add(fits);
    }
    return draft.guarantee(
        name("fallback-allowed"),
        "In this state the enforcer's own fallback is not allowed, so it has nothing safe to send.",
        draft.forall(element, choice, draft.all(guard.stream()), draft.all(body.stream())));
  }

  private Clause stepExists() {
    Draft draft = draft(choice, "| enforceable && allowed : exists " + names(outcome) + " : step");
    Term some =
        draft.exists(
            draft.variables(outcome), draft.truth(), draft.apply(enforcer.step(), element));
    return draft.guarantee(
        name("step-exists"),
        "The step relation gives this state and action no next state, so nothing is proved of them.",
        draft.forall(element, choice, permitted(draft), some));
  }

  private Clause staysEnforceable() {
    List<Signal> move = enforcer.step().signals();
    String next = names(state.stream().map(Signal::next).toList());
    Draft draft = draft(move, "| enforceable && allowed && step : enforceable(" + next + ")");
    return draft.guarantee(
        name("stays-enforceable"),
        "An allowed action leads out of the enforceable set within one period.",
        draft.forall(
            element,
            move,
            Terms.and(permitted(draft), draft.apply(enforcer.step(), element)),
            enforcer.enforceable().on(draft.value(element), signal -> draft.value(signal.next()))));
  }

  private Term permitted(Draft draft) {
    return Terms.and(
        draft.apply(enforcer.enforceable(), element), draft.apply(enforcer.allowed(), element));
  }

  private Draft draft(List<Signal> variables, String rest) {
    return new Draft(
        enforcer.location(),
        "forall %s: %s%s %s"
            .formatted(
                element.name(),
                element.sort().name(),
                variables.isEmpty() ? "" : ", " + names(variables),
                rest));
  }

  private String name(String obligation) {
    return enforcer.name() + "." + obligation;
  }

  static String names(List<Signal> signals) {
    return signals.stream().map(Signal::name).collect(joining(", "));
  }
}
