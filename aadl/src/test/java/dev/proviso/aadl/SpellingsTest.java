package dev.proviso.aadl;

import static dev.proviso.aadl.Loaded.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.proviso.aadl.source.Source;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Files as people and other tools save them. */
class SpellingsTest {
  private static final String CLEAN = Loaded.resource("greenhouse.aadl");

  @TempDir Path folder;

  static List<byte[]> savedForms() {
    var forms = new ArrayList<byte[]>();
    forms.add(("-- café\n" + CLEAN).getBytes(StandardCharsets.ISO_8859_1));
    Stream.of(
            CLEAN.replace("\n", "\r\n"),
            CLEAN.replace('\n', '\r'),
            "\uFEFF" + CLEAN,
            CLEAN + "-- no line end",
            CLEAN.replace(' ', '\u00A0'),
            CLEAN.replaceAll("--.*", "").replaceAll("\\s+", " "),
            CLEAN.replaceAll("(\\d) (ms|sec)", "$1$2").replace(" .. ", ".."),
            CLEAN.toUpperCase(Locale.ROOT))
        .forEach(text -> forms.add(text.getBytes(StandardCharsets.UTF_8)));
    return forms;
  }

  @ParameterizedTest
  @MethodSource("savedForms")
  void eachSavedFormGivesTheSameModel(byte[] saved) throws IOException {
    Files.write(folder.resolve("My Model.AADL"), saved);
    assertThat(String.join("\n", Loaded.paths(folder).everything()))
        .isEqualToIgnoringCase(String.join("\n", Loaded.files(null, CLEAN).everything()));
  }

  @Test
  void whatCannotBeReadIsNamed() throws IOException {
    Path wide = Files.writeString(folder.resolve("wide.aadl"), CLEAN, StandardCharsets.UTF_16);
    assertThat(refusal(() -> Loaded.paths(wide))).contains("wide.aadl:1:1", "save it as UTF-8");
    assertThat(refusal(() -> Loaded.paths(folder.resolve("none")))).contains("does not exist");
    assertThat(refusal(() -> Loaded.files(null, "system S end S;"))).contains("AADL v1");
    assertThat(refusal(() -> Loaded.thread("Source_Name => “a”;"))).contains("straight quotes");
    assertThat(refusal(() -> Loaded.of("annex x {** open"))).contains("no closing **}");
    Path huge = folder.resolve("huge.aadl");
    try (var file = new RandomAccessFile(huge.toFile(), "rw")) {
      file.setLength((Source.MAX_MEGABYTES << 20) + 1);
    }
    assertThat(refusal(() -> Loaded.paths(huge))).contains("limit of 128 MB");
  }

  @Test
  void aSearchSkipsHiddenFilesAndEarlierOutputAndReadsEachFileOnce() throws IOException {
    Path model = Files.writeString(folder.resolve("model.aadl"), CLEAN);
    Files.writeString(Files.createDirectory(folder.resolve(".history")).resolve("old.aadl"), "old");
    Path output = Files.createDirectory(folder.resolve("out"));
    Files.writeString(output.resolve(InputFiles.OUTPUT_MARKER), "{}");
    Files.writeString(output.resolve("result.aadl"), "old");
    Files.writeString(folder.resolve("stale.aaxl2"), "old");
    Files.createSymbolicLink(folder.resolve("loop"), folder);
    assertThat(InputFiles.of(List.of(folder, model)))
        .isEqualTo(new InputFiles(List.of(model), List.of()));
  }

  @Test
  void theConstructsOfOtherToolsLoad() {
    Loaded loaded =
        Loaded.files(
            null,
            """
        PACKAGE plant::View PUBLIC WITH Drawing;
        SYSTEM OR FEATURES not: IN DATA PORT; and: OUT DATA PORT; END OR;
        PROCESSOR Node FEATURES NONE; PROPERTIES Scheduling_Protocol => (RM); END Node;
        THREAD Step PROPERTIES Source_Language => (Ada); END Step;
        THREAD IMPLEMENTATION Step.others
          INTERNAL FEATURES tick: EVENT; PROCESSOR FEATURES clock: IN PORT; swap: SUBPROGRAM;
          CALLS {c: SUBPROGRAM PROCESSOR.swap;};
          MODES a: INITIAL MODE; b: MODE; a -[SELF.tick]-> b;
        END Step.others;
        SYSTEM plant END plant;
        SYSTEM IMPLEMENTATION plant.others
          SUBCOMPONENTS or: SYSTEM OR {Drawing::Place => "0 0";}; x: SYSTEM OR; n: PROCESSOR Node; s: THREAD Step.others;
          CONNECTIONS PORT or.and -> x.not;
          PROPERTIES Drawing::Risk => 1 APPLIES TO x {emv2}** Failed;
        END plant.others;
        PROPERTIES Drawing::Version => "2";
        END plant::View;
        """);
    assertThat(loaded.connections()).containsExactly("or.and -> x.not");
    assertThat(loaded.value("n", "Scheduling_Protocol")).isEqualTo("(RM)");
  }
}
