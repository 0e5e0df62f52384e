package dev.proviso.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What only shows outside the program: signals, full devices, shared caches and kept files. */
@Timeout(value = 3, unit = TimeUnit.MINUTES)
class WholeProcessTest {
  private static final String AIRCRAFT = Invocation.sample("aircraft").toString();
  private static final String ON_TIME = "forall t: thread : G !Late(t)";
  private static final String IDLE = "forall t: thread : G !Running(t)";

  @TempDir private Path folder;

  @Test
  void sigtermEndsTheToolsAndLeavesNoFileBehindOrChanged() throws Exception {
    Path started = folder.resolve("started");
    Path spin =
        Files.writeString(
            folder.resolve("spin"),
            "#!/bin/sh\necho $$ >'%1$s.new'\nmv '%1$s.new' '%1$s'\nexec sleep 600\n"
                .formatted(started));
    assertThat(spin.toFile().setExecutable(true)).isTrue();
    Path report = Files.writeString(folder.resolve("report.json"), "earlier");
    ProcessBuilder builder = proviso("eval", ON_TIME, AIRCRAFT, "--output", report.toString());
    builder.environment().put("PROVISO_SPIN", spin.toString());
    Process run = builder.start();
    while (Files.notExists(started) && run.isAlive()) {
      Thread.sleep(20);
    }
    List<ProcessHandle> tools = run.descendants().toList();
    assertThat(tools).isNotEmpty();

    run.toHandle().destroy();

    assertThat(run.waitFor()).isEqualTo(143);
    for (ProcessHandle tool : tools) {
      tool.onExit().get(30, TimeUnit.SECONDS);
    }
    assertThat(output(run)).doesNotContain("holds", "\tat ");
    assertThat(report).hasContent("earlier");
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
  }

  @Test
  void aResultThatAFullDiskSwallowsIsNoPass() throws Exception {
    var full = new File("/dev/full");
    assumeTrue(full.exists(), "needs /dev/full");
    Process run =
        proviso("eval", "true", AIRCRAFT).redirectErrorStream(false).redirectOutput(full).start();
    assertThat(new String(run.getErrorStream().readAllBytes(), StandardCharsets.UTF_8))
        .contains("cannot write to standard output")
        .doesNotContain("\tat ");
    assertThat(run.waitFor()).isEqualTo(2);
  }

  @Test
  void runsThatFillOneCacheAtOnceEachGetTheirOwnVerdict() throws Exception {
    var runs = new ArrayList<Process>();
    for (String formula : List.of(ON_TIME, IDLE, ON_TIME)) {
      runs.add(proviso("eval", formula, AIRCRAFT).start());
    }
    var verdicts = new ArrayList<String>();
    for (Process run : runs) {
      verdicts.add(output(run).lines().findFirst().orElse("") + " " + run.waitFor());
    }
    assertThat(verdicts).containsExactly("holds 0", "violated 1", "holds 0");
    assertThat(folder.resolve("tmp")).isEmptyDirectory();
  }

  @Test
  void aCacheThatCannotBeWrittenOnlyCostsTime() throws IOException {
    Path blocked = Files.writeString(folder.resolve("file"), "").resolve("cache");
    Invocation run =
        Invocation.with("", Map.of("PROVISO_CACHE", blocked.toString()), "eval", IDLE, AIRCRAFT);
    assertThat(run.exitCode()).isEqualTo(1);
  }

  @Test
  void keptFilesAreNamedForTheirClauseAndStockToolsAgreeWithThem() throws Exception {
    assumeTrue(
        new ProcessBuilder("sh", "-c", "command -v z3 && command -v spin").start().waitFor() == 0,
        "needs z3 and spin on the PATH");
    Path rules =
        Files.writeString(
            folder.resolve("rules.yaml"),
            """
            name: rules
            assumes:
              timed: "forall t: thread : t.Period > 0"
              slow: "exists x: real : x * x < 0"
              on-time: "forall t: thread | name(t) = 'planner' : G !Late(t)"
            """);
    Path kept = folder.resolve("kept");
    assertThat(Invocation.of("check", AIRCRAFT, "--contracts", rules, "--keep", kept).exitCode())
        .isEqualTo(1);

    assertThat(replay("z3", kept, "rules-timed-unsat-means-that-it-holds", ""))
        .isEqualTo("unsat\n");
    assertThat(replay("z3", kept, "rules-slow-sat-means-that-it-is-violated", ""))
        .isEqualTo("sat\n");
    assertThat(replay("sh", kept, "rules-on-time-mission_computer", "replay.sh"))
        .contains("errors: 0")
        .doesNotContain("Search not completed");
  }

  private static String replay(String tool, Path kept, String prefix, String inside)
      throws IOException {
    try (Stream<Path> files = Files.list(kept)) {
      Path file =
          files
              .filter(one -> one.getFileName().toString().startsWith(prefix))
              .findFirst()
              .orElseThrow();
      return output(
          new ProcessBuilder(tool, file.resolve(inside).toString())
              .redirectErrorStream(true)
              .start());
    }
  }

  private ProcessBuilder proviso(String... arguments) throws IOException {
    var command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("tmp")),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
    command.addAll(List.of(arguments));
    var builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().put("PROVISO_CACHE", folder.resolve("cache").toString());
    return builder;
  }

  private static String output(Process process) throws IOException {
    return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }
}
