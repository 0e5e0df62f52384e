package dev.proviso.promela.scope;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Folding;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.semantics.Layout;
import dev.proviso.logic.semantics.Program;
import dev.proviso.logic.semantics.Semantics;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import dev.proviso.logic.verdict.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.rationals.Rational;

/** Divides a model into a domain's scopes, and reads each one when a claim first needs it. */
public final class Scopes {
  private static final int MOST_GRID_CELLS = 10_000;
  private static final int MOST_PAIRS = 1 << 22;

  private final Semantics semantics;
  private final Layout layout;
  private final Evaluator evaluator;
  private final Element root;
  private final Map<Element, Scope> scopes = new HashMap<>();
  private final Map<Element, List<Element>> members = new HashMap<>();

  /** Each member's scope, which need not be a known value. */
  private final Map<Element, Sym> homes = new HashMap<>();

  /** The conditions under which members exist, where they are not simply true. */
  private final Map<Element, Sym> doubts = new HashMap<>();

  private final List<Element> unplaced = new ArrayList<>();

  public Scopes(Semantics semantics, Evaluator evaluator) {
    this.semantics = semantics;
    this.layout = semantics.layout();
    this.evaluator = evaluator;
    this.root = evaluator.situation().model().root();
    layout.member().ifPresent(member -> evaluator.members(member.sort()).forEach(this::place));
  }

  private void place(Value reference, Sym exists) {
    Element member = ((Value.Ref) reference).element();
    Sym home =
        layout.scopeOf().isEmpty()
            ? Sym.of(root)
            : evaluator.evaluate(
                layout.scopeOf().get(), Env.EMPTY.with(memberVariable(), reference));
    if (home instanceof Sym.Known known && layout.scope().isPresent()) {
      Sort sort = layout.scope().get().sort();
      if (evaluator.members(sort).getOrDefault(known.value(), Sym.FALSE).isFalse()) {
        home =
            Sym.Missing.absent(
                "%s is on %s, which is not a %s"
                    .formatted(member.path(), element(known.value()).path(), sort.name()),
                null);
      }
    }
    homes.put(member, home);
    if (!exists.isTrue()) {
      doubts.put(member, exists);
    }
    if (home instanceof Sym.Known known) {
      members.computeIfAbsent(element(known.value()), key -> new ArrayList<>()).add(member);
    } else {
      unplaced.add(member);
    }
  }

  /** The distinct scopes of a call's arguments. */
  public List<Scope> of(Sym.Call call) {
    List<Binder> parameters = call.function().parameters();
    var found = new ArrayList<Scope>(1);
    for (int i = 0; i < parameters.size(); i++) {
      if (call.arguments().get(i) instanceof Value.Ref argument) {
        Element element = argument.element();
        Scope scope =
            layout.isMember(parameters.get(i).sort()) ? ofMember(element) : scope(element);
        if (!found.contains(scope)) {
          found.add(scope);
        }
      }
    }
    return found.isEmpty() ? List.of(scope(root)) : found;
  }

  /** Whether an argument should be a member, and does not exist in the modes in force. */
  public boolean lacksMember(Sym.Call call) {
    for (int i = 0; i < call.arguments().size(); i++) {
      if (call.arguments().get(i) instanceof Value.Ref argument
          && !homes.containsKey(argument.element())
          && layout.isMember(call.function().parameters().get(i).sort())) {
        return true;
      }
    }
    return false;
  }

  private Scope ofMember(Element member) {
    Sym home = homes.get(member);
    if (home instanceof Sym.Known known) {
      return scope(element(known.value()));
    }
    var nowhere = new Scope(member, List.of());
    nowhere.problem =
        home == null
            ? undecided(member.path() + " is not one of the semantics' members")
            : new Outcome.Open(home);
    return nowhere;
  }

  private Scope scope(Element element) {
    Scope scope = scopes.get(element);
    if (scope == null) {
      scope = new Scope(element, members.getOrDefault(element, List.of()));
      scope.problem = read(scope);
      scopes.put(element, scope);
    }
    return scope;
  }

  private @Nullable Outcome read(Scope scope) {
    Env env = layout.scope().map(v -> Env.EMPTY.with(v, Sym.of(scope.element()))).orElse(Env.EMPTY);
    var envs = new ArrayList<Env>();
    scope.members().forEach(member -> envs.add(env.with(memberVariable(), Sym.of(member))));
    Outcome problem = membership(scope, env);
    problem = problem != null ? problem : requirements(scope, env, envs);
    problem = problem != null ? problem : parameters(scope, env, envs);
    if (problem == null) {
      for (Program program : semantics.programs()) {
        if (program.when().isEmpty() || isTrue(program.when().get(), env, envs)) {
          scope.programs.add(program);
        }
      }
      semantics.grid().ifPresent(grid -> measure(grid, scope, env));
    }
    return problem;
  }

  private @Nullable Outcome membership(Scope scope, Env env) {
    if (layout.scope().isPresent()) {
      Sort sort = layout.scope().get().sort();
      Sym exists = evaluator.members(sort).getOrDefault(new Value.Ref(scope.element()), Sym.FALSE);
      if (!exists.isTrue()) {
        return exists.isFalse()
            ? undecided(scope.element().path() + " is not a " + sort.name())
            : new Outcome.Open(exists);
      }
    }
    for (Element member : scope.members()) {
      if (doubts.containsKey(member)) {
        return new Outcome.Open(doubts.get(member));
      }
    }
    Outcome stray = null;
    for (Element member : unplaced) {
      Sym home = requireNonNull(homes.get(member));
      Sym apart =
          home instanceof Sym.Missing missing && missing.cause() == Sym.Missing.Cause.ABSENT
              ? layout
                  .elsewhere()
                  .map(t -> evaluator.evaluate(t, env.with(memberVariable(), Sym.of(member))))
                  .orElse(Sym.FALSE)
              : Folding.not(Folding.apply(Operator.EQUAL, List.of(home, Sym.of(scope.element()))));
      if (!(apart instanceof Sym.Known)) {
        return new Outcome.Open(apart);
      } else if (apart.isFalse() && doubts.containsKey(member)) {
        return new Outcome.Open(doubts.get(member));
      } else if (apart.isFalse() && stray == null) {
        stray =
            undecided(
                "%s could end up on %s: %s"
                    .formatted(member.path(), scope.element().path(), Syms.whyOpen(home).reason()));
      }
    }
    return stray;
  }

  private @Nullable Outcome requirements(Scope scope, Env env, List<Env> envs) {
    for (Semantics.Requirement requirement : semantics.requirements()) {
      for (int i = 0; i < (requirement.perMember() ? envs.size() : 1); i++) {
        Sym met =
            evaluator.evaluate(
                requirement.condition(), requirement.perMember() ? envs.get(i) : env);
        if (met.isFalse()) {
          String reason = naming(requirement.reason(), layout.scope(), scope.element());
          return undecided(
              requirement.perMember()
                  ? naming(reason, layout.member(), scope.members().get(i))
                  : reason);
        } else if (!met.isTrue()) {
          return new Outcome.Open(met);
        }
      }
    }
    return null;
  }

  private static String naming(String text, Optional<Binder> variable, Element element) {
    return variable.map(v -> text.replace("{" + v.name() + "}", element.path())).orElse(text);
  }

  private @Nullable Outcome parameters(Scope scope, Env env, List<Env> envs) {
    for (Semantics.Parameter parameter : semantics.parameters()) {
      List<Env> cases = parameter.members().isEmpty() ? List.of(env) : envs;
      if (parameter.members().size() == 2) {
        if ((long) envs.size() * envs.size() > MOST_PAIRS) {
          return undecided(
              scope.element().path()
                  + " has too many members for the parameter "
                  + parameter.name());
        }
        Binder other = parameter.members().get(1);
        cases =
            envs.stream()
                .flatMap(e -> scope.members().stream().map(m -> e.with(other, Sym.of(m))))
                .toList();
      }
      var values = new ArrayList<Value>(cases.size());
      for (Env each : cases) {
        Sym value = evaluator.evaluate(parameter.value(), each);
        if (!(value instanceof Sym.Known known)) {
          return new Outcome.Open(value);
        }
        values.add(known.value());
      }
      scope.values.add(values);
    }
    return null;
  }

  private boolean isTrue(Term condition, Env env, List<Env> envs) {
    boolean perMember =
        layout.member().isPresent() && Terms.freeVariables(condition).contains(memberVariable());
    for (Env each : perMember ? envs : List.of(env)) {
      if (!evaluator.evaluate(condition, each).isTrue()) {
        return false;
      }
    }
    return true;
  }

  private void measure(Semantics.Grid grid, Scope scope, Env env) {
    int rows = side(grid.rows(), env);
    int columns = side(grid.columns(), env);
    if (rows * columns <= MOST_GRID_CELLS) {
      scope.gridRows = rows;
      scope.gridColumns = columns;
    }
  }

  private int side(Term term, Env env) {
    return evaluator.evaluate(term, env) instanceof Sym.Known known
            && known.value() instanceof Value.Num number
            && number.value().signum() > 0
            && number.value().compareTo(Rational.of(MOST_GRID_CELLS)) <= 0
        ? number.value().intValue()
        : 0;
  }

  private Binder memberVariable() {
    return layout.member().orElseThrow();
  }

  private static Element element(Value reference) {
    return ((Value.Ref) reference).element();
  }

  private static Outcome undecided(String reason) {
    return new Outcome.Undecided(reason);
  }
}
