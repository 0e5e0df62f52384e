package dev.proviso.enforcer;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Value;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.enforcer.EnforcerDefinition;
import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.term.DefinedFunction;
import java.util.List;
import org.sosy_lab.common.rationals.Rational;

/** An enforcer on one element of the model. */
record Placement(Contract contract, EnforcerDefinition definition, Element element) {
  String name() {
    return definition.name() + " of " + element.path();
  }

  BadInputException error(String problem) {
    return new BadInputException(definition.location(), "the enforcer " + name() + " " + problem);
  }

  /** The value of one of the definition's settings. */
  Value setting(DefinedFunction setting, Evaluator evaluator) {
    Env env = Env.EMPTY.with(setting.parameters().get(0), new Value.Ref(element));
    Sym value = evaluator.evaluate(setting.body(), env);
    requireOneMode(value, List.of());
    if (value instanceof Sym.Known known) {
      return known.value();
    }
    throw error("has no " + setting.name() + ": " + Syms.whyOpen(value).reason());
  }

  Rational number(DefinedFunction setting, Evaluator evaluator) {
    return ((Value.Num) setting(setting, evaluator)).value();
  }

  /** Fails if the value depends on a variable besides the inputs. */
  void requireOneMode(Sym value, List<FreeVariable> inputs) {
    for (FreeVariable variable : Syms.freeVariables(value)) {
      if (!inputs.contains(variable)) {
        throw error("depends on the " + variable + "; pick one with --mode");
      }
    }
  }
}
