package dev.proviso.logic.eval;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Builtin;
import dev.proviso.logic.term.DefinedFunction;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.term.RuntimeFunction;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts a model's values into terms. It remembers what it has computed, so it serves one thread at a
 * time.
 */
public final class Evaluator {
  private static final int STEPS_BETWEEN_CLOCK_READINGS = 1 << 16;

  private final Situation situation;
  private final Evaluator folded;
  private final boolean joins;
  private final Extents extents;
  private final PropertyReader properties;
  private final Quantifiers quantifiers = new Quantifiers(this);
  private final Map<DefinedFunction, Map<List<Sym>, Sym>> results = new HashMap<>();
  private final Compounds compounds = new Compounds();
  private Set<Sym.Call> mentions = new LinkedHashSet<>();
  private long steps;
  private long lastClockReading = System.nanoTime();
  private long spentNanos;

  public Evaluator(Situation situation) {
    this(situation, null, true);
  }

  private Evaluator(Situation situation, @Nullable Evaluator folded, boolean joins) {
    this.joins = joins;
    this.situation = situation;
    this.folded = folded == null ? this : folded;
    this.extents = folded == null ? new Extents(this, situation.model()) : folded.extents;
    this.properties =
        folded == null
            ? new PropertyReader(this, situation.model(), situation.unwritten())
            : folded.properties;
  }

  /**
   * An evaluator that leaves comparisons and arithmetic to the solver.
   *
   * @param joins whether it may still skip valuations that an equality rules out
   */
  public static Evaluator withoutFolding(Situation situation, boolean joins) {
    return new Evaluator(situation, new Evaluator(situation), joins);
  }

  public Situation situation() {
    return situation;
  }

  /** The evaluator of the same situation that computes all it can. */
  public Evaluator folded() {
    return folded;
  }

  /** The analyses whose unwritten outputs have been read so far. */
  public Set<String> writersAwaited() {
    return Collections.unmodifiableSet(properties.writersAwaited());
  }

  /**
   * The members of a sort of elements or literals, each with the condition under which it is one.
   */
  public Map<Value, Sym> members(Sort sort) {
    return Collections.unmodifiableMap(extents.of(sort));
  }

  /** Visits the valuations that the guard does not rule out, until the visitor returns false. */
  public boolean forEach(
      List<Binder> variables, Term guard, Env env, Predicate<Valuation> visitor) {
    return quantifiers.all(variables, guard).forEach(env, visitor);
  }

  /** As {@link #forEach}, but it may skip valuations that cannot decide the quantifier. */
  public boolean forEachDecisive(Term.Quantified term, Env env, Predicate<Valuation> visitor) {
    return quantifiers.decisive(term).forEach(env, visitor);
  }

  public Sym evaluate(Term term, Env env) {
    if (term instanceof Term.Variable variable) {
      return env.get(variable.binder());
    } else if (term instanceof Term.Operation operation) {
      return operation(operation, env);
    } else if (term instanceof Term.Read read) {
      return onElement(read.target(), env, element -> properties.value(element, read));
    } else if (term instanceof Term.Constant constant) {
      return new Sym.Known(constant.value());
    } else if (term instanceof Term.DefinedCall call) {
      return call(call, env);
    } else if (term instanceof Term.RuntimeCall call) {
      return onValues(call.parts(), env, arguments -> runtimeCall(call.function(), arguments));
    } else if (term instanceof Term.BuiltinCall call) {
      return onValues(call.parts(), env, arguments -> builtin(call.function(), arguments));
    } else if (term instanceof Term.Field field) {
      return Folding.lift(
          folded.evaluate(field.target(), env), value -> Compounds.field(value, field));
    } else if (term instanceof Term.Quantified quantified) {
      return quantifiers.expand(quantified, env);
    } else if (term instanceof Term.Explicit explicit) {
      return onElement(
          explicit.read().target(),
          env,
          element -> properties.isExplicit(element, explicit.read()));
    } else if (term instanceof Term.InSort test) {
      return onValues(test.parts(), env, value -> extents.contains(test.sort(), value.get(0)));
    } else if (term instanceof Term.Unreadable unreadable) {
      return Sym.Missing.undecided(unreadable.reason());
    }
    return folded.allRuns(((Term.AllRuns) term).formula(), env);
  }

  private Sym operation(Term.Operation term, Env env) {
    Operator operator = term.operator();
    List<Term> parts = term.parts();
    if (operator == Operator.AND || operator == Operator.OR || operator == Operator.IMPLIES) {
      return junction(term, env);
    } else if (operator == Operator.DEFINED) {
      return Folding.apply(operator, List.of(folded.evaluate(parts.get(0), env)));
    } else if (operator == Operator.IN) {
      return compounds.isIn(folded.evaluate(parts.get(0), env), folded.evaluate(parts.get(1), env));
    }
    Sym a = evaluate(parts.get(0), env);
    if (operator == Operator.IF) {
      return a instanceof Sym.Known
          ? evaluate(parts.get(a.isTrue() ? 1 : 2), env)
          : Folding.conditional(a, evaluate(parts.get(1), env), evaluate(parts.get(2), env));
    } else if (parts.size() == 1) {
      return apply(operator, List.of(a));
    }
    Sym b = evaluate(parts.get(1), env);
    Operator equality = parts.get(0).type() == Type.BOOL ? Operator.IFF : Operator.EQUAL;
    return switch (operator) {
      case EQUAL -> apply(equality, List.of(a, b));
      case UNEQUAL -> Folding.not(apply(equality, List.of(a, b)));
      case GREATER -> apply(Operator.LESS, List.of(b, a));
      case AT_LEAST -> apply(Operator.AT_MOST, List.of(b, a));
      case SUBTRACT -> apply(Operator.ADD, List.of(a, apply(Operator.NEGATE, List.of(b))));
      default -> apply(operator, List.of(a, b));
    };
  }

  /** Stops at a deciding operand, unless the rest must still say what a run involves. */
  private Sym junction(Term.Operation term, Env env) {
    boolean conjunction = term.operator() == Operator.AND;
    var operands = new ArrayList<Sym>(term.parts().size());
    for (Term part : term.parts()) {
      Sym value = evaluate(part, env);
      value =
          term.operator() == Operator.IMPLIES && operands.isEmpty() ? Folding.not(value) : value;
      if ((conjunction ? value.isFalse() : value.isTrue()) && !term.level().dependsOnRun()) {
        return value;
      }
      operands.add(value);
    }
    return Folding.apply(conjunction ? Operator.AND : Operator.OR, operands);
  }

  Sym apply(Operator operator, List<Sym> operands) {
    boolean keeps =
        !folds()
            && operator != Operator.NOT
            && operands.stream().allMatch(Sym.Known.class::isInstance);
    return keeps ? new Sym.Op(operator, operands) : Folding.apply(operator, operands);
  }

  /** A component has only those children that exist in its mode. */
  private Sym builtin(Builtin function, List<Value> arguments) {
    Sym result = Structure.call(function, arguments);
    if (function != Builtin.CHILDREN || !(result instanceof Sym.Known known)) {
      return result;
    }
    return extents.inEachMode(
        ((Value.Items) known.value()).items(),
        ((Value.Ref) arguments.get(0)).element().activeWhen());
  }

  private Sym call(Term.DefinedCall call, Env env) {
    DefinedFunction function = call.function();
    var arguments = new ArrayList<Sym>(call.parts().size());
    boolean reusable = call.level() == Level.STATIC;
    for (Term part : call.parts()) {
      Sym argument = folded.evaluate(part, env);
      arguments.add(argument);
      reusable &= argument instanceof Sym.Known;
    }
    Map<List<Sym>, Sym> known = results.computeIfAbsent(function, key -> new HashMap<>());
    Sym result = reusable ? known.get(arguments) : null;
    if (result == null) {
      step();
      result =
          withinSorts(
              function.name(),
              function.parameters(),
              arguments,
              () -> evaluate(function.body(), Env.EMPTY.with(function.parameters(), arguments)));
      if (reusable && arguments.size() <= 1) {
        known.put(arguments, result);
      }
    }
    return result;
  }

  private Sym runtimeCall(RuntimeFunction function, List<Value> arguments) {
    return withinSorts(
        function.name(),
        function.parameters(),
        arguments.stream().<Sym>map(Sym.Known::new).toList(),
        () -> {
          var call = new Sym.Call(function, arguments);
          mentions.add(call);
          return call;
        });
  }

  /** A function has no value for an argument outside its parameter's sort. */
  private Sym withinSorts(
      String name, List<Binder> parameters, List<Sym> arguments, Supplier<Sym> value) {
    Sym inside = Sym.TRUE;
    for (int i = 0; i < parameters.size(); i++) {
      Sort sort = parameters.get(i).sort();
      Sym argument = arguments.get(i);
      Sym member =
          Folding.lift(
              argument,
              it -> it instanceof Sym.Known k ? extents.contains(sort, k.value()) : Sym.TRUE);
      if (member.isFalse()) {
        Element element =
            argument instanceof Sym.Known k && k.value() instanceof Value.Ref ref
                ? ref.element()
                : null;
        return Sym.Missing.absent(name + " takes a " + sort.name() + ", and has no value", element);
      }
      inside = Folding.and(inside, member);
    }
    return inside.isTrue()
        ? value.get()
        : Folding.conditional(
            inside,
            value.get(),
            Sym.Missing.absent(name + " has no value for such an argument", null));
  }

  private Sym allRuns(Term formula, Env env) {
    mentions = new LinkedHashSet<>();
    Sym path = evaluate(formula, env);
    return mentions.isEmpty()
        ? Syms.withoutTime(path)
        : new Sym.AllRuns(path, List.copyOf(mentions));
  }

  private Sym onElement(Term target, Env env, Function<Element, Sym> function) {
    return Folding.lift(
        folded.evaluate(target, env),
        it ->
            it instanceof Sym.Known known
                ? function.apply(((Value.Ref) known.value()).element())
                : Syms.whyOpen(it));
  }

  private Sym onValues(List<Term> terms, Env env, Function<List<Value>, Sym> function) {
    var arguments = new ArrayList<Sym>(terms.size());
    terms.forEach(term -> arguments.add(folded.evaluate(term, env)));
    return onValues(arguments, List.of(), function);
  }

  private static Sym onValues(
      List<Sym> arguments, List<Value> earlier, Function<List<Value>, Sym> function) {
    var values = new ArrayList<>(earlier);
    while (values.size() < arguments.size()
        && arguments.get(values.size()) instanceof Sym.Known known) {
      values.add(known.value());
    }
    if (values.size() == arguments.size()) {
      return function.apply(List.copyOf(values));
    }
    return Folding.lift(
        arguments.get(values.size()),
        it ->
            it instanceof Sym.Known known
                ? onValues(
                    arguments,
                    Stream.concat(values.stream(), Stream.of(known.value())).toList(),
                    function)
                : Syms.whyOpen(it));
  }

  public boolean folds() {
    return folded == this;
  }

  boolean joins() {
    return joins;
  }

  Compounds compounds() {
    return compounds;
  }

  Extents extents() {
    return extents;
  }

  Sym valueOf(FreeVariable variable) {
    Value fixed = situation.fixed().get(variable);
    return fixed == null ? variable : new Sym.Known(fixed);
  }

  Sym choose(FreeVariable selector, List<Sym> options) {
    Value fixed = situation.fixed().get(selector);
    return fixed == null
        ? Folding.choice(selector, options)
        : options.get(selector.choices().indexOf(fixed));
  }

  /** A long pause between readings was spent elsewhere, as in a search, and counts only in part. */
  void step() {
    if (++steps % STEPS_BETWEEN_CLOCK_READINGS == 0) {
      long now = System.nanoTime();
      spentNanos += Math.min(now - lastClockReading, TimeUnit.SECONDS.toNanos(1));
      lastClockReading = now;
      if (spentNanos > situation.timeLimit().toNanos()) {
        throw new EvaluationLimitException(
            "listing the valuations reached the time limit; raise --timeout or narrow the guard");
      }
    }
  }
}
