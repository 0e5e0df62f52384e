package dev.proviso.smt;

import com.microsoft.z3.Z3Exception;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Syms;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.ShutdownManager;
import org.sosy_lab.common.ShutdownNotifier;
import org.sosy_lab.common.configuration.InvalidConfigurationException;
import org.sosy_lab.java_smt.api.SolverException;

/** Decides residual formulas with Z3, which it loads at the first query. One thread at a time. */
public final class SmtSolver implements AutoCloseable {
  /**
   * Past this many variables, the choice of method starts to matter more than the cost of setting
   * up.
   */
  private static final int LARGE = 100;

  private static final long STACK_BYTES = 64L << 20;

  private interface Attempt {
    Answer run() throws SolverException, InterruptedException, InvalidConfigurationException;
  }

  private final SmtSettings settings;
  private final KeptQueries kept;
  private @Nullable Z3Session session;

  public SmtSolver(SmtSettings settings) {
    this.settings = settings;
    this.kept = new KeptQueries(settings.keep());
  }

  /** The label names the query in kept files. Every failure is an {@link Answer.Unknown}. */
  public Answer solve(String label, List<Constraint> constraints) {
    var free = new LinkedHashSet<FreeVariable>();
    constraints.forEach(constraint -> free.addAll(Syms.freeVariables(constraint.formula())));
    Answer answer =
        attempt(
            () -> {
              if (settings.keep() != null) {
                kept.add(label, session().smtLib(constraints, free));
              }
              if (free.size() <= LARGE) {
                return session().solveSmall(constraints, free);
              }
              Optional<Map<FreeVariable, Value>> found = FirstFit.find(constraints, free);
              return found.isPresent()
                  ? new Answer.Satisfiable(found.get())
                  : race(constraints, free);
            });
    if (answer instanceof Answer.Unknown) {
      close();
    }
    return answer;
  }

  /**
   * Z3 simplifies a problem first unless it must track a core. That is far better at counting, and
   * far worse where one large sum occurs twice, so both ways run and the first answer counts.
   */
  private Answer race(List<Constraint> constraints, Set<FreeVariable> free)
      throws InterruptedException {
    ShutdownManager stop = ShutdownManager.create();
    ExecutorService threads =
        Executors.newCachedThreadPool(work -> new Thread(null, work, "z3", STACK_BYTES));
    var finished = new ExecutorCompletionService<Answer>(threads);
    try {
      for (boolean withCore : List.of(true, false)) {
        Attempt one =
            () -> {
              try (var own = new Z3Session(settings, stop.getNotifier())) {
                return own.solve(constraints, free, withCore);
              }
            };
        var unused = finished.submit(() -> attempt(one));
      }
      Answer first = finished.take().get();
      return first instanceof Answer.Unknown ? finished.take().get() : first;
    } catch (ExecutionException e) {
      return new Answer.Unknown("Z3 failed: " + e.getCause(), true);
    } finally {
      stop.requestShutdown("answered");
      threads.shutdown();
      // The process must not exit while native code runs.
      threads.awaitTermination(settings.timeout().toMillis(), TimeUnit.MILLISECONDS);
    }
  }

  private static Answer attempt(Attempt attempt) {
    try {
      return attempt.run();
    } catch (SolverException
        | InterruptedException
        | InvalidConfigurationException
        | Z3Exception e) {
      return unknown(String.valueOf(e.getMessage()));
    } catch (LinkageError e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      return new Answer.Unknown("Z3 could not be loaded (" + cause + "); run proviso doctor", true);
    }
  }

  private static Answer unknown(String message) {
    if (message.contains("timeout") || message.contains("cancel")) {
      return new Answer.Unknown("Z3 reached the time limit; raise --timeout", true);
    } else if (message.contains("mem")) {
      return new Answer.Unknown("Z3 reached the memory limit; raise --memory", true);
    }
    return new Answer.Unknown(
        "Z3 could not decide this: " + message.replaceFirst(".*reason: ", ""), false);
  }

  private Z3Session session() throws InvalidConfigurationException {
    if (session == null) {
      session = new Z3Session(settings, ShutdownNotifier.createDummy());
    }
    return session;
  }

  @Override
  public void close() {
    if (session != null) {
      session.close();
      session = null;
    }
  }
}
