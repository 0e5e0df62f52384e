package dev.proviso.aadl.resolve;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.source.Source;
import dev.proviso.aadl.syntax.AadlFile;
import dev.proviso.aadl.syntax.AadlUnit;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A file that comes with proviso or a domain. It is read, and parsed, only when it can matter. */
final class BundledFile {
  static final List<String> PREDECLARED =
      List.of(
          "AADL_Project",
          "Timing_Properties",
          "Thread_Properties",
          "Deployment_Properties",
          "Communication_Properties",
          "Memory_Properties",
          "Programming_Properties",
          "Modeling_Properties");

  static final List<String> CONTRIBUTED =
      List.of(
          "SEI",
          "ARINC429",
          "ARINC653",
          "ARP4761",
          "Base_Types",
          "Behavior_Properties",
          "Code_Generation_Properties",
          "Data_Model",
          "EMV2",
          "ErrorLibrary",
          "MILSTD882",
          "Physical",
          "PhysicalResources");

  private final Supplier<Source> source;
  private @Nullable String lowerCase;
  private @Nullable List<AadlUnit> units;

  private BundledFile(Supplier<Source> source) {
    this.source = source;
  }

  static BundledFile of(Source source) {
    return new BundledFile(() -> source);
  }

  static BundledFile standard(String name) {
    return new BundledFile(Suppliers.memoize(() -> resource(name + ".aadl")));
  }

  private static Source resource(String file) {
    try (InputStream in =
        BundledFile.class.getResourceAsStream("/dev/proviso/aadl/standard/" + file)) {
      byte[] bytes = requireNonNull(in, file).readAllBytes();
      return new Source(file, new String(bytes, StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether this lower-case word is in the text. If not, the file cannot declare it. */
  boolean mentions(String word) {
    if (lowerCase == null) {
      lowerCase = Names.key(source.get().text());
    }
    for (int at = lowerCase.indexOf(word);
        at >= 0 && at < lowerCase.length();
        at = lowerCase.indexOf(word, at + 1)) {
      if (isBoundary(lowerCase, at - 1) && isBoundary(lowerCase, at + word.length())) {
        return true;
      }
    }
    return false;
  }

  private static boolean isBoundary(String text, int at) {
    return at < 0 || at >= text.length() || !Character.isJavaIdentifierPart(text.charAt(at));
  }

  List<AadlUnit> units() {
    if (units == null) {
      units = AadlFile.parse(source.get()).units();
    }
    return units;
  }
}
