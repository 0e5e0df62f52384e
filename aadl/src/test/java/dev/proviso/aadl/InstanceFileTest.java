package dev.proviso.aadl;

import static dev.proviso.aadl.Loaded.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.aadl.source.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstanceFileTest {
  private static final String XML = Loaded.resource("pump.aaxl2");

  @TempDir Path project;
  private Path instance;

  @BeforeEach
  void writeProject() throws IOException {
    Files.writeString(project.resolve("pump.aadl"), Loaded.resource("pump.aadl"));
    Files.writeString(
        project.resolve("dose.aadl"),
        """
        property set Dose is
          Size: enumeration (Small, Large) applies to (device);
          Twin: reference (device) applies to (device);
        end Dose;
        """);
    instance = Files.createDirectory(project.resolve("instances")).resolve("pump.aaxl2");
    Files.writeString(instance, XML);
  }

  private Loaded load(String xml) {
    try {
      return Loaded.paths(Files.writeString(instance, xml));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void givesTheSameModelAsTheText() {
    Loaded loaded = Loaded.paths(instance);
    assertThat(loaded.everything())
        .isEqualTo(Loaded.paths(project).everything())
        .contains("inlet Size Large", "pulse Latency 5 us .. 2 ms", "relay in .[run]");
    assertThat(loaded.value("inlet", "Deadline")).isEqualTo(". {run: 4 ms, rest: 1 sec}");
    assertThat(loaded.warnings()).isEmpty();
  }

  @Test
  void namesEachFileThatIsMissing() throws IOException {
    Files.delete(project.resolve("dose.aadl"));
    Loaded loaded = Loaded.paths(instance);
    assertThat(loaded.warnings()).contains("refers to ../dose.aadl, which is missing");
    assertThat(loaded.model().properties().isMissing("Dose")).isTrue();
    Files.delete(project.resolve("pump.aadl"));
    assertThat(refusal(() -> Loaded.paths(instance)))
        .contains("refers to ../pump.aadl, which is missing");
  }

  @Test
  void textThatIsGivenFromElsewhereDoesNotWidenTheSearchForImports() throws IOException {
    Path text = Files.createDirectory(project.resolve("elsewhere")).resolve("pump.aadl");
    Files.move(project.resolve("pump.aadl"), text);
    Files.move(project.resolve("dose.aadl"), project.resolve("unrelated.aadl"));
    Loaded loaded = Loaded.paths(instance, text);
    assertThat(loaded.value("inlet", "Dispatch_Protocol")).isEqualTo("Sporadic");
    assertThat(loaded.model().properties().isMissing("Dose")).isTrue();
  }

  @Test
  void positionsInAMissingCopyOfAStandardSetAreNotGuessed() {
    Loaded loaded = load(XML.replaceAll("platform:[^\"]*/AADL_Project", "../AADL_Project"));
    assertThat(loaded.warnings()).contains("../AADL_Project.aadl, which is missing");
    assertThat(loaded.value("inlet", "Dispatch_Protocol")).startsWith("unknown");
    assertThat(loaded.value("inlet", "Period")).startsWith("unknown");
  }

  @Test
  void aValueForOneBindingIsNotTakenForAll() {
    Loaded loaded =
        load(
            XML.replace(
                "Dispatch_Protocol\"/>",
                "Dispatch_Protocol\"/><inBinding href=\"../pump.aadl#Pump.Valve\"/>"));
    assertThat(loaded.value("inlet", "Dispatch_Protocol")).startsWith("unknown");
  }

  @Test
  void refusesWhatIsNoCompleteInstance() {
    assertThat(refusal(() -> load(XML.substring(0, 900)))).contains("not a well-formed");
    assertThat(refusal(() -> load("<other/>"))).contains("holds no system instance");
    assertThat(refusal(() -> load("<!DOCTYPE a [<!ENTITY e \"x\">]><a>&e;</a>")))
        .contains("DOCTYPE");
    String mode = "<systemOperationMode currentMode=\"//@modeInstance.0\"/>";
    assertThat(
            refusal(() -> load(XML.replace("<componentImpl", mode.repeat(998) + "<componentImpl"))))
        .contains("only the first 1000 system operation modes");
  }

  @Test
  void noMutantCrashes() {
    List<MatchResult> values = Pattern.compile("\"[^\"]*\"").matcher(XML).results().toList();
    int rounds = Integer.getInteger("mutations", 300);
    int refused = 0;
    for (int seed = 0; seed < rounds; seed++) {
      var random = new Random(seed);
      var old = values.get(random.nextInt(values.size()));
      String other = values.get(random.nextInt(values.size())).group();
      String fresh =
          random.nextBoolean() ? other : old.group().replaceAll("\\d", "" + random.nextInt(3));
      try {
        assertThat(
                load(XML.substring(0, old.start()) + fresh + XML.substring(old.end())).everything())
            .isNotEmpty();
      } catch (BadInputException e) {
        refused++;
      } catch (RuntimeException e) {
        throw new AssertionError("crashes with " + fresh + " for " + old.group(), e);
      }
    }
    assertThat(refused).isBetween(rounds / 20, rounds / 2);
  }
}
