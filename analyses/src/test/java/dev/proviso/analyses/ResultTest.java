package dev.proviso.analyses;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.verifier.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultTest {
  private static final String PACKING = "bin-packing";

  @TempDir Path folder;
  private Rig rig;

  @BeforeEach
  void start() {
    rig = new Rig(folder).processor("p", "RMS").thread("a", 10, 1);
  }

  @Test
  void thePackageExtendsTheRootAndComesWithThePropertySetsThatItNames() {
    rig.aadl(
        """
        package Lab::Plant
        public
          with SEI;
          thread Work properties Period => 10 ms; Compute_Execution_Time => 1 ms .. 6 ms; end Work;
          process Node end Node;
          process implementation Node.impl subcomponents work: thread Work; end Node.impl;
          system Top properties SEI::SecurityLevel => 1; end Top;
          system implementation Top.v2
          subcomponents
            nodes: process Node.impl[2];
            cpus: processor[2] {Scheduling_Protocol => (EDF);};
          end Top.v2;
        end Lab::Plant;
        """);

    RunResult.Written written =
        rig.run("secure-allocation", PACKING).result().written().orElseThrow();

    assertThat(written.root()).isEqualTo("Lab::Plant_Result::Top.v2");
    assertThat(written.file())
        .content()
        .endsWith(
            """
            package Lab::Plant_Result
            public
              with Lab::Plant, Proviso_Scheduling;

              system Top extends Lab::Plant::Top
              end Top;

              system implementation Top.v2 extends Lab::Plant::Top.v2
              properties
                -- secure-allocation
                Proviso_Scheduling::Not_Colocated => () applies to nodes[1].work, nodes[2].work;

                -- bin-packing
                Actual_Processor_Binding => (reference (cpus[1])) applies to nodes[1].work;
                Actual_Processor_Binding => (reference (cpus[2])) applies to nodes[2].work;
              end Top.v2;
            end Lab::Plant_Result;
            """);
    assertThat(rig.out().toFile().list())
        .containsExactlyInAnyOrder(
            "result.aadl", "proviso_scheduling.aadl", ".proviso-run.json", ".proviso-inputs.json");
  }

  @Test
  void aFailedRunLeavesTheEarlierResultAndSaysSo() throws IOException {
    Path file = rig.run(PACKING).result().written().orElseThrow().file();
    String before = Files.readString(file);

    RunResult failed = rig.thread("a", 10, 11).run(PACKING).result();

    assertThat(failed.written()).isEmpty();
    assertThat(failed.outdated()).contains(file);
    assertThat(file).hasContent(before);
  }

  @Test
  void anEditedResultIsNeverReplaced() throws IOException {
    Path file = rig.run(PACKING).result().written().orElseThrow().file();
    Files.writeString(file, "-- my note\n", StandardOpenOption.APPEND);

    assertRefused("has been edited");
    assertThat(file).content().endsWith("-- my note\n");
  }

  @Test
  void aResultWithOtherLineEndsIsStillItsOwn() throws IOException {
    Path file = rig.run(PACKING).result().written().orElseThrow().file();
    Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));

    assertThat(rig.run(PACKING).wrote()).isTrue();
  }

  @Test
  void aFolderWithOtherModelsIsRefused() {
    Path own = rig.write("out/result.aadl", "package Mine public end Mine;");

    assertRefused("which run did not write");
    assertThat(own).hasContent("package Mine public end Mine;");
  }

  @Test
  void aFileIsNoFolder() {
    rig.write("out", "");

    assertRefused("is a file");
  }

  @Test
  void theInputFolderIsRefusedButAFolderInsideItServes() {
    Workspace workspace = rig.workspace(PACKING);
    assertThatThrownBy(() -> Pipeline.run(workspace, RunOptions.into(folder.resolve("model"))))
        .hasMessageContaining("it holds the input");

    RunOptions inside = RunOptions.into(folder.resolve("model/out"));
    Pipeline.run(workspace, inside);
    assertThat(Pipeline.run(rig.workspace(PACKING), inside).written().orElseThrow().root())
        .isEqualTo("Test_Result::Top.impl");
  }

  private void assertRefused(String why) {
    assertThatThrownBy(() -> rig.run(PACKING))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(why);
  }
}
