package dev.proviso.logic.verdict;

import dev.proviso.logic.check.Vocabulary;
import dev.proviso.logic.eval.Situation;
import dev.proviso.logic.eval.Sym;
import java.util.List;

/** Decides calls of trace functions on a recorded or simulated trace. */
public interface TraceChecker {
  /**
   * One outcome for each call, in order. Ask for all that you need at once: each time costs a pass
   * over the trace, and a stream allows only one.
   *
   * @param situation what a simulation runs
   */
  List<Outcome> check(List<Sym.Call> calls, Vocabulary vocabulary, Situation situation);
}
