package dev.proviso.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryExampleTest {
  @Test
  void theDocumentedExampleCompilesAndRuns(@TempDir Path folder)
      throws IOException, InterruptedException {
    String page = Files.readString(Invocation.REPOSITORY.resolve("docs/library.md"));
    String example =
        page.substring(page.indexOf("```java") + "```java".length(), page.lastIndexOf("```"));
    Path source =
        Files.writeString(
            folder.resolve("Example.java"),
            """
            import dev.proviso.logic.term.Term;
            import dev.proviso.verifier.*;
            import java.nio.file.Path;
            class Example { public static void main(String[] arguments) { %s } }
            """
                .formatted(example));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                source.toString())
            .directory(Invocation.REPOSITORY.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    assertThat(output).contains("deadline-monotonic: holds", "stays-cool: holds", "on time: holds");
  }
}
