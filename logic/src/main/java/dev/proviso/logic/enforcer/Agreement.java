package dev.proviso.logic.enforcer;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.source.Names;
import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import dev.proviso.logic.type.ElementKind;
import dev.proviso.logic.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What must be proved of enforcers that can share an actuator, as they share action variables. */
public final class Agreement {
  private final List<EnforcerDefinition> enforcers;
  private final List<Signal> state;
  private final List<Signal> action;
  private final Binder actuator =
      new Binder(
          "actuator", new Sort.OfKinds("component", new Type.Elements(ElementKind.components())));

  private Agreement(List<EnforcerDefinition> enforcers) {
    this.enforcers = enforcers;
    state = Signal.union(enforcers.stream().flatMap(enforcer -> enforcer.state().stream()));
    action = Signal.union(enforcers.stream().flatMap(enforcer -> enforcer.action().stream()));
  }

  /** The groups among these. One definition is a group if its elements can share an actuator. */
  public static List<Agreement> among(List<EnforcerDefinition> enforcers) {
    var groups = new ArrayList<List<EnforcerDefinition>>();
    for (EnforcerDefinition enforcer : enforcers) {
      List<List<EnforcerDefinition>> joined =
          groups.stream()
              .filter(group -> group.stream().anyMatch(other -> shareAction(enforcer, other)))
              .toList();
      groups.removeAll(joined);
      groups.add(
          Stream.concat(joined.stream().flatMap(List::stream), Stream.of(enforcer)).toList());
    }
    return groups.stream()
        .filter(
            group ->
                group.size() > 1
                    || !(group.get(0).settings().actuator().body() instanceof Term.Variable))
        .map(Agreement::new)
        .toList();
  }

  /** The groups, and each pair that would be one if a variable's sorts did not differ. */
  public static List<Agreement> withMisfits(List<EnforcerDefinition> enforcers) {
    var all = new ArrayList<>(among(enforcers));
    for (int i = 0; i < enforcers.size(); i++) {
      for (EnforcerDefinition earlier : enforcers.subList(0, i)) {
        var pair = new Agreement(List.of(earlier, enforcers.get(i)));
        if (pair.misfit().isPresent() && !shareAction(earlier, enforcers.get(i))) {
          all.add(pair);
        }
      }
    }
    return all;
  }

  /** The name of an action variable that has two sorts here. */
  private Optional<String> misfit() {
    var names = new HashSet<String>();
    return action.stream()
        .map(Signal::name)
        .filter(name -> !names.add(Names.key(name)))
        .findFirst();
  }

  private static boolean shareAction(EnforcerDefinition a, EnforcerDefinition b) {
    return a.action().stream().anyMatch(signal -> b.action().stream().anyMatch(signal::isSameAs));
  }

  /** The one that is given last, whose contract gets the clauses. */
  public EnforcerDefinition last() {
    return enforcers.get(enforcers.size() - 1);
  }

  public boolean spansContracts() {
    return enforcers.stream().map(EnforcerDefinition::contract).distinct().count() > 1;
  }

  public List<Clause> clauses() {
    return misfit()
        .map(name -> List.of(sameSorts(name)))
        .orElseGet(
            () -> Stream.concat(Stream.of(samePeriod()), freedomFromConflict().stream()).toList());
  }

  /** With two sorts for one variable, nothing else can be proved of them together. */
  private Clause sameSorts(String variable) {
    Draft draft = draft(List.of(), ": its enforcers give " + variable + " one sort");
    Term fit =
        every(
            draft,
            (one, a) ->
                every(
                    draft,
                    (other, b) ->
                        new Agreement(List.of(one, other)).misfit().isPresent()
                            ? Terms.not(draft.truth())
                            : draft.truth()));
    return draft.guarantee(
        name("same-sorts"),
        "Enforcers of one actuator declare an action differently, so they may conflict unseen.",
        draft.forall(actuator, List.of(), isGuarded(draft), fit));
  }

  /** Each proof takes an action to last for its own enforcer's period. */
  public Clause samePeriod() {
    Draft draft = draft(List.of(), ": all its enforcers have one period");
    Term same =
        every(
            draft,
            (one, a) ->
                every(
                    draft,
                    (other, b) ->
                        draft.condition(
                            Operator.EQUAL,
                            draft.apply(one.settings().period(), a),
                            draft.apply(other.settings().period(), b))));
    return draft.guarantee(
        name("same-period"),
        "The actuator gets commands at one rate, which is not the one that some proof allows for.",
        draft.forall(actuator, List.of(), isGuarded(draft), same));
  }

  /** While these hold, priorities never decide anything in an enforceable state. */
  public List<Clause> freedomFromConflict() {
    return List.of(noConflict(), commonFallback());
  }

  private Clause noConflict() {
    Draft draft =
        draft(state, "| all enforceable : exists " + Obligations.names(action) + " : all allowed");
    Term some =
        draft.exists(
            draft.variables(action),
            draft.truth(),
            every(draft, (enforcer, element) -> draft.apply(enforcer.allowed(), element)));
    return draft.guarantee(
        name("no-conflict"),
        "In this state no action satisfies all the enforcers, so one of them must give way.",
        inEnforceableStates(draft, some));
  }

  private Clause commonFallback() {
    Draft draft = draft(state, "| all enforceable : some enforcer's fallback is allowed by all");
    return draft.guarantee(
        name("common-fallback"),
        "In this state each fallback is refused by another enforcer, so one of them must give way.",
        inEnforceableStates(
            draft, some(draft, (enforcer, element) -> allAllowFallback(draft, enforcer, element))));
  }

  /** An action variable that the fallback does not set is left to choose. */
  private Term allAllowFallback(Draft draft, EnforcerDefinition owner, Binder element) {
    Function<Signal, Term> values =
        signal ->
            IntStream.range(0, owner.action().size())
                .filter(i -> owner.action().get(i).isSameAs(signal))
                .mapToObj(i -> draft.apply(owner.fallback().get(i), element))
                .findFirst()
                .orElseGet(() -> draft.value(signal));
    Term allowed = every(draft, (other, its) -> other.allowed().on(draft.value(its), values));
    List<Signal> unset =
        action.stream().filter(s -> owner.action().stream().noneMatch(s::isSameAs)).toList();
    return unset.isEmpty() ? allowed : draft.exists(draft.variables(unset), draft.truth(), allowed);
  }

  private Term inEnforceableStates(Draft draft, Term claim) {
    Term enforceable =
        every(draft, (enforcer, element) -> draft.apply(enforcer.enforceable(), element));
    return draft.forall(actuator, state, Terms.and(isGuarded(draft), enforceable), claim);
  }

  private Term isGuarded(Draft draft) {
    return some(draft, (enforcer, element) -> draft.truth());
  }

  private Term every(Draft draft, BiFunction<EnforcerDefinition, Binder, Term> claim) {
    return draft.all(
        onActuator(draft, (e, x, guard) -> draft.forall(x, List.of(), guard, claim.apply(e, x))));
  }

  private Term some(Draft draft, BiFunction<EnforcerDefinition, Binder, Term> claim) {
    return draft.any(
        onActuator(draft, (e, x, guard) -> draft.exists(List.of(x), guard, claim.apply(e, x))));
  }

  private interface Quantification {
    Term over(EnforcerDefinition enforcer, Binder element, Term isOnActuator);
  }

  private Stream<Term> onActuator(Draft draft, Quantification quantification) {
    return enforcers.stream()
        .map(
            enforcer -> {
              var element = new Binder(enforcer.element().name(), enforcer.element().sort());
              Term its = draft.apply(enforcer.settings().actuator(), element);
              return quantification.over(
                  enforcer, element, draft.condition(Operator.EQUAL, its, draft.value(actuator)));
            });
  }

  private Draft draft(List<Signal> variables, String rest) {
    String more = variables.isEmpty() ? "" : ", " + Obligations.names(variables);
    return new Draft(last().location(), "forall actuator: component" + more + " " + rest);
  }

  private String name(String obligation) {
    return enforcers.stream().map(EnforcerDefinition::name).collect(joining("+"))
        + "."
        + obligation;
  }
}
