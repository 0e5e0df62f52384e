package dev.proviso.promela.scope;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.semantics.Semantics;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.type.Dimension;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.type.ValueText;
import dev.proviso.promela.language.PromelaProgram;
import dev.proviso.promela.ltl.UnservedException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.rationals.Rational;

/**
 * Scopes that run together, as the numbers that a program sees. Members and scopes are numbered
 * from 0, and each dimension is counted in ticks that divide all its values.
 */
public final class Stage {
  /** Above this, sums of a few parameters would not fit an int. */
  private static final long MOST_NARROW = 1L << 29;

  private static final int MOST_BITS = 56;
  private static final String TIME_UNITS = "Time_Units";

  private final Semantics semantics;
  private final Literals literals;
  private final List<Scope> scopes;
  private final List<Element> members = new ArrayList<>();
  private final List<Scope> homes = new ArrayList<>();
  private final Map<Element, Integer> numbers = new HashMap<>();
  private final Map<Dimension, Rational> ticks = new HashMap<>();
  private final Map<String, long[]> parameters = new LinkedHashMap<>();
  private boolean wide;

  /**
   * Converts the scopes' values.
   *
   * @throws UnservedException if one cannot be written as a whole number
   */
  public Stage(Semantics semantics, Literals literals, List<Scope> scopes) {
    this.semantics = semantics;
    this.literals = literals;
    this.scopes = scopes;
    for (Scope scope : scopes) {
      for (Element member : scope.members()) {
        numbers.put(member, members.size());
        members.add(member);
        homes.add(scope);
      }
    }
    parameters.put(PromelaProgram.SCOPE_OF, homes.stream().mapToLong(scopes::indexOf).toArray());
    findTicks();
    for (int i = 0; i < semantics.parameters().size(); i++) {
      parameters.put(semantics.parameters().get(i).name(), convert(i));
    }
  }

  private void findTicks() {
    for (int i = 0; i < semantics.parameters().size(); i++) {
      if (semantics.parameters().get(i).value().type() instanceof Type.Numeric type
          && !type.dimension().powers().isEmpty()) {
        Rational tick = ticks.getOrDefault(type.dimension(), Rational.ZERO);
        for (Scope scope : scopes) {
          for (Value value : scope.values.get(i)) {
            tick = gcd(tick, ((Value.Num) value).value());
          }
        }
        ticks.put(type.dimension(), tick);
      }
    }
    ticks.replaceAll(
        (key, tick) ->
            (tick.signum() == 0 ? Rational.ONE : tick)
                .divides(Rational.of(semantics.ticksPerUnit())));
  }

  /** The greatest number of which both are whole multiples. */
  public static Rational gcd(Rational a, Rational b) {
    if (a.isIntegral() && b.isIntegral()) {
      return Rational.ofBigInteger(a.getNum().gcd(b.getNum()));
    }
    return Rational.of(
        a.getNum().multiply(b.getDen()).gcd(b.getNum().multiply(a.getDen())),
        a.getDen().multiply(b.getDen()));
  }

  /** A value for a pair of members of different scopes is 0. */
  private long[] convert(int index) {
    Semantics.Parameter parameter = semantics.parameters().get(index);
    int count = members.size();
    int indices = parameter.members().size();
    var result = new long[indices == 0 ? scopes.size() : indices == 1 ? count : count * count];
    int first = 0;
    for (Scope scope : scopes) {
      List<Value> values = scope.values.get(index);
      int size = scope.members().size();
      for (int i = 0; i < values.size(); i++) {
        long number =
            number(values.get(i), parameter.value().type(), "the parameter " + parameter.name());
        wide |= Math.abs(number) > MOST_NARROW;
        result[indices < 2 ? first + i : (first + i / size) * count + first + i % size] = number;
      }
      first += indices == 0 ? 1 : size;
    }
    return result;
  }

  /** A value as Promela has it; an element is the number of a member, or -1. */
  public long number(Value value, Type type, String what) {
    if (value instanceof Value.Bool bool) {
      return bool.value() ? 1 : 0;
    } else if (value instanceof Value.Literal literal) {
      return literals.number(literal.name());
    } else if (value instanceof Value.Ref reference) {
      return numbers.getOrDefault(reference.element(), -1);
    } else if (!(value instanceof Value.Num)) {
      throw new UnservedException(what + " is not a number");
    }
    Rational count = ((Value.Num) value).value().divides(unit(type));
    if (!count.isIntegral() || count.getNum().bitLength() > MOST_BITS) {
      String unit = ValueText.of(new Value.Num(unit(type)), type);
      throw new UnservedException(
          "%s is %s for %s, which is %s"
              .formatted(
                  what,
                  ValueText.of(value, type),
                  name(),
                  count.isIntegral()
                      ? "too many steps of " + unit + "; round the finest values"
                      : "not a whole multiple of " + unit));
    }
    return count.getNum().longValue();
  }

  /** The reverse of {@link #number}; empty for false, and for no member. */
  public Optional<Value> value(long number, Type type) {
    if (type == Type.BOOL) {
      return number == 0 ? Optional.empty() : Optional.of(Sym.TRUE.value());
    } else if (type instanceof Type.Elements) {
      return number < 0 || number >= members.size()
          ? Optional.empty()
          : Optional.of(new Value.Ref(members.get((int) number)));
    }
    return Optional.of(
        type instanceof Type.Enumerated
            ? new Value.Literal(literals.name(number))
            : new Value.Num(Rational.of(number).times(unit(type))));
  }

  /** What 1 means in a number of this type. */
  public Rational unit(Type type) {
    return type instanceof Type.Numeric numeric
        ? ticks.getOrDefault(numeric.dimension(), Rational.ONE)
        : Rational.ONE;
  }

  /** The picoseconds in a tick, if a parameter is a time. */
  public Optional<Rational> timeTick() {
    return ticks.entrySet().stream()
        .filter(
            tick ->
                tick.getKey()
                    .simple()
                    .filter(units -> units.name().endsWith("::" + TIME_UNITS))
                    .isPresent())
        .map(Map.Entry::getValue)
        .findFirst();
  }

  /** The arguments of a call as numbers, or null if one is in a scope that is not here. */
  public long @Nullable [] arguments(Sym.Call call) {
    var arguments = new long[call.arguments().size()];
    for (int i = 0; i < arguments.length; i++) {
      Binder parameter = call.function().parameters().get(i);
      Value argument = call.arguments().get(i);
      arguments[i] =
          argument instanceof Value.Ref scope && !semantics.layout().isMember(parameter.sort())
              ? scopes.stream().map(Scope::element).toList().indexOf(scope.element())
              : number(argument, parameter.type(), "an argument");
      if (argument instanceof Value.Ref && arguments[i] < 0) {
        return null;
      } else if (arguments[i] != (int) arguments[i]) {
        throw new UnservedException(
            "an argument of " + call.function().name() + " does not fit an int");
      }
    }
    return arguments;
  }

  public List<Scope> scopes() {
    return scopes;
  }

  public List<Element> members() {
    return members;
  }

  public Scope homeOf(int member) {
    return homes.get(member);
  }

  /** In the order in which a program declares them. */
  public Map<String, long[]> parameters() {
    return parameters;
  }

  /** Whether the parameters need ints of 64 bits. */
  public boolean isWide() {
    return wide;
  }

  public String name() {
    return scopes.stream().map(scope -> scope.element().path()).collect(joining(" and "));
  }
}
