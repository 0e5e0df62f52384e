package dev.proviso.analyses.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.analyses.Rig;
import dev.proviso.verifier.CheckOptions;
import dev.proviso.verifier.Verifier;
import dev.proviso.verifier.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandTest {
  private static final String GOOD =
      "{\"outputs\": [{\"path\": \"app.a\", \"property\": \"Priority\", \"value\": 4}]}";

  @TempDir Path folder;
  private Rig rig;

  @BeforeEach
  void start() {
    rig = new Rig(folder).thread("a", 10, 2, "Criticality => 9").processor("cpu", "RMS");
    rig.write("tools/answer.json", GOOD);
    contract("[sh, tool.sh]", "thread.Priority");
  }

  private void contract(String command, String outputs) {
    rig.contracts(
        """
        name: mine
        command: %s
        parameters: {margin: 2 ms}
        inputs: [thread.Period, thread.Compute_Execution_Time, thread.Dispatch_Jitter, processor.Scheduling_Protocol]
        outputs: [%s]
        """
            .formatted(command, outputs));
  }

  private Rig.Run script(String text) {
    rig.write("tools/tool.sh", text);
    return rig.run();
  }

  private Rig.Run answering(String json) {
    rig.write("tools/answer.json", json);
    return script("cat answer.json");
  }

  private String failure(Rig.Run run) {
    assertThat(run.endings()).containsExactly(entry("mine", "unknown"));
    assertThat(run.result().outputs()).isEmpty();
    assertThat(rig.out()).doesNotExist();
    return run.told();
  }

  @Test
  void itGetsItsDeclaredInputsAndNothingElse() {
    Rig.Run run = script("cat >request.json; cat answer.json");

    assertThat(run.values("Priority")).containsExactly(entry("app.a", "4"));
    assertThat(folder.resolve("tools/request.json"))
        .content()
        .isEqualToIgnoringWhitespace(
            """
            {"analysis": "mine", "parameters": {"margin": 2000000000},
             "inputs": {
               "thread": [{"path": "app.a", "Period": 10000000000,
                           "Compute_Execution_Time": {"min": 0, "max": 2000000000}, "Dispatch_Jitter": null}],
               "processor": [{"path": "cpu", "Scheduling_Protocol": ["rms"]}]},
             "outputs": {"thread": {"properties": ["Priority"], "paths": ["app.a"]}}}
            """);
  }

  @Test
  void noShellReadsItsArguments() {
    contract("[sh, tool.sh, '$HOME; two *words*']", "thread.Priority");

    script("printf %s \"$1\" >argument.txt; cat answer.json");

    assertThat(folder.resolve("tools/argument.txt")).hasContent("$HOME; two *words*");
  }

  @Test
  void aCommandInOneStringIsExplained() {
    contract("sh tool.sh", "thread.Priority");

    assertThatThrownBy(rig::run)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("[sh, tool.sh]");
  }

  @Test
  void checkingNeverStartsIt() {
    rig.write("tools/tool.sh", "touch started");
    Workspace workspace = rig.workspace();
    try (var verifier = new Verifier(workspace.vocabulary(), CheckOptions.defaults())) {
      verifier.check(workspace);
    }
    assertThat(folder.resolve("tools/started")).doesNotExist();

    rig.run();
    assertThat(folder.resolve("tools/started")).exists();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Dispatch_Protocol        | "SPORADIC"                  | Sporadic
          Source_Text              | ["a \\"b\\"; é -- \\\\ end;"] | ("a \\"b\\"; é -- \\\\ end;")
          Dispatch_Offset          | 1.5e9                       | 1500 us
          SEI::Response_Time       | {"min": 1000, "max": 2000}  | 1 ns .. 2 ns
          Actual_Processor_Binding | ["CPU"]                     | (reference (cpu))
          Enforcement::Untrusted   | true                        | true
          Enforcement::Max_Speed   | -3                          | -3.0 mps
          """)
  void everyKindOfValueReachesTheWrittenModel(String property, String json, String aadl) {
    contract("[sh, tool.sh]", "thread." + property);

    Rig.Run run = answering(GOOD.replace("Priority", property).replace("4", json));

    assertThat(run.result().written()).as(run.told()).isPresent();
    assertThat(rig.out().resolve("result.aadl"))
        .content()
        .contains(property + " => " + aadl + " applies to app.a;");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          4        | "high"      | outputs[0].value must be a whole number
          4        | 4.5         | 4.5 is not a whole number
          4        | null        | must be a whole number
          4        | NaN         | its answer is not JSON at line 1
          4        | 1e999999999 | too large
          ]}       | ]           | its answer is not JSON
          ]}       | ]} {}       | more than one JSON document
          outputs  | output      | did you mean
          Priority | Criticality | it wrote Criticality, which is not among the outputs of its contract
          app.a    | cpu         | Priority for cpu
          app.a    | app.b       | app.b, which is not in the model
          """)
  void aBadAnswerIsNamedAndLeavesNothing(String good, String bad, String message) {
    assertThat(failure(answering(GOOD.replace(good, bad)))).contains(message);
  }

  @Test
  void silenceIsNoAnswer() {
    assertThat(failure(script("true"))).contains("its answer is empty");
  }

  @Test
  void aCrashCountsEvenAfterAGoodAnswer() {
    assertThat(failure(script("cat answer.json; echo out of luck >&2; exit 7")))
        .isEqualTo("unknown: its command failed with exit code 7\nout of luck");
  }

  @Test
  void aMissingProgramIsNamed() {
    contract("[./absent]", "thread.Priority");

    assertThat(failure(rig.run())).contains("cannot start ./absent");
  }

  @Test
  void aHangIsEndedWithTheProcessesThatItStarted() throws Exception {
    contract("{run: [sh, tool.sh], timeout-seconds: 1}", "thread.Priority");

    assertThat(failure(script("sleep 600 & echo $! >child; wait")))
        .contains("gave no answer in 1 s");

    long child = Long.parseLong(Files.readString(folder.resolve("tools/child")).strip());
    for (ProcessHandle left : ProcessHandle.of(child).stream().toList()) {
      // Where nothing reaps orphans, an ended process stays listed, but without its command.
      for (int tries = 0; tries < 100 && left.info().command().isPresent(); tries++) {
        TimeUnit.MILLISECONDS.sleep(100);
      }
      assertThat(left.info().command()).isEmpty();
    }
  }

  @Test
  void itCanSayThatNoResultExists() {
    assertThat(answering("{\"no-result\": \"too tight\", \"details\": [\"see a\"]}").told())
        .isEqualTo("no-result: too tight\nsee a");
  }

  @Test
  void itRunsAgainWhenItsInputsItsScriptsOrItsDataChange() throws IOException {
    contract("{run: [sh, tool.sh], depends-on: [answer.json]}", "thread.Priority");
    rig.write("tools/helper.sh", "cat answer.json");
    assertThat(script(". ./helper.sh").told()).startsWith("ran");
    assertThat(rig.property("Criticality => 1 applies to app.a").run().told()).startsWith("reused");

    assertThat(rig.thread("a", 20, 2).run().told()).startsWith("ran");
    rig.write("tools/helper.sh", "sed s/4/5/ answer.json");
    assertThat(rig.run().values("Priority")).containsExactly(entry("app.a", "5"));
    Files.writeString(folder.resolve("tools/answer.json"), GOOD.replace("4", "6"));
    assertThat(rig.run().values("Priority")).containsExactly(entry("app.a", "6"));
  }
}
