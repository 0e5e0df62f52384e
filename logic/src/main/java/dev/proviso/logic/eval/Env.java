package dev.proviso.logic.eval;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.term.Binder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values of the variables in force. */
public final class Env {
  public static final Env EMPTY = new Env(null, Sym.FALSE, null);

  private final @Nullable Binder variable;
  private final Sym value;
  private final @Nullable Env outer;

  private Env(@Nullable Binder variable, Sym value, @Nullable Env outer) {
    this.variable = variable;
    this.value = value;
    this.outer = outer;
  }

  public Env with(Binder variable, Sym value) {
    return new Env(variable, value, this);
  }

  public Env with(Binder variable, Value value) {
    return with(variable, new Sym.Known(value));
  }

  public Env with(List<Binder> variables, List<Sym> values) {
    Env env = this;
    for (int i = 0; i < variables.size(); i++) {
      env = env.with(variables.get(i), values.get(i));
    }
    return env;
  }

  public Sym get(Binder wanted) {
    for (Env env = this; env != null; env = env.outer) {
      if (env.variable == wanted) {
        return env.value;
      }
    }
    throw new IllegalArgumentException("no value for " + wanted.name());
  }
}
