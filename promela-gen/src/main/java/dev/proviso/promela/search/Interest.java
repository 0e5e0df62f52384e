package dev.proviso.promela.search;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.term.RuntimeFunction;
import dev.proviso.logic.type.Type;
import dev.proviso.promela.model.SpinModel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sosy_lab.common.rationals.Rational;

/** What some claims read, which a program may ask about. */
public final class Interest {
  private final Map<RuntimeFunction, Long> numbers = new HashMap<>();

  public void add(Sym.Call call) {
    long bits = numbers.getOrDefault(call.function(), 0L);
    for (Value argument : call.arguments()) {
      if (argument instanceof Value.Num number) {
        Rational value = number.value();
        boolean plain =
            call.function().parameters().stream()
                .allMatch(
                    p -> !(p.type() instanceof Type.Numeric n) || n.dimension().powers().isEmpty());
        boolean listed =
            value.isIntegral()
                && value.signum() >= 0
                && value.compareTo(Rational.of(SpinModel.NUMBERS)) < 0;
        bits |= !plain ? (1L << SpinModel.NUMBERS) - 1 : listed ? 1L << value.intValue() : 0;
      }
    }
    numbers.put(call.function(), bits);
  }

  int write(List<RuntimeFunction> functions, Data data) {
    int position = data.end();
    for (RuntimeFunction function : functions) {
      data.add(numbers.containsKey(function) ? 1 : 0, numbers.getOrDefault(function, 0L));
    }
    data.add(0, 0);
    return position;
  }
}
