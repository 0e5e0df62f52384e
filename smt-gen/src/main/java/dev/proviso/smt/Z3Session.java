package dev.proviso.smt;

import com.microsoft.z3.Global;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Syms;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.ShutdownNotifier;
import org.sosy_lab.common.configuration.Configuration;
import org.sosy_lab.common.configuration.InvalidConfigurationException;
import org.sosy_lab.common.log.LogManager;
import org.sosy_lab.java_smt.SolverContextFactory;
import org.sosy_lab.java_smt.api.BooleanFormula;
import org.sosy_lab.java_smt.api.ProverEnvironment;
import org.sosy_lab.java_smt.api.SolverContext;
import org.sosy_lab.java_smt.api.SolverContext.ProverOptions;
import org.sosy_lab.java_smt.api.SolverException;

/**
 * One Z3 context. Nothing that it made may be used after it is closed, so answers are plain values.
 */
final class Z3Session implements AutoCloseable {
  /** Each attempt to shrink a core is a query of its own, too costly on a large problem. */
  private static final int MAX_VARIABLES_TO_SHRINK = 100;

  private final SolverContext context;
  private final Variables variables;
  private final Translation translation;
  private @Nullable ProverEnvironment groundProver;

  Z3Session(SmtSettings settings) throws InvalidConfigurationException {
    // JavaSMT passes no limits to Z3, and Z3 keeps these for the whole process.
    Global.setParameter(
        "timeout", String.valueOf(Math.min(settings.timeout().toMillis(), Integer.MAX_VALUE)));
    Global.setParameter(
        "memory_high_watermark_mb",
        String.valueOf(Math.min(settings.memoryBytes() >> 20, Integer.MAX_VALUE)));
    context =
        new SolverContextFactory(
                Configuration.defaultConfiguration(),
                LogManager.createNullLogManager(),
                ShutdownNotifier.createDummy(),
                // The Z3 jar loads its own native library.
                library -> {})
            .generateContext(SolverContextFactory.Solvers.Z3);
    variables = new Variables(context.getFormulaManager());
    translation = new Translation(context.getFormulaManager(), variables);
  }

  Answer solve(List<Constraint> constraints) throws SolverException, InterruptedException {
    if (constraints.size() == 1
        && Syms.find(constraints.get(0).formula(), FreeVariable.class).isEmpty()) {
      return solveGround(constraints.get(0));
    }
    Set<FreeVariable> free = freeVariables(constraints);
    // A fresh prover, because one that has been pushed gives up on quantifiers and products sooner.
    try (ProverEnvironment prover =
        constraints.size() == 1
            ? context.newProverEnvironment(ProverOptions.GENERATE_MODELS)
            : context.newProverEnvironment(
                ProverOptions.GENERATE_MODELS, ProverOptions.GENERATE_UNSAT_CORE)) {
      prover.addConstraint(variables.withinBounds(free));
      var names = new LinkedHashMap<BooleanFormula, String>();
      for (Constraint constraint : constraints) {
        BooleanFormula formula = translation.demand(constraint);
        names.put(formula, constraint.name());
        prover.addConstraint(formula);
      }
      if (prover.isUnsat()) {
        if (constraints.size() > 1) {
          names.keySet().retainAll(prover.getUnsatCore());
        }
        if (free.size() <= MAX_VARIABLES_TO_SHRINK) {
          shrink(names.keySet(), free);
        }
        return new Answer.Unsatisfiable(List.copyOf(names.values()));
      }
      try (var model = prover.getEvaluator()) {
        return new Answer.Satisfiable(variables.valuesIn(model, free));
      }
    }
  }

  /** Z3's core may hold constraints that the proof does not need. */
  private void shrink(Set<BooleanFormula> core, Set<FreeVariable> free)
      throws InterruptedException {
    for (BooleanFormula candidate :
        core.size() > 1 ? List.copyOf(core) : List.<BooleanFormula>of()) {
      try (ProverEnvironment prover = context.newProverEnvironment()) {
        prover.addConstraint(variables.withinBounds(free));
        for (BooleanFormula other : core) {
          if (!other.equals(candidate)) {
            prover.addConstraint(other);
          }
        }
        if (prover.isUnsat()) {
          core.remove(candidate);
        }
      } catch (SolverException undecided) {
        return;
      }
    }
  }

  /** The plain method asks thousands of these, and a push costs a twentieth of a new prover. */
  private Answer solveGround(Constraint constraint) throws SolverException, InterruptedException {
    if (groundProver == null) {
      groundProver = context.newProverEnvironment();
    }
    groundProver.push(translation.demand(constraint));
    boolean unsatisfiable = groundProver.isUnsat();
    groundProver.pop();
    return unsatisfiable
        ? new Answer.Unsatisfiable(List.of(constraint.name()))
        : new Answer.Satisfiable(Map.of());
  }

  String smtLib(List<Constraint> constraints) {
    var all = new ArrayList<>(List.of(variables.withinBounds(freeVariables(constraints))));
    constraints.forEach(constraint -> all.add(translation.demand(constraint)));
    var formulas = context.getFormulaManager();
    return formulas.dumpFormula(formulas.getBooleanFormulaManager().and(all)).toString();
  }

  private static Set<FreeVariable> freeVariables(List<Constraint> constraints) {
    var free = new LinkedHashSet<FreeVariable>();
    constraints.forEach(constraint -> free.addAll(Syms.freeVariables(constraint.formula())));
    return free;
  }

  @Override
  public void close() {
    if (groundProver != null) {
      groundProver.close();
    }
    context.close();
  }
}
