package dev.proviso.cli;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** One run of the command line, inside the test's own process. */
record Invocation(int exitCode, String out, String err) {
  /** The root of the repository, as the tests of this module see it. */
  static final Path REPOSITORY = Path.of("..");

  static Invocation of(Object... arguments) {
    return with("", Map.of(), arguments);
  }

  static Invocation with(String input, Map<String, String> variables, Object... arguments) {
    var out = new StringWriter();
    var err = new StringWriter();
    var environment = new HashMap<>(System.getenv());
    environment.put("PROVISO_DEBUG", "1");
    environment.putAll(variables);
    var in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
    var terminal = new Terminal(in, out, new PrintWriter(err, true), environment, false);
    int exitCode =
        Main.run(terminal, Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
    return new Invocation(exitCode, out.toString(), err.toString());
  }

  static Path sample(String name) {
    return REPOSITORY.resolve("sample-aadl").resolve(name);
  }
}
