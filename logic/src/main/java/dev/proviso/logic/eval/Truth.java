package dev.proviso.logic.eval;

/**
 * Whether something is known to be true, or known to be false. These are not {@link Sym}'s own,
 * since default methods beside its constants could deadlock two threads that load it.
 */
public interface Truth {
  default boolean isTrue() {
    return false;
  }

  default boolean isFalse() {
    return false;
  }
}
