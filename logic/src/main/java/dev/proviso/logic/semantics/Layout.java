package dev.proviso.logic.semantics;

import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.RuntimeFunction;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import dev.proviso.logic.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How a model falls into scopes.
 *
 * @param scope without it, the whole model is one scope
 * @param scopeOf a member's scope; present when there are both scopes and members
 * @param elsewhere true for a member without a scope that cannot be in the scope at hand
 */
public record Layout(
    Optional<Binder> scope,
    Optional<Binder> member,
    Optional<Term> scopeOf,
    Optional<Term> elsewhere) {

  /** Whether an argument of this sort is a member; any other element must be a scope. */
  public boolean isMember(Sort sort) {
    if (member.isEmpty() || !within(sort.type(), member.get().type())) {
      return false;
    }
    return sort.name().equalsIgnoreCase(member.get().sort().name())
        || scope.filter(s -> sort.name().equalsIgnoreCase(s.sort().name())).isEmpty();
  }

  /** Whether the function's one argument is a member or, where there are none, a scope. */
  public boolean describesLane(RuntimeFunction function) {
    List<Binder> arguments = function.parameters();
    return arguments.size() == 1
        && (member.isPresent()
            ? isMember(arguments.get(0).sort())
            : isScope(arguments.get(0).sort()));
  }

  boolean isScope(Sort sort) {
    return scope.isPresent() && within(sort.type(), scope.get().type());
  }

  private static boolean within(Type narrow, Type wide) {
    return narrow instanceof Type.Elements a
        && wide instanceof Type.Elements b
        && b.kinds().containsAll(a.kinds());
  }

  List<Term> formulas() {
    var formulas = new ArrayList<Term>();
    scope.ifPresent(binder -> formulas.addAll(Terms.conditions(binder.sort())));
    member.ifPresent(binder -> formulas.addAll(Terms.conditions(binder.sort())));
    scopeOf.ifPresent(formulas::add);
    elsewhere.ifPresent(formulas::add);
    return formulas;
  }
}
