package dev.proviso.aadl;

import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.PropertyCatalog;
import dev.proviso.aadl.source.Source;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads AADL into an instance model. Every method throws {@link BadInputException} on errors. */
public final class ModelLoader {
  /**
   * A loader that knows these property sets besides the standard ones. Each is parsed when first
   * needed, and gives way to a set of the same name among the inputs.
   */
  public ModelLoader(List<Source> libraries) {}

  /** Instantiates {@code root}, or the only top-level system, from files and folders. */
  public Model load(List<Path> inputs, @Nullable String root) {
    throw new UnsupportedOperationException();
  }

  /** Instantiates {@code root}, or the only top-level system, from AADL text. */
  public Model loadSources(List<Source> sources, @Nullable String root) {
    throw new UnsupportedOperationException();
  }

  /** The properties that the inputs, which may be none, and the bundled sets declare. */
  public PropertyCatalog loadProperties(List<Path> inputs) {
    throw new UnsupportedOperationException();
  }
}
