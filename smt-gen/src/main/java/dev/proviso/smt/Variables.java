package dev.proviso.smt;

import com.microsoft.z3.Z3Exception;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.type.Type;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.sosy_lab.common.rationals.Rational;
import org.sosy_lab.java_smt.api.BitvectorFormula;
import org.sosy_lab.java_smt.api.BitvectorFormulaManager;
import org.sosy_lab.java_smt.api.BooleanFormula;
import org.sosy_lab.java_smt.api.Evaluator;
import org.sosy_lab.java_smt.api.Formula;
import org.sosy_lab.java_smt.api.FormulaManager;
import org.sosy_lab.java_smt.api.NumeralFormula;

/**
 * The solver's variables. A selector is a bit vector: thousands of disequalities between integers
 * would each cost the arithmetic solver a case split.
 */
final class Variables {
  private final FormulaManager formulas;
  private final BitvectorFormulaManager bits;
  private final Numbers numbers;
  private final Map<FreeVariable, Formula> declared = new HashMap<>();

  Variables(FormulaManager formulas) {
    this.formulas = formulas;
    this.bits = formulas.getBitvectorFormulaManager();
    this.numbers = new Numbers(formulas);
  }

  Formula of(FreeVariable variable) {
    Formula known = declared.get(variable);
    if (known == null) {
      known =
          declare(
              variable,
              "v" + declared.size() + "_" + variable.toString().replaceAll("[^\\w.]", "_"));
      declared.put(variable, known);
    }
    return known;
  }

  private Formula declare(FreeVariable variable, String name) {
    if (!variable.choices().isEmpty()) {
      return bits.makeVariable(width(variable), name);
    } else if (variable.type() instanceof Type.Numeric number) {
      return number.integer()
          ? formulas.getIntegerFormulaManager().makeVariable(name)
          : formulas.getRationalFormulaManager().makeVariable(name);
    }
    return formulas.getBooleanFormulaManager().makeVariable(name);
  }

  BooleanFormula picks(FreeVariable selector, int position) {
    return bits.equal(
        (BitvectorFormula) of(selector), bits.makeBitvector(width(selector), position));
  }

  BooleanFormula pickAlike(FreeVariable a, FreeVariable b) {
    return bits.equal((BitvectorFormula) of(a), (BitvectorFormula) of(b));
  }

  BooleanFormula withinBounds(Collection<FreeVariable> variables) {
    var limits = new ArrayList<BooleanFormula>();
    for (FreeVariable variable : variables) {
      if (of(variable) instanceof BitvectorFormula selector) {
        limits.add(
            bits.lessOrEquals(
                selector,
                bits.makeBitvector(width(variable), variable.choices().size() - 1L),
                false));
      } else if (of(variable) instanceof NumeralFormula number && variable.bounds().isPresent()) {
        Value.Range range = variable.bounds().get();
        limits.add(numbers.compare(Operator.AT_MOST, numbers.constant(range.min()), number));
        limits.add(numbers.compare(Operator.AT_MOST, number, numbers.constant(range.max())));
      }
    }
    return formulas.getBooleanFormulaManager().and(limits);
  }

  Map<FreeVariable, Value> valuesIn(Evaluator model, Collection<FreeVariable> variables) {
    var values = new LinkedHashMap<FreeVariable, Value>();
    variables.forEach(
        variable -> valueIn(model, variable).ifPresent(value -> values.put(variable, value)));
    return values;
  }

  /** The model leaves out a variable that may have any value. */
  private Optional<Value> valueIn(Evaluator model, FreeVariable variable) {
    Object value;
    try {
      value = model.evaluate(of(variable));
    } catch (Z3Exception irrational) {
      return Optional.empty();
    }
    if (!variable.choices().isEmpty()) {
      return Optional.of(
          variable
              .choices()
              .get(value instanceof BigInteger position ? position.intValueExact() : 0));
    } else if (variable.type() == Type.BOOL) {
      return Optional.of(new Value.Bool(value instanceof Boolean truth && truth));
    }
    Rational number =
        value instanceof BigInteger whole ? Rational.ofBigInteger(whole) : Rational.ZERO;
    return Optional.of(new Value.Num(value instanceof Rational fraction ? fraction : number));
  }

  private static int width(FreeVariable selector) {
    return Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(selector.choices().size() - 1));
  }
}
