package dev.proviso.smt;

import com.microsoft.z3.Global;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Syms;
import java.util.ArrayList;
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
  private final ShutdownNotifier stop;
  private final SolverContext context;
  private final Variables variables;
  private final Translation translation;
  private @Nullable ProverEnvironment groundProver;

  Z3Session(SmtSettings settings, ShutdownNotifier stop) throws InvalidConfigurationException {
    this.stop = stop;
    // JavaSMT passes no limits to Z3, and Z3 keeps these for the whole process.
    synchronized (Z3Session.class) {
      Global.setParameter(
          "timeout", String.valueOf(Math.min(settings.timeout().toMillis(), Integer.MAX_VALUE)));
      Global.setParameter(
          "memory_high_watermark_mb",
          String.valueOf(Math.min(settings.memoryBytes() >> 20, Integer.MAX_VALUE)));
      // The empty loader: the Z3 jar loads its own native library.
      context =
          new SolverContextFactory(
                  Configuration.defaultConfiguration(),
                  LogManager.createNullLogManager(),
                  stop,
                  library -> {})
              .generateContext(SolverContextFactory.Solvers.Z3);
    }
    variables = new Variables(context.getFormulaManager());
    translation = new Translation(context.getFormulaManager(), variables);
  }

  /** The core has no constraint that the proof can do without. */
  Answer solveSmall(List<Constraint> constraints, Set<FreeVariable> free)
      throws SolverException, InterruptedException {
    if (constraints.size() == 1
        && Syms.find(constraints.get(0).formula(), FreeVariable.class).isEmpty()) {
      return solveGround(constraints.get(0));
    }
    Answer answer = solve(constraints, free, false);
    if (!(answer instanceof Answer.Unsatisfiable) || constraints.size() == 1) {
      return answer;
    }
    List<Constraint> core = constraints;
    try {
      for (Constraint candidate : constraints) {
        List<Constraint> others =
            core.stream().filter(other -> !other.name().equals(candidate.name())).toList();
        core = solve(others, free, false) instanceof Answer.Unsatisfiable ? others : core;
      }
    } catch (SolverException undecided) {
      // The proof stands, with a core that may be larger than it need be.
    }
    return new Answer.Unsatisfiable(core.stream().map(Constraint::name).toList());
  }

  /** Without {@code withCore}, the core is all the constraints. */
  Answer solve(List<Constraint> constraints, Set<FreeVariable> free, boolean withCore)
      throws SolverException, InterruptedException {
    // A fresh prover, because one that has been pushed gives up on quantifiers and products sooner.
    try (ProverEnvironment prover =
        withCore
            ? context.newProverEnvironment(
                ProverOptions.GENERATE_MODELS, ProverOptions.GENERATE_UNSAT_CORE)
            : context.newProverEnvironment(ProverOptions.GENERATE_MODELS)) {
      prover.addConstraint(variables.withinBounds(free));
      for (Constraint constraint : constraints) {
        prover.addConstraint(translation.demand(constraint));
      }
      // Z3 forgets a request to stop that came before it started.
      stop.shutdownIfNecessary();
      if (prover.isUnsat()) {
        List<BooleanFormula> core = withCore ? prover.getUnsatCore() : List.of();
        return new Answer.Unsatisfiable(
            constraints.stream()
                .filter(c -> !withCore || core.contains(translation.demand(c)))
                .map(Constraint::name)
                .toList());
      }
      try (var model = prover.getEvaluator()) {
        return new Answer.Satisfiable(variables.valuesIn(model, free));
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

  String smtLib(List<Constraint> constraints, Set<FreeVariable> free) {
    var all = new ArrayList<>(List.of(variables.withinBounds(free)));
    constraints.forEach(constraint -> all.add(translation.demand(constraint)));
    var formulas = context.getFormulaManager();
    return formulas.dumpFormula(formulas.getBooleanFormulaManager().and(all)).toString();
  }

  @Override
  public void close() {
    if (groundProver != null) {
      groundProver.close();
    }
    context.close();
  }
}
