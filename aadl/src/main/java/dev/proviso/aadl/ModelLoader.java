package dev.proviso.aadl;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.classifier.Declarations;
import dev.proviso.aadl.instance.Instantiation;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.PropertyCatalog;
import dev.proviso.aadl.resolve.AadlWorkspace;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Source;
import dev.proviso.aadl.syntax.AadlUnit;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads AADL into an instance model. Every method throws {@link BadInputException} on errors. */
public final class ModelLoader {
  private final List<Source> libraries;

  /**
   * A loader that knows these property sets besides the standard ones. Each is parsed when first
   * needed, and gives way to a set of the same name among the inputs.
   */
  public ModelLoader(List<Source> libraries) {
    this.libraries = List.copyOf(libraries);
  }

  /** Instantiates {@code root}, or the only top-level system, from files and folders. */
  public Model load(List<Path> inputs, @Nullable String root) {
    InputFiles files = InputFiles.of(inputs);
    if (files.texts().isEmpty() && files.instances().isEmpty()) {
      String where = inputs.stream().map(Path::toString).collect(joining(", "));
      throw new BadInputException(
          null,
          inputs.isEmpty() ? "no model is given" : "there is no .aadl or .aaxl2 file in " + where);
    }
    if (files.instances().size() > 1) {
      String listed = files.instances().stream().map(file -> "\n  " + file).collect(joining());
      throw new BadInputException(null, "there are several instance files; give one of:" + listed);
    }
    return files.instances().isEmpty()
        ? instantiate(read(files.texts()), root)
        : new InstanceFileLoader(files.instances().get(0), Declarations.bundled(libraries))
            .load(files.texts(), root);
  }

  /** Instantiates {@code root}, or the only top-level system, from AADL text. */
  public Model loadSources(List<Source> sources, @Nullable String root) {
    Declarations declarations = Declarations.bundled(libraries);
    sources.forEach(declarations::add);
    return instantiate(declarations, root);
  }

  /** The properties that the inputs, which may be none, and the bundled sets declare. */
  public PropertyCatalog loadProperties(List<Path> inputs) {
    Declarations declarations = read(InputFiles.of(inputs).texts());
    AadlWorkspace workspace = declarations.workspace();
    for (AadlUnit unit : workspace.inputs()) {
      if (!unit.isPackage()) {
        workspace.markUsed(unit);
      }
    }
    declarations.properties().report(declarations.faults(), true);
    workspace.report(declarations.faults());
    declarations.faults().throwErrors();
    return declarations.properties();
  }

  private Declarations read(List<Path> files) {
    Declarations declarations = Declarations.bundled(libraries);
    for (Path file : files) {
      declarations.add(Source.read(file));
    }
    return declarations;
  }

  private static Model instantiate(Declarations declarations, @Nullable String root) {
    return Instantiation.of(new RootChoice(declarations).choose(root), declarations);
  }
}
