package dev.proviso.logic.verdict;

import dev.proviso.logic.eval.Sym;
import java.util.List;

/** Decides calls of trace functions on a recorded or simulated trace. */
public interface TraceChecker {
  /** One outcome for each call, in order. It is asked once, so that it can read a stream. */
  List<Outcome> check(List<Sym.Call> calls);
}
