package dev.proviso.analyses;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StalenessTest {
  private Rig rig;

  @BeforeEach
  void runOnce(@TempDir Path folder) {
    rig = new Rig(folder).processor("p", "RMS").processor("q", "RMS");
    rig.thread("a", 10, 1, "SEI::SecurityLevel => 1").thread("b", 20, 3, "SEI::SecurityLevel => 2");
    assertThat(endings()).containsExactly("ran", "ran", "ran");
  }

  private Rig.Run run() {
    return rig.run("secure-allocation", "bin-packing", "schedulability");
  }

  private Collection<String> endings() {
    return run().endings().values();
  }

  @Test
  void aSecondRunReusesEverythingAndWritesTheSame() throws IOException {
    String before = Files.readString(rig.out().resolve("result.aadl"));

    assertThat(endings()).containsExactly("reused", "reused", "reused");
    assertThat(rig.out().resolve("result.aadl")).hasContent(before);
  }

  @Test
  void aValueThatNoAnalysisReadsChangesNothing() {
    rig.property("Criticality => 3 applies to app.a");

    assertThat(endings()).containsExactly("reused", "reused", "reused");
  }

  @Test
  void onlyTheReadersOfAChangedValueRunAgain() {
    Rig.Run run =
        rig.thread("b", 20, 4, "SEI::SecurityLevel => 2")
            .run("secure-allocation", "bin-packing", "schedulability");

    assertThat(run.endings().values()).containsExactly("reused", "ran", "ran");
    assertThat(run.values("Response_Time")).containsEntry("app.b", "0 ps .. 4 ms");
  }

  @Test
  void anAnalysisThatGivesTheSameOutputsLeavesItsReadersFresh() {
    rig.thread("b", 20, 3, "SEI::SecurityLevel => 5");

    assertThat(endings()).containsExactly("ran", "reused", "reused");
  }

  @Test
  void aValueThatWasAbsentCountsToo() {
    rig.property("Allowed_Processor_Binding => (reference (p)) applies to app");

    assertThat(endings()).containsExactly("reused", "no-result", "skipped");
  }

  @Test
  void aNewComponentMakesEverythingStale() {
    rig.processor("r", "RMS");

    assertThat(endings()).containsExactly("ran", "ran", "ran");
  }

  @Test
  void anAlteredOrDamagedMemoryIsNotBelieved() throws IOException {
    Path memory = rig.out().resolve(".proviso-run.json");
    Files.writeString(memory, Files.readString(memory).replace("3000000000", "2000000000"));
    assertThat(endings()).containsExactly("reused", "reused", "ran");

    Files.writeString(memory, "{\"bin-packing\": [");
    assertThat(endings()).containsExactly("ran", "ran", "ran");
  }

  @Test
  void withoutACacheNothingIsReused() {
    rig.check(check -> check.withTools(check.tools().withCache(null)));

    assertThat(endings()).containsExactly("ran", "ran", "ran");
  }
}
