package dev.proviso.analyses;

import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.verifier.Inputs;
import dev.proviso.verifier.Workspace;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JavaExampleTest {
  /** The example of docs/run.md. */
  @Test
  void aJavaAnalysisTakesThePlaceOfTheCommand(@TempDir Path out) {
    Analysis priorities =
        job -> {
          Facts facts = job.facts();
          List<Assignment> values =
              facts.members("thread").stream()
                  .map(
                      t ->
                          job.assign(
                              t,
                              "Priority",
                              facts.value(t, "99 - count(u: thread | u.Deadline < x.Deadline)")))
                  .toList();
          return new Answer.Result(values, "ranked by deadline", List.of());
        };
    Workspace workspace = Workspace.open(Inputs.of(Path.of("../sample-aadl/own-analysis")));

    var run =
        new Rig.Run(
            Pipeline.run(workspace, RunOptions.into(out).withAnalysis("priorities", priorities)));

    assertThat(run.told()).contains("ran: ranked by deadline");
    assertThat(run.values("Priority"))
        .containsEntry("flight.estimator", "99")
        .containsEntry("payload.downlink", "92");
    assertThat(run.wrote()).isTrue();
  }
}
