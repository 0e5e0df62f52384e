package dev.proviso.promela.model;

import dev.proviso.promela.language.Expr;
import dev.proviso.promela.language.Sizes;
import dev.proviso.promela.language.Variable;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * What a compiled verifier fixes. Arrays get room to spare, so that scopes of like size share one.
 *
 * @param capacities for each array, by its id
 * @param members the most members
 * @param wide whether an int has 64 bits
 */
public record ModelShape(Map<Integer, Integer> capacities, int members, boolean wide) {
  /** Hints are numbered below this. */
  public static final int HINTS = 1 << 14;

  static final int MOST_CELLS = 1 << 24;
  private static final int MOST_CELLS_IN_STATE = 1 << 17;

  /** Empty if an array would be too large, or of negative size. */
  public static Optional<ModelShape> of(
      Storage storage, int members, int scopes, Function<String, Long> parameter, boolean wide) {
    var capacities = new TreeMap<Integer, Integer>();
    for (Variable variable : storage.variables()) {
      if (variable.size() != null) {
        double size = Sizes.of(variable.size(), members, scopes, parameter);
        boolean outside = storage.of(variable) == Storage.Place.OUTSIDE;
        if (!(size >= 0 && size <= (outside ? MOST_CELLS : MOST_CELLS_IN_STATE))) {
          return Optional.empty();
        }
        int cells = (int) size;
        capacities.put(
            variable.id(),
            variable.size() instanceof Expr.Constant
                ? Math.max(1, cells)
                : outside ? roomy(cells) : roundUp(cells, 8, 2));
      }
    }
    return Optional.of(new ModelShape(capacities, roomy(members), wide));
  }

  /** Room outside the state costs next to nothing. */
  private static int roomy(int cells) {
    return roundUp(cells, 1 << 12, 4);
  }

  private static int roundUp(int cells, int least, int factor) {
    int capacity = least;
    while (capacity < cells) {
      capacity *= factor;
    }
    return capacity;
  }
}
