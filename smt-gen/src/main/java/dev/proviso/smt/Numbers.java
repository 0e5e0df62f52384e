package dev.proviso.smt;

import dev.proviso.logic.syntax.Operator;
import java.util.List;
import org.sosy_lab.common.rationals.Rational;
import org.sosy_lab.java_smt.api.BooleanFormula;
import org.sosy_lab.java_smt.api.BooleanFormulaManager;
import org.sosy_lab.java_smt.api.FormulaManager;
import org.sosy_lab.java_smt.api.IntegerFormulaManager;
import org.sosy_lab.java_smt.api.NumeralFormula;
import org.sosy_lab.java_smt.api.NumeralFormula.IntegerFormula;
import org.sosy_lab.java_smt.api.NumeralFormula.RationalFormula;
import org.sosy_lab.java_smt.api.RationalFormulaManager;

/** Exact arithmetic in Z3. Integers stay integers where they can, as Z3 decides more about them. */
final class Numbers {
  private final BooleanFormulaManager booleans;
  private final IntegerFormulaManager integers;
  private final RationalFormulaManager reals;

  Numbers(FormulaManager formulas) {
    booleans = formulas.getBooleanFormulaManager();
    integers = formulas.getIntegerFormulaManager();
    reals = formulas.getRationalFormulaManager();
  }

  NumeralFormula constant(Rational value) {
    return value.isIntegral()
        ? integers.makeNumber(value.getNum())
        : reals.makeNumber(value.toString());
  }

  BooleanFormula compare(Operator operator, NumeralFormula a, NumeralFormula b) {
    // Z3 converts the integer side of a mixed comparison by itself.
    return switch (operator) {
      case LESS -> reals.lessThan(a, b);
      case AT_MOST -> reals.lessOrEquals(a, b);
      default ->
          a instanceof IntegerFormula x && b instanceof IntegerFormula y
              ? integers.equal(x, y)
              : reals.equal(real(a), real(b));
    };
  }

  NumeralFormula compute(Operator operator, List<NumeralFormula> operands) {
    NumeralFormula a = operands.get(0);
    NumeralFormula b = operands.get(operands.size() - 1);
    boolean whole = operands.stream().allMatch(IntegerFormula.class::isInstance);
    return switch (operator) {
      case ADD ->
          whole
              ? integers.sum(operands.stream().map(IntegerFormula.class::cast).toList())
              : reals.sum(operands.stream().<NumeralFormula>map(this::real).toList());
      case MULTIPLY ->
          whole
              ? integers.multiply((IntegerFormula) a, (IntegerFormula) b)
              : reals.multiply(real(a), real(b));
      case NEGATE -> whole ? integers.negate((IntegerFormula) a) : reals.negate(a);
      case FLOOR -> whole ? a : reals.floor(a);
      // Between two integers this would be integer division.
      case DIVIDE -> reals.divide(real(a), real(b));
      case REMAINDER ->
          whole ? remainder((IntegerFormula) a, (IntegerFormula) b) : realRemainder(a, b);
      default -> throw new IllegalArgumentException(operator.name());
    };
  }

  NumeralFormula conditional(BooleanFormula condition, NumeralFormula a, NumeralFormula b) {
    return a instanceof IntegerFormula && b instanceof IntegerFormula
        ? booleans.ifThenElse(condition, a, b)
        : booleans.ifThenElse(condition, real(a), real(b));
  }

  /** Z3's mod is never negative, where ours has the sign of the divisor. */
  private IntegerFormula remainder(IntegerFormula a, IntegerFormula b) {
    return booleans.ifThenElse(
        integers.greaterThan(b, integers.makeNumber(0)),
        integers.modulo(a, b),
        integers.negate(integers.modulo(integers.negate(a), b)));
  }

  private NumeralFormula realRemainder(NumeralFormula a, NumeralFormula b) {
    return reals.subtract(
        real(a), reals.multiply(real(b), real(reals.floor(reals.divide(real(a), real(b))))));
  }

  private RationalFormula real(NumeralFormula number) {
    return number instanceof RationalFormula already
        ? already
        : reals.add(number, reals.makeNumber(0));
  }
}
