package dev.proviso.promela.spin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The record that pan leaves of the run which led to an error. */
record Trail(long lastDepth, int lastProcess) {
  static final String FILE = Translation.MODEL_FILE + ".trail";

  /** Each line is depth:process:transition; lines with a negative depth are markers. */
  static Trail read(Path folder) throws SearchFailure {
    try {
      List<String> lines = Files.readAllLines(folder.resolve(FILE));
      String[] last = (lines.isEmpty() ? "0:-1:0" : lines.get(lines.size() - 1)).split(":", -1);
      if (last.length == 3) {
        return new Trail(Long.parseLong(last[0]), Integer.parseInt(last[1]));
      }
    } catch (IOException | NumberFormatException damaged) {
      throw unusable();
    }
    throw unusable();
  }

  static SearchFailure unusable() {
    return SearchFailure.failed(
        "the verifier found an error but could not record the run; is the disk of TMPDIR full?");
  }

  /** Where there is a claim, it is process 0. */
  boolean endsInClaim() {
    return lastProcess == 0;
  }
}
