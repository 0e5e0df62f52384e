package dev.proviso.promela.spin;

import static dev.proviso.promela.spin.Programs.assertUnknown;
import static dev.proviso.promela.spin.Programs.outcome;
import static dev.proviso.promela.spin.Programs.script;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Stand-ins for apt-get and dpkg deliver the real Spin, so that no network is needed. */
class SpinDownloadTest {
  private static final Search FALSE_CLAIM = Programs.counter("small", 9);

  @TempDir Path folder;
  private SpinSettings settings;

  @BeforeEach
  void hideSpin() throws Exception {
    SpinSettings usual = Programs.settingsIn(folder);
    Toolchain real = Programs.tools(usual);
    Path bin = folder.resolve("bin");
    script(bin.resolve("gcc"), "exec " + real.compilers().get(0) + " \"$@\"");
    script(bin.resolve("dpkg"), "mkdir -p $3/usr/bin && cp " + real.spin() + " $3/usr/bin/spin");
    settings =
        usual.withHost(
            new SpinSettings.Host(
                null, List.of(bin), folder.resolve("tools"), usual.host().temporary()));
  }

  private void apt(String body) throws IOException {
    script(folder.resolve("bin/apt-get"), body);
  }

  @Test
  void spinIsFetchedOnceAndAgainOnlyIfDamaged() throws IOException {
    apt("touch spin_6.deb");
    assertThat(outcome(settings, FALSE_CLAIM)).isInstanceOf(Outcome.Counterexample.class);
    apt("echo offline; exit 100");
    assertThat(outcome(settings.withCache(null), FALSE_CLAIM))
        .isInstanceOf(Outcome.Counterexample.class);

    Files.writeString(Programs.filesIn(folder.resolve("tools")).get(0), "#!/bin/sh\n");
    assertUnknown(outcome(settings, FALSE_CLAIM), Outcome.Cause.TOOL_MISSING, "offline", "install");
    apt("touch spin_6.deb");
    assertThat(outcome(settings, FALSE_CLAIM)).isInstanceOf(Outcome.Counterexample.class);
  }

  @Test
  void emptyPackageListsAreFetchedIntoScratchSpace() throws IOException {
    apt(
        """
        case "$*" in
          *Lists=*update) touch "${2#*=}/fresh" ;;
          *Lists=*download*) [ -f "${2#*=}/fresh" ] && touch spin_6.deb ;;
          *) exit 100 ;;
        esac""");
    assertThat(outcome(settings, FALSE_CLAIM)).isInstanceOf(Outcome.Counterexample.class);
  }

  @Test
  void aDownloadServesEvenIfItCannotBeSaved() throws IOException {
    apt("touch spin_6.deb");
    Files.createFile(folder.resolve("tools"));
    assertThat(outcome(settings, FALSE_CLAIM)).isInstanceOf(Outcome.Counterexample.class);
  }

  @Test
  void withoutAptTheMessageSaysWhatToInstall() {
    assertUnknown(
        outcome(settings, FALSE_CLAIM), Outcome.Cause.TOOL_MISSING, "install spin", "PROVISO_SPIN");
  }
}
