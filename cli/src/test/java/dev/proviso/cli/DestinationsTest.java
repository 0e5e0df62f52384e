package dev.proviso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DestinationsTest {
  @TempDir private Path folder;

  @BeforeEach
  void writeTheInputs() throws IOException {
    CheckCommandTest.writeProject(folder, CheckCommandTest.IMPLICIT);
    Files.createDirectory(folder.resolve("own"));
    Files.writeString(
        folder.resolve("own/d.yaml"), "name: d\nsemantics:\n  promela: [steps.inc]\n");
    Files.writeString(folder.resolve("own/steps.inc"), "skip");
    Files.writeString(folder.resolve("log.csv"), "time,event\n");
    Files.writeString(folder.resolve("known.json"), "{\"proviso-baseline\": 1}");
    Files.createSymbolicLink(folder.resolve("link.txt"), folder.resolve("rules.yaml"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "check @ --output @model.aadl",
        "check @ --output @proviso.yaml",
        "check @ --output @own/../rules.yaml",
        "check @ --report @link.txt",
        "check @ --domains @own --output @own/d.yaml",
        "check @ --domains @own --output @own/steps.inc",
        "check @ --trace @log.csv --output @log.csv",
        "check @ --baseline @known.json --report @known.json",
        "run @ --out @out --output @model.aadl",
        "baseline @ --trace @log.csv --output @log.csv",
        "eval true @ --trace @log.csv --output @log.csv",
        "explore @ --csv @rules.yaml",
        "explore @ --plot @rules.yaml",
        "enforce @ --output @rules.yaml",
        "simulate @ --output @model.aadl",
        "model @ --output @model.aadl",
        "plan @ --output @rules.yaml",
        "lint --contracts @rules.yaml --output @rules.yaml"
      })
  void noCommandWritesOverItsInput(String line) throws IOException {
    Path file = Path.of(placed(line.substring(line.lastIndexOf(' ') + 1)));
    String before = Files.readString(file);
    assertRefused(line, "cannot write " + file);
    assertThat(file).hasContent(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"out/result.aadl", "out/.proviso-run.json", "out"})
  void aReportNeverTakesThePlaceOfTheResultOfRun(String file) {
    assertRefused("run @ --out @out --output @" + file, "cannot write");
  }

  @Test
  void aFileInPlaceOfAFolderIsNamed() {
    Invocation run = invoke("run @ --out @out --report @log.csv/x.sarif");
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("log.csv is not a folder").doesNotContain("Exception");
  }

  @Test
  void anEarlierReportBesideTheInputsIsReplaced() {
    assertThat(invoke("check @ --domains @own --output @log.csv").err())
        .doesNotContain("cannot write");
    assertThat(invoke("check @ --output @log.csv").exitCode()).isEqualTo(1);
    assertThat(folder.resolve("log.csv")).content().contains("violated");
  }

  private void assertRefused(String line, String message) {
    Invocation refused = invoke(line);
    assertThat(refused.exitCode()).isEqualTo(2);
    assertThat(refused.err()).contains(message);
    assertThat(folder.resolve("out")).doesNotExist();
  }

  private Invocation invoke(String line) {
    return Invocation.of(Arrays.stream(line.split(" ")).map(this::placed).toArray());
  }

  private String placed(String word) {
    return word.replace("@", folder + "/");
  }
}
