package dev.proviso.verifier;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.logic.term.Term;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Folding and joins, and Z3 without them, against three-valued logic worked out directly. */
class RandomFormulaTest {
  private static final int THREADS = 4;

  /** Text, and its value for each choice of threads; null stands for a missing value. */
  private record Made<T>(String text, Function<List<Integer>, T> value) {}

  private final Random random = new Random(5);
  private final Integer[][] values = new Integer[THREADS][2];

  @Test
  void allThreeAgree(@TempDir Path folder) {
    var seen = new TreeSet<String>();
    for (int round = 0; round < 6; round++) {
      Workspace workspace = new Rig(folder).aadl(model()).workspace();
      CheckOptions options = CheckOptions.defaults();
      try (var folding = new Verifier(workspace.vocabulary(), options);
          var plain = new Verifier(workspace.vocabulary(), options.withPlain(true))) {
        for (int i = 0; i < 60; i++) {
          Made<Boolean> formula = quantified(0, 3);
          Boolean truth = formula.value().apply(List.of());
          String expected = truth == null ? "unknown" : truth ? "holds" : "violated";
          Term term = workspace.formula(formula.text());
          assertThat(folding.decide(workspace.model(), term).word())
              .as(formula.text())
              .isEqualTo(expected);
          assertThat(plain.decide(workspace.model(), term).word())
              .as("plain " + formula.text())
              .isEqualTo(expected);
          seen.add(expected);
        }
      }
    }
    assertThat(seen).containsExactly("holds", "unknown", "violated");
  }

  private String model() {
    var threads = new StringBuilder();
    for (int t = 0; t < THREADS; t++) {
      threads.append("t").append(t).append(": thread {Period => 1 ms;");
      for (int p = 0; p < 2; p++) {
        values[t][p] = random.nextInt(7) == 0 ? null : random.nextInt(3);
        threads.append(
            values[t][p] == null
                ? ""
                : List.of("Priority", "SEI::SecurityLevel").get(p) + " => " + values[t][p] + ";");
      }
      threads.append("};");
    }
    return "package P public with SEI; process A end A; process implementation A.i subcomponents %s end A.i; system S end S; system implementation S.i subcomponents a: process A.i; end S.i; end P;"
        .formatted(threads);
  }

  private Made<Boolean> quantified(int bound, int depth) {
    boolean universal = random.nextBoolean();
    int count = 1 + random.nextInt(2);
    Made<Boolean> guard = condition(bound + count, depth - 1);
    Made<Boolean> body = condition(bound + count, depth - 1);
    String variables =
        IntStream.range(bound, bound + count).mapToObj(v -> "v" + v).collect(joining(", "));
    return new Made<>(
        "%s %s: thread | (%s) : %s"
            .formatted(universal ? "forall" : "exists", variables, guard.text(), body.text()),
        env -> {
          Boolean any = false;
          for (List<Integer> inner : extensions(env, count)) {
            Boolean decides =
                universal ? not(body.value().apply(inner)) : body.value().apply(inner);
            any = not(and(not(any), not(and(guard.value().apply(inner), decides))));
          }
          return universal ? not(any) : any;
        });
  }

  private Made<Boolean> condition(int bound, int depth) {
    int pick = random.nextInt(depth <= 0 ? 4 : 9);
    if (pick < 4) {
      Made<Integer> a = number(bound, depth);
      Made<Integer> b = number(bound, depth);
      return switch (pick) {
        case 0 ->
            new Made<>(a.text() + " = " + b.text(), env -> strict(a, b, env, Integer::equals));
        case 1 ->
            new Made<>(
                a.text() + " != " + b.text(), env -> not(strict(a, b, env, Integer::equals)));
        case 2 ->
            new Made<>(a.text() + " < " + b.text(), env -> strict(a, b, env, (x, y) -> x < y));
        default -> new Made<>("defined(" + a.text() + ")", env -> a.value().apply(env) != null);
      };
    } else if (pick == 4 && bound < 3) {
      return quantified(bound, depth);
    }
    Made<Boolean> a = condition(bound, depth - 1);
    Made<Boolean> b = condition(bound, depth - 1);
    BiFunction<String, Function<List<Integer>, Boolean>, Made<Boolean>> joined =
        (operator, value) ->
            new Made<>("(" + a.text() + ") " + operator + " (" + b.text() + ")", value);
    return switch (pick) {
      case 5 ->
          joined.apply("||", env -> not(and(not(a.value().apply(env)), not(b.value().apply(env)))));
      case 6 ->
          joined.apply("=>", env -> not(and(a.value().apply(env), not(b.value().apply(env)))));
      case 7 -> joined.apply("<=>", env -> strict(a, b, env, Boolean::equals));
      default -> joined.apply("&&", env -> and(a.value().apply(env), b.value().apply(env)));
    };
  }

  private Made<Integer> number(int bound, int depth) {
    int pick = random.nextInt(depth <= 0 ? 5 : 7);
    int variable = random.nextInt(bound);
    if (pick < 4) {
      return new Made<>(
          "v" + variable + (pick < 2 ? ".Priority" : ".SecurityLevel"),
          env -> values[env.get(variable)][pick / 2]);
    } else if (pick == 4) {
      return new Made<>("1", env -> 1);
    } else if (pick == 5) {
      Made<Integer> a = number(bound, depth - 1);
      Made<Integer> b = number(bound, depth - 1);
      return new Made<>(
          "(" + a.text() + " % " + b.text() + ")",
          env -> strict(a, b, env, (x, y) -> y == 0 ? null : Math.floorMod(x, y)));
    }
    Made<Boolean> guard = condition(bound + 1, 0);
    return new Made<>(
        "count(v" + bound + ": thread | " + guard.text() + ")",
        env -> {
          List<Boolean> truths =
              extensions(env, 1).stream().map(guard.value()).collect(Collectors.toList());
          return truths.contains(null) ? null : Collections.frequency(truths, true);
        });
  }

  private static List<List<Integer>> extensions(List<Integer> env, int count) {
    return count == 0
        ? List.of(env)
        : IntStream.range(0, THREADS)
            .boxed()
            .flatMap(
                t ->
                    extensions(Stream.concat(env.stream(), Stream.of(t)).toList(), count - 1)
                        .stream())
            .toList();
  }

  private static <A, B> B strict(
      Made<A> a, Made<A> b, List<Integer> env, BiFunction<A, A, B> operator) {
    A x = a.value().apply(env);
    A y = b.value().apply(env);
    return x == null || y == null ? null : operator.apply(x, y);
  }

  private static Boolean not(Boolean a) {
    return a == null ? null : !a;
  }

  private static Boolean and(Boolean a, Boolean b) {
    if (Objects.equals(a, false) || Objects.equals(b, false)) {
      return false;
    }
    return a == null ? null : b;
  }
}
