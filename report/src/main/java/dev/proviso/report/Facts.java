package dev.proviso.report;

import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.type.ValueText;
import dev.proviso.logic.verdict.Run;
import java.util.List;
import java.util.stream.IntStream;

/** Words for what is true in a step of a run. */
public final class Facts {
  private Facts() {}

  /** As a formula would have it: {@code Running(app.t1)}. */
  public static String call(Sym.Call call) {
    return call.function().name() + "(" + String.join(", ", arguments(call)) + ")";
  }

  /** In the domain's own words. */
  public static String describe(Sym.Call call) {
    return call.function().describe(arguments(call));
  }

  public static String value(Run.Fact fact) {
    return ValueText.of(fact.value(), fact.call().function().type());
  }

  private static List<String> arguments(Sym.Call call) {
    return IntStream.range(0, call.arguments().size())
        .mapToObj(
            i -> ValueText.of(call.arguments().get(i), call.function().parameters().get(i).type()))
        .toList();
  }
}
