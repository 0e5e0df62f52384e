package dev.proviso.promela.ltl;

import static dev.proviso.promela.ltl.Formula.Junction.FALSE;
import static dev.proviso.promela.ltl.Formula.Junction.TRUE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.logic.eval.Sym;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** An automaton accepts a lasso just if the formula, evaluated directly, is true of it. */
class AutomatonTest {
  private static final List<Sym> ATOMS =
      IntStream.range(0, 3).<Sym>mapToObj(i -> Sym.Missing.undecided("p" + i)).toList();

  private final Random random = new Random(7);

  private record Node(int state, int position) {}

  private record Edge(Node target, boolean accepting) {}

  @Test
  void theyAgreeOnRandomFormulasAndRuns() {
    int accepted = 0;
    for (int round = 0; round < 4000; round++) {
      Formula formula = formula(3);
      int[] letters = random.ints(1 + random.nextInt(5), 0, 8).toArray();
      var word =
          new Word(
              letters.length,
              OptionalInt.of(random.nextInt(letters.length)),
              (atom, at) -> ((letters[at] >> ATOMS.indexOf(atom)) & 1) == 1);
      boolean shown = word.shows(formula);
      assertThat(word.shows(formula.negated())).isEqualTo(!shown);
      assertThat(accepts(Automaton.of(formula), word)).as("%s", formula).isEqualTo(shown);
      accepted += shown ? 1 : 0;
    }
    assertThat(accepted).isBetween(1000, 3000);
  }

  private Formula formula(int depth) {
    return switch (depth == 0 ? 0 : random.nextInt(8)) {
      case 0 -> new Formula.Literal(ATOMS.get(random.nextInt(3)), random.nextBoolean());
      case 1, 2 ->
          Formula.junction(random.nextBoolean(), List.of(formula(depth - 1), formula(depth - 1)));
      case 3 -> Formula.next(formula(depth - 1));
      case 4 -> Formula.until(TRUE, formula(depth - 1));
      case 5 -> Formula.release(FALSE, formula(depth - 1));
      case 6 -> Formula.until(formula(depth - 1), formula(depth - 1));
      default -> Formula.release(formula(depth - 1), formula(depth - 1));
    };
  }

  private static boolean accepts(Automaton automaton, Word word) {
    for (Node node : reach(automaton, word, new Node(0, 0))) {
      for (Edge edge : edges(automaton, word, node)) {
        if (edge.target().state() == Automaton.SATISFIED
            || (edge.accepting() && reach(automaton, word, edge.target()).contains(node))) {
          return true;
        }
      }
    }
    return false;
  }

  private static Set<Node> reach(Automaton automaton, Word word, Node from) {
    var seen = new HashSet<>(Set.of(from));
    var waiting = new ArrayDeque<>(seen);
    while (!waiting.isEmpty()) {
      edges(automaton, word, waiting.remove()).stream()
          .map(Edge::target)
          .filter(seen::add)
          .forEach(waiting::add);
    }
    return seen;
  }

  private static List<Edge> edges(Automaton automaton, Word word, Node node) {
    var edges = new ArrayList<Edge>();
    int next =
        node.position() + 1 < word.length() ? node.position() + 1 : word.loopStart().orElseThrow();
    for (Automaton.Move move :
        node.state() == Automaton.SATISFIED
            ? List.<Automaton.Move>of()
            : automaton.states().get(node.state())) {
      if (move.guards().stream().allMatch(guard -> word.where(guard).get(node.position()))) {
        edges.add(new Edge(new Node(move.target(), next), move.accepting()));
      }
    }
    return edges;
  }
}
