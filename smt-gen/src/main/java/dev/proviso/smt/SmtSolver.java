package dev.proviso.smt;

import com.microsoft.z3.Z3Exception;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.configuration.InvalidConfigurationException;
import org.sosy_lab.java_smt.api.SolverException;

/** Decides residual formulas with Z3, which it loads at the first query. One thread at a time. */
public final class SmtSolver implements AutoCloseable {
  private final SmtSettings settings;
  private final KeptQueries kept;
  private @Nullable Z3Session session;

  public SmtSolver(SmtSettings settings) {
    this.settings = settings;
    this.kept = new KeptQueries(settings.keep());
  }

  /** The label names the query in kept files. Every failure is an {@link Answer.Unknown}. */
  public Answer solve(String label, List<Constraint> constraints) {
    try {
      keep(label, constraints);
      return session().solve(constraints);
    } catch (SolverException
        | InterruptedException
        | InvalidConfigurationException
        | Z3Exception e) {
      close();
      return unknown(String.valueOf(e.getMessage()));
    } catch (LinkageError e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      return new Answer.Unknown("Z3 could not be loaded (" + cause + "); run proviso doctor", true);
    }
  }

  private void keep(String label, List<Constraint> constraints)
      throws InvalidConfigurationException {
    if (settings.keep() != null) {
      kept.add(label, session().smtLib(constraints));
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
      session = new Z3Session(settings);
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
