package dev.proviso.promela.spin;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Results as the cache holds them. Only finished searches have a form: an unknown has none. */
final class ResultCodec {
  /** Part of every key. Change it with the format, or with the way in which output is judged. */
  static final String VERSION = "result 1";

  private static final int EXHAUSTED = 'E';
  private static final int COUNTEREXAMPLE = 'C';
  private static final int MODEL_FAULT = 'F';

  private ResultCodec() {}

  static Optional<byte[]> encode(SearchResult result) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      if (result.outcome() instanceof Outcome.Exhausted exhausted) {
        out.write(EXHAUSTED);
        out.writeLong(exhausted.states());
      } else if (result.outcome() instanceof Outcome.Counterexample run) {
        out.write(COUNTEREXAMPLE);
        out.writeInt(run.cycleStart().orElse(-1));
        writeLines(out, run.steps());
      } else if (result.outcome() instanceof Outcome.ModelFault fault) {
        out.write(MODEL_FAULT);
        writeText(out, fault.fault().name());
        writeText(out, fault.detail());
        writeLines(out, fault.steps());
      } else {
        return Optional.empty();
      }
      writeLines(out, result.findings());
    } catch (IOException inMemory) {
      throw new UncheckedIOException(inMemory);
    }
    return Optional.of(bytes.toByteArray());
  }

  static Optional<SearchResult> decode(byte[] bytes) {
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
      Outcome outcome =
          switch (in.read()) {
            case EXHAUSTED -> new Outcome.Exhausted(in.readLong());
            case COUNTEREXAMPLE -> {
              int cycle = in.readInt();
              yield new Outcome.Counterexample(
                  readLines(in), cycle < 0 ? OptionalInt.empty() : OptionalInt.of(cycle));
            }
            case MODEL_FAULT ->
                new Outcome.ModelFault(
                    Outcome.Fault.valueOf(readText(in)), readText(in), readLines(in));
            default -> throw new IOException("not a result");
          };
      return Optional.of(new SearchResult(outcome, readLines(in)));
    } catch (IOException | IllegalArgumentException foreign) {
      return Optional.empty();
    }
  }

  private static void writeLines(DataOutputStream out, List<String> lines) throws IOException {
    out.writeInt(lines.size());
    for (String line : lines) {
      writeText(out, line);
    }
  }

  private static void writeText(DataOutputStream out, String text) throws IOException {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static List<String> readLines(DataInputStream in) throws IOException {
    List<String> lines = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      lines.add(readText(in));
    }
    return lines;
  }

  private static String readText(DataInputStream in) throws IOException {
    return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
  }
}
