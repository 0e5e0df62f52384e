package dev.proviso.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Generates inputs, times {@code ./proviso} on them, and prints Markdown tables. */
public final class Benchmark {
  private static final Path PAGE = Path.of("docs", "performance.md");

  private Benchmark() {}

  /** One table of the benchmark. */
  interface Section {
    Table measure(Lab lab) throws IOException, InterruptedException;
  }

  private static Map<String, Section> sections() {
    Map<String, Section> sections = new LinkedHashMap<>();
    sections.put("targets", Targets::measure);
    sections.put("active", ActiveSizes::measure);
    sections.put("commands", EveryCommand::measure);
    sections.put("loading", Loading::measure);
    sections.put("packing", Packing::measure);
    sections.put("timing", Timing::measure);
    sections.put("enforcing", Enforcing::measure);
    return sections;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Map<String, Section> all = sections();
    Map<String, Section> chosen = new LinkedHashMap<>();
    Map<String, Integer> numbers = new HashMap<>(Map.of("--seed", 1, "--runs", 3));
    boolean write = false;
    for (Deque<String> rest = new ArrayDeque<>(List.of(arguments)); !rest.isEmpty(); ) {
      String word = rest.remove();
      if (word.equals("--write")) {
        write = true;
      } else if (all.containsKey(word)) {
        chosen.put(word, all.get(word));
      } else if (numbers.containsKey(word)
          && !rest.isEmpty()
          && rest.element().matches("[1-9]\\d{0,8}")) {
        numbers.put(word, Integer.parseInt(rest.remove()));
      } else {
        System.err.println("usage: bench/run [--write] [--seed N] [--runs N] " + all.keySet());
        System.exit(2);
      }
    }
    Lab lab = new Lab(requireNonNull(numbers.get("--seed")), requireNonNull(numbers.get("--runs")));
    for (Map.Entry<String, Section> section : (chosen.isEmpty() ? all : chosen).entrySet()) {
      System.out.println("\n## " + section.getKey() + "\n");
      String text = section.getValue().measure(lab).markdown() + "\n" + lab.conditions() + "\n";
      System.out.println("\n" + lab.conditions());
      if (write) {
        Files.writeString(PAGE, replaced(Files.readString(PAGE), section.getKey(), text));
      }
    }
    System.exit(lab.sawWrongAnswer() ? 1 : 0);
  }

  /** The page with new text between the section's two marks. */
  private static String replaced(String page, String section, String text) throws IOException {
    String mark = "<!-- bench/run " + section + " -->\n";
    int start = page.indexOf(mark);
    int end = page.indexOf("<!-- end -->", start);
    if (start < 0 || end < 0) {
      throw new IOException(PAGE + " has no place marked for " + section);
    }
    return page.substring(0, start + mark.length()) + text + page.substring(end);
  }
}
