package dev.proviso.smt;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.logic.library.AtomicFiles;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Saves queries, so that stock Z3 can replay them. */
final class KeptQueries {
  private static final int NAME_LENGTH = 60;

  private final @Nullable Path folder;

  KeptQueries(@Nullable Path folder) {
    this.folder = folder;
  }

  void add(String label, String smtLib) {
    if (folder == null) {
      return;
    }
    String words = label.replaceAll("[^A-Za-z0-9]+", "-");
    String name =
        "%s-%08x.smt2"
            .formatted(
                words.substring(0, Math.min(NAME_LENGTH, words.length())), smtLib.hashCode());
    String header =
        "; " + label.replaceAll("\\R|\\p{Cntrl}", " ") + "\n; Replay with: z3 " + name + "\n";
    try {
      AtomicFiles.write(
          folder.resolve(name), out -> out.write(header + smtLib + "\n(check-sat)\n"));
    } catch (IOException e) {
      throw new BadInputException(null, "cannot write to " + folder + ": " + e.getMessage());
    }
  }
}
