package dev.proviso.promela.ltl;

import static dev.proviso.promela.ltl.Formula.Junction.FALSE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A Büchi automaton that accepts the runs on which a formula is true. State 0 is the first, and a
 * run is accepted if it can take accepting moves infinitely often, or a move to {@link #SATISFIED}.
 *
 * <p>A state is the set of formulas that the rest of the run owes, with a counter that goes round
 * the untils so that none is put off for ever.
 */
public record Automaton(List<List<Move>> states) {
  /** The target once nothing is owed. */
  public static final int SATISFIED = -1;

  private static final int MOST_MOVES = 200_000;

  /** A move that is open in a state of the run in which all the guards are true. */
  public record Move(List<Formula> guards, int target, boolean accepting) {}

  /** One way to meet a set of formulas. Each part of the formula is a bit. */
  private record Way(BitSet guards, BitSet owed, BitSet postponed) {
    Way copy() {
      return new Way((BitSet) guards.clone(), (BitSet) owed.clone(), (BitSet) postponed.clone());
    }
  }

  private record State(BitSet owed, int awaited) {}

  /**
   * Builds it.
   *
   * @throws UnservedException if it is too large
   */
  public static Automaton of(Formula formula) {
    return new Builder().build(formula);
  }

  private static final class Builder {
    private final Map<Formula, Integer> numbers = new HashMap<>();
    private final List<Formula> parts = new ArrayList<>();
    private final Map<State, Integer> known = new HashMap<>();
    private final List<State> found = new ArrayList<>();
    private int moves;

    Automaton build(Formula formula) {
      var first = new BitSet();
      first.set(number(formula));
      state(new State(first, 0));
      var states = new ArrayList<List<Move>>();
      while (states.size() < found.size()) {
        states.add(moves(found.get(states.size())));
      }
      return new Automaton(states);
    }

    private int number(Formula part) {
      Integer number = numbers.putIfAbsent(part, parts.size());
      if (number == null) {
        parts.add(part);
      }
      return number == null ? parts.size() - 1 : number;
    }

    private int state(State state) {
      Integer number = known.putIfAbsent(state, found.size());
      if (number == null) {
        found.add(state);
      }
      return number == null ? found.size() - 1 : number;
    }

    private List<Move> moves(State from) {
      var ways = new LinkedHashSet<Way>();
      expand(
          (BitSet) from.owed().clone(),
          new BitSet(),
          new Way(new BitSet(), new BitSet(), new BitSet()),
          ways);
      var result = new ArrayList<Move>();
      for (Way way : ways) {
        int awaited = way.postponed().nextSetBit(from.awaited());
        int target =
            way.owed().isEmpty() ? SATISFIED : state(new State(way.owed(), Math.max(awaited, 0)));
        result.add(
            new Move(way.guards().stream().mapToObj(parts::get).toList(), target, awaited < 0));
      }
      // A depth-first search then tries the moves toward a counterexample first.
      result.sort(
          Comparator.comparingInt(m -> m.target() == SATISFIED ? 0 : m.accepting() ? 1 : 2));
      return result;
    }

    private void expand(BitSet pending, BitSet done, Way way, Set<Way> ways) {
      for (int next = pending.nextSetBit(0); next >= 0; next = pending.nextSetBit(0)) {
        pending.clear(next);
        if (done.get(next)) {
          continue;
        }
        done.set(next);
        Formula part = parts.get(next);
        if (part.equals(FALSE)) {
          return;
        } else if (!part.isTemporal()) {
          way.guards().set(next, !part.isConstant());
        } else if (part instanceof Formula.Next step) {
          way.owed().set(number(step.part()));
        } else if (part instanceof Formula.Until until) {
          branch(pending, done, way, ways, until.right());
          pending.set(number(until.left()));
          way.owed().set(next);
          way.postponed().set(next);
        } else if (part instanceof Formula.Release release) {
          pending.set(number(release.right()));
          branch(pending, done, way, ways, release.left());
          way.owed().set(next);
        } else if (((Formula.Junction) part).all()) {
          part.parts().forEach(each -> pending.set(number(each)));
        } else {
          part.parts().forEach(each -> branch(pending, done, way, ways, each));
          return;
        }
      }
      if (++moves > MOST_MOVES) {
        throw new UnservedException("the formula has too many temporal operators; split it");
      }
      ways.add(way);
    }

    private void branch(BitSet pending, BitSet done, Way way, Set<Way> ways, Formula chosen) {
      if (!chosen.equals(FALSE)) {
        var more = (BitSet) pending.clone();
        more.set(number(chosen));
        expand(more, (BitSet) done.clone(), way.copy(), ways);
      }
    }
  }
}
