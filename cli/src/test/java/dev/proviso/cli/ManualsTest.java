package dev.proviso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class ManualsTest {
  @Test
  void theManPageHasEveryCommandAndOption() {
    CommandLine all = Commands.commandLine(Terminal.system(), List.of());
    String page = Manuals.manPage(all).replace("\\-", "-");
    assertThat(all.getSubcommands()).containsKeys("check", "doctor");
    all.getSubcommands()
        .forEach(
            (name, command) -> {
              assertThat(page).contains(".SS proviso " + name + "\n");
              command.getCommandSpec().options().stream()
                  .filter(
                      option -> !option.hidden() && !option.usageHelp() && !option.versionHelp())
                  .forEach(option -> assertThat(page).contains(option.longestName()));
            });
    assertThat(page.lines())
        .allMatch(line -> line.matches("(\\.(TH|nh|ad|SH|SS|TP|B|I)\\b|[^.']).*"));
  }
}
