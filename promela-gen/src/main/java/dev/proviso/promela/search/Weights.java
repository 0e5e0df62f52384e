package dev.proviso.promela.search;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.term.RuntimeFunction;
import dev.proviso.promela.ltl.Formula;
import dev.proviso.promela.ltl.UnservedException;
import dev.proviso.promela.model.SpinModel;
import dev.proviso.promela.scope.Stage;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Finds weights w such that some formulas read a function F only through the sum of w[i] · F(i),
 * and can only turn false as that sum falls. A coarse program then needs only the least sum.
 */
final class Weights {
  private static final int MOST_BITS = 30;

  private final RuntimeFunction function;
  private final Stage stage;
  private final Set<List<Long>> directions = new HashSet<>();

  /** The arguments of the calls, without the last; a sum across several has no least term. */
  private final Set<List<Value>> subjects = new HashSet<>();

  private Weights(RuntimeFunction function, Stage stage) {
    this.function = function;
    this.stage = stage;
  }

  /** The weights by the function's last argument; all 0 if the formulas do not depend on it. */
  static Optional<long[]> of(RuntimeFunction function, List<Formula> formulas, Stage stage) {
    var weights = new Weights(function, stage);
    try {
      if (!formulas.stream().allMatch(weights::collect)
          || weights.directions.size() > 1
          || weights.subjects.size() > 1) {
        return Optional.empty();
      }
    } catch (UnservedException notArithmetic) {
      return Optional.empty();
    }
    return Optional.of(
        weights.directions.stream()
            .map(direction -> direction.stream().mapToLong(Long::longValue).toArray())
            .findFirst()
            .orElseGet(() -> new long[SpinModel.NUMBERS]));
  }

  /** Negations stand only at the literals, so the formula is monotone in each of them. */
  private boolean collect(Formula formula) {
    if (!(formula instanceof Formula.Literal literal)) {
      return formula.parts().stream().allMatch(this::collect);
    } else if (Syms.find(literal.atom(), Sym.Call.class).stream().noneMatch(this::isOurs)) {
      return true;
    }
    var factors = new HashMap<Sym.Call, BigInteger>();
    return literal.atom() instanceof Sym.Op op
        && (op.operator() == Operator.LESS || op.operator() == Operator.AT_MOST)
        && linear(
            Amount.difference(op.operands().get(1), op.operands().get(0), stage),
            BigInteger.valueOf(literal.positive() ? 1 : -1),
            factors)
        && add(factors);
  }

  private boolean isOurs(Sym.Call call) {
    return call.function().equals(function);
  }

  private static boolean linear(
      Amount.Whole whole, BigInteger factor, Map<Sym.Call, BigInteger> factors) {
    if (whole instanceof Amount.Call value) {
      factors.merge(value.call(), factor, BigInteger::add);
      return true;
    } else if (whole instanceof Amount.Sum sum) {
      return sum.terms().stream().allMatch(term -> linear(term, factor, factors));
    } else if (whole instanceof Amount.Product product) {
      return product.right() instanceof Amount.Constant constant
          && linear(product.left(), factor.multiply(constant.value()), factors);
    }
    return whole instanceof Amount.Constant;
  }

  private boolean add(Map<Sym.Call, BigInteger> factors) {
    factors.entrySet().removeIf(term -> !isOurs(term.getKey()) || term.getValue().signum() == 0);
    BigInteger divisor = factors.values().stream().reduce(BigInteger.ZERO, BigInteger::gcd);
    var direction = new long[SpinModel.NUMBERS];
    for (Map.Entry<Sym.Call, BigInteger> term : factors.entrySet()) {
      long[] arguments = stage.arguments(term.getKey());
      long last = arguments == null || arguments.length == 0 ? -1 : arguments[arguments.length - 1];
      BigInteger weight = term.getValue().divide(divisor);
      if (last < 0 || last >= direction.length || weight.bitLength() > MOST_BITS) {
        return false;
      }
      List<Value> given = term.getKey().arguments();
      subjects.add(given.subList(0, given.size() - 1));
      direction[(int) last] = weight.longValue();
    }
    if (!factors.isEmpty()) {
      directions.add(Arrays.stream(direction).boxed().toList());
    }
    return true;
  }
}
