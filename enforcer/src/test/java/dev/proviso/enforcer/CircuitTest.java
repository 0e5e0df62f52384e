package dev.proviso.enforcer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.Folding;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.term.Binder;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.type.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sosy_lab.common.rationals.Rational;

class CircuitTest {
  private static final List<FreeVariable> VARIABLES =
      Stream.of("a", "b", "c")
          .map(name -> FreeVariable.of(new Binder(name, new Sort.Infinite("real", Type.REAL))))
          .toList();

  private final Random random = new Random(3);

  @Test
  void aCircuitComputesWhatFoldingDoes() {
    var outcomes = new HashSet<String>();
    for (int i = 0; i < 3000; i++) {
      Sym formula = truth(4);
      var circuit = new Circuit(formula, VARIABLES);
      for (int j = 0; j < 5; j++) {
        var values = new HashMap<FreeVariable, Value>();
        var inputs = new Fraction[VARIABLES.size()];
        for (int k = 0; k < inputs.length; k++) {
          BigDecimal value = BigDecimal.valueOf(5L * (random.nextInt(9) - 4), 1);
          inputs[k] = Fraction.of(value);
          values.put(VARIABLES.get(k), new Value.Num(Rational.ofBigDecimal(value)));
        }
        Sym folded = Syms.assign(formula, values);
        Boolean expected = folded instanceof Sym.Known ? folded.isTrue() : null;
        assertThat(circuit.value(inputs)).as("%s at %s", formula, values).isEqualTo(expected);
        outcomes.add(String.valueOf(expected));
      }
    }
    assertThat(outcomes).containsExactlyInAnyOrder("true", "false", "null");
  }

  @Test
  void aDecimalThatEndsIsNeverRounded() {
    for (int i = 0; i < 1000; i++) {
      var value = new BigDecimal(new BigInteger(150, random), random.nextInt(80));
      BigDecimal divisor = BigDecimal.valueOf(random.nextBoolean() ? 2 : 5).pow(random.nextInt(60));
      assertThat(Fraction.of(value).over(Fraction.of(divisor)).decimal(RoundingMode.UNNECESSARY))
          .isEqualByComparingTo(value.divide(divisor));
    }
  }

  private Sym truth(int depth) {
    return switch (random.nextInt(depth <= 0 ? 3 : 9)) {
      case 0 -> apply(Operator.LESS, number(depth - 1), number(depth - 1));
      case 1 -> apply(Operator.AT_MOST, number(depth - 1), number(depth - 1));
      case 2 -> apply(Operator.EQUAL, number(depth - 1), number(depth - 1));
      case 3 -> apply(Operator.AND, truth(depth - 1), truth(depth - 1));
      case 4 -> apply(Operator.OR, truth(depth - 1), truth(depth - 1), truth(depth - 1));
      case 5 -> apply(Operator.NOT, truth(depth - 1));
      case 6 -> apply(Operator.IFF, truth(depth - 1), truth(depth - 1));
      case 7 -> apply(Operator.DEFINED, number(depth - 1));
      default -> apply(Operator.IF, truth(depth - 1), truth(depth - 1), truth(depth - 1));
    };
  }

  private Sym number(int depth) {
    if (depth <= 0) {
      return random.nextBoolean()
          ? VARIABLES.get(random.nextInt(VARIABLES.size()))
          : Sym.of(Rational.ofLongs(random.nextInt(7) - 3, 1 + random.nextInt(3)));
    }
    Sym first = number(depth - 1);
    return switch (random.nextInt(7)) {
      case 0 -> apply(Operator.ADD, first, number(depth - 1), first);
      case 1 -> apply(Operator.MULTIPLY, first, number(depth - 1));
      case 2 -> apply(Operator.DIVIDE, first, number(depth - 1));
      case 3 -> apply(Operator.REMAINDER, first, number(depth - 1));
      case 4 -> apply(Operator.NEGATE, first);
      case 5 -> apply(Operator.FLOOR, first);
      default -> apply(Operator.IF, truth(depth - 1), first, number(depth - 1));
    };
  }

  private static Sym apply(Operator operator, Sym... operands) {
    return Folding.apply(operator, List.of(operands));
  }
}
