package dev.proviso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoctorCommandTest {
  @TempDir Path folder;

  @Test
  void aSoundMachinePasses() {
    Invocation doctor = Invocation.of("doctor");
    assertThat(doctor.out())
        .containsPattern("ok +Z3")
        .containsPattern("ok +Spin +Spin Version")
        .containsPattern("ok +Search");
    assertThat(doctor.exitCode()).isZero();
  }

  @Test
  void eachMissingToolIsNamedWithItsRemedy() {
    Map<String, String> bare =
        Map.of("PATH", "", "PROVISO_SPIN", "", "PROVISO_CACHE", folder.toString());
    Invocation doctor = Invocation.with("", bare, "doctor");
    assertThat(doctor.out())
        .containsPattern("broken +Spin .*install")
        .containsPattern("broken +C compiler .*install");
    assertThat(doctor.exitCode()).isEqualTo(3);
  }

  @Test
  void anotherProgramCalledSpinIsFoundOut() {
    Invocation doctor =
        Invocation.with("", Map.of("PROVISO_SPIN", "echo"), "doctor", "--format", "json");
    assertThat(doctor.out()).contains("\"healthy\": false", "is not the Spin model checker");
    assertThat(doctor.exitCode()).isEqualTo(3);
  }

  @Test
  void aCacheThatCannotBeWrittenIsAWarning() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    assertThat(Invocation.with("", Map.of("PROVISO_CACHE", file.toString()), "doctor").out())
        .containsPattern("warning +Cache .*PROVISO_CACHE");
  }
}
