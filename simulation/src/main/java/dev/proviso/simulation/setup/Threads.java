package dev.proviso.simulation.setup;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Component;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.semantics.Layout;
import dev.proviso.logic.semantics.Semantics;
import dev.proviso.logic.term.Term;
import dev.proviso.simulation.trace.NoRunException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.sosy_lab.common.rationals.Rational;

/**
 * Reads the threads through the scheduling domain's semantics: the same conditions and the same
 * parameters that its Promela gets.
 */
final class Threads {
  private static final String BUDGET = "x.Compute_Execution_Time.max / clock_speed(cpu(x))";

  private final ModelReader reader;
  private final Semantics semantics;
  private final Map<String, Term> parameters = new HashMap<>();
  private final Set<Component> covered = new HashSet<>();

  private Threads(ModelReader reader) {
    this.reader = reader;
    semantics = reader.scheduling();
    semantics.parameters().forEach(p -> parameters.put(p.name(), p.value()));
  }

  static List<Task> of(ModelReader reader) {
    return reader.model().components().stream()
        .filter(component -> component.category() == Category.THREAD && reader.exists(component))
        .map(new Threads(reader)::task)
        .toList();
  }

  private Task task(Component thread) {
    Layout layout = semantics.layout();
    Env alone = Env.EMPTY.with(layout.member().orElseThrow(), Sym.of(thread));
    Value scope = value(layout.scopeOf().orElseThrow(), alone, thread);
    var processor = (Component) ((Value.Ref) scope).element();
    Env env = alone.with(layout.scope().orElseThrow(), scope);
    requireCovered(thread, processor, env);
    Function<String, Value> parameter =
        name -> value(requireNonNull(parameters.get(name), name), env, thread);
    Function<String, Rational> number = name -> ((Value.Num) parameter.apply(name)).value();
    Predicate<String> is = name -> ((Value.Bool) parameter.apply(name)).value();

    Task.Trust trust =
        reader.is("has_enforcer(x)", thread)
            ? Task.Trust.ENFORCED
            : is.test("rationed")
                ? Task.Trust.RATIONED
                : is.test("endless") ? Task.Trust.UNCHECKED : Task.Trust.TRUSTED;
    Rational worst = number.apply("worst");
    Rational budget = trust == Task.Trust.ENFORCED ? reader.number(BUDGET, thread) : worst;
    return new Task(
        thread,
        processor,
        is.test("sporadic"),
        Math.max(1, ModelReader.bounded(number.apply("period"))),
        Math.max(1, ModelReader.bounded(number.apply("deadline"))),
        ModelReader.bounded(number.apply("offset")),
        TimeRange.of(number.apply("best"), budget),
        is.test("edf"),
        number.apply("span").minus(number.apply("priority")),
        trust,
        ModelReader.bounded(budget),
        TimeRange.of(Rational.ZERO, worst.minus(budget)));
  }

  private void requireCovered(Component thread, Component processor, Env env) {
    boolean first = covered.add(processor);
    Layout layout = semantics.layout();
    for (Semantics.Requirement requirement : semantics.requirements()) {
      if ((first || requirement.perMember())
          && !value(requirement.condition(), env, thread).equals(Sym.TRUE.value())) {
        throw new NoRunException(
            requirement
                .reason()
                .replace("{" + layout.member().orElseThrow().name() + "}", thread.path())
                .replace("{" + layout.scope().orElseThrow().name() + "}", processor.path()));
      }
    }
  }

  private Value value(Term term, Env env, Component thread) {
    return ModelReader.known(reader.evaluator().evaluate(term, env), thread);
  }
}
