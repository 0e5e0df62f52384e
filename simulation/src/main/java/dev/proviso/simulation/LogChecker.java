package dev.proviso.simulation;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.check.Vocabulary;
import dev.proviso.logic.eval.Situation;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.verdict.Outcome;
import dev.proviso.logic.verdict.TraceChecker;
import dev.proviso.simulation.log.Log;
import dev.proviso.simulation.log.RecordedTrace;
import dev.proviso.simulation.monitor.Audience;
import dev.proviso.simulation.monitor.TraceMonitor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Decides trace functions on logs. What logs show depends on no model, so it is remembered. */
public final class LogChecker implements TraceChecker {
  /** A call, apart from the vocabulary that it came from. */
  private record Question(String domain, String function, List<Value> arguments) {
    static Question of(Sym.Call call) {
      return new Question(call.function().domain(), call.function().name(), call.arguments());
    }
  }

  private final List<Log> logs;
  private final long skew;
  private final Audience audience;
  private final Map<Question, Outcome> answers = new HashMap<>();

  /** Each stamp may be off by up to {@code skew} picoseconds. */
  public LogChecker(List<Log> logs, long skew, Audience audience) {
    this.logs = logs;
    this.skew = skew;
    this.audience = audience;
  }

  @Override
  public List<Outcome> check(List<Sym.Call> calls, Vocabulary vocabulary, Situation situation) {
    List<Sym.Call> fresh =
        calls.stream().filter(c -> !answers.containsKey(Question.of(c))).toList();
    if (!fresh.isEmpty() && (answers.isEmpty() || logs.stream().noneMatch(Log::isStream))) {
      List<Outcome> outcomes =
          new TraceMonitor(new RecordedTrace(logs, skew), skew, audience).check(fresh);
      for (int i = 0; i < fresh.size(); i++) {
        answers.put(Question.of(fresh.get(i)), outcomes.get(i));
      }
    }
    var tooLate =
        new Outcome.Undecided(
            "the trace is a stream, and was read before the clause's values were known; give it as a file");
    return calls.stream().map(call -> answers.getOrDefault(Question.of(call), tooLate)).toList();
  }
}
