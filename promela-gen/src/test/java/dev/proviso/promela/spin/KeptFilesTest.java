package dev.proviso.promela.spin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeptFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"5, 'errors: 0'", "9, '@ x=5'"})
  void aKeptSearchCanBeRepeatedWithStockTools(int modulus, String expected) throws Exception {
    SpinSettings settings = Programs.settingsIn(folder);
    Path keep = folder.resolve("kept");
    Search search =
        Search.ofClaim("../a $(b) 'c'\n", Programs.COUNTER, "small")
            .withParameters(modulus + " -1");
    Outcome cached = Programs.outcome(settings, search);

    assertThat(Programs.outcome(settings.withKeep(keep), search)).isEqualTo(cached);

    String[] kept = keep.toFile().list();
    assertThat(kept).singleElement().asString().matches("a-b-c-[0-9a-f]{12}");
    Toolchain tools = Programs.tools(settings);
    List<String> replay =
        List.of(
            "env",
            "PROVISO_SPIN=" + tools.spin(),
            "CC=" + tools.compilers().get(0),
            keep.resolve(kept[0]).resolve("replay.sh").toString());
    Finished finished = Children.run(replay, folder, Duration.ofMinutes(1));
    assertThat(finished.output()).contains(expected);
    assertThat(finished.succeeded()).isTrue();
  }

  @Test
  void filesThatCannotBeKeptAreNotLostInSilence() throws IOException {
    SpinSettings settings =
        Programs.settingsIn(folder).withKeep(Files.createFile(folder.resolve("file")));
    Programs.assertUnknown(
        Programs.outcome(settings, Programs.counter("small", 5)),
        Outcome.Cause.TOOL_FAILED,
        "--keep");
  }
}
