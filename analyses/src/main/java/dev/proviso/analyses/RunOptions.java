package dev.proviso.analyses;

import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.ClauseResult;
import dev.proviso.verifier.Status;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * How analyses are run.
 *
 * @param out the folder that gets the result
 * @param analyses Java analyses by the names of their contracts
 * @param judge says whether a verdict lets the run go on; a waiver may excuse a clause
 */
public record RunOptions(
    Path out,
    CheckOptions check,
    Map<String, Analysis> analyses,
    Function<ClauseResult, Status> judge) {

  public static RunOptions into(Path out) {
    return new RunOptions(
        out,
        CheckOptions.defaults(),
        Map.of(),
        result -> Status.of(List.of(result.verdict()), false));
  }

  public RunOptions withCheck(CheckOptions check) {
    return new RunOptions(out, check, analyses, judge);
  }

  public RunOptions withAnalysis(String contract, Analysis analysis) {
    var more = new HashMap<>(analyses);
    more.put(contract, analysis);
    return new RunOptions(out, check, Map.copyOf(more), judge);
  }

  public RunOptions withJudge(Function<ClauseResult, Status> judge) {
    return new RunOptions(out, check, analyses, judge);
  }

  boolean accepts(ClauseResult result) {
    return judge.apply(result) == Status.PASSED;
  }

  /** Whether answers of an earlier run may be used. */
  boolean reuses() {
    return !check.plain() && check.tools().cache() != null;
  }
}
