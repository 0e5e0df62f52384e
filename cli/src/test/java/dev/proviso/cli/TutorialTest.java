package dev.proviso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The tutorial shows the files of its sample, and what its commands print. */
class TutorialTest {
  private static final Path SAMPLE = Invocation.sample("can");

  private static List<MatchResult> blocks(String pattern) throws IOException {
    String page = Files.readString(Invocation.REPOSITORY.resolve("docs/tutorial.md"));
    return Pattern.compile(pattern, Pattern.DOTALL).matcher(page).results().toList();
  }

  @Test
  void itsFilesAreThoseOfTheSample() throws IOException {
    List<MatchResult> files = blocks("`([\\w.]+)`:\n\n```\\w+\n(.*?)```");
    assertThat(files.stream().map(file -> file.group(1)))
        .containsExactlyInAnyOrder(SAMPLE.toFile().list());
    for (MatchResult file : files) {
      assertThat(SAMPLE.resolve(file.group(1))).hasContent(file.group(2));
    }
  }

  @Test
  void itsCommandsPrintWhatItShows() throws IOException {
    List<MatchResult> commands = blocks("```console\n\\$ proviso (.*?)\n(?:\\.\\.\\.\n)?(.*?)```");
    assertThat(commands).hasSize(4);
    for (MatchResult command : commands) {
      Object[] arguments =
          Pattern.compile("'([^']*)'|\\S+")
              .matcher(command.group(1))
              .results()
              .map(word -> word.group(1) != null ? word.group(1) : inSample(word.group()))
              .toArray();
      Invocation run = Invocation.of(arguments);
      assertThat((run.out() + run.err()).replace(SAMPLE + "/", "./")).endsWith(command.group(2));
    }
  }

  private static String inSample(String word) {
    return Files.exists(SAMPLE.resolve(word)) ? SAMPLE.resolve(word).normalize().toString() : word;
  }
}
