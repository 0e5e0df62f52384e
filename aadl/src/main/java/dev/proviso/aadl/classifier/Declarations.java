package dev.proviso.aadl.classifier;

import dev.proviso.aadl.property.AssociationChecker;
import dev.proviso.aadl.property.DeclaredProperties;
import dev.proviso.aadl.resolve.AadlWorkspace;
import dev.proviso.aadl.resolve.ClassifierNames;
import dev.proviso.aadl.source.ModelFaults;
import dev.proviso.aadl.source.Source;
import dev.proviso.aadl.syntax.AadlFile;
import java.util.List;

/** The declarations of one load, with the means to resolve them. */
public record Declarations(
    AadlWorkspace workspace,
    ClassifierNames names,
    DeclaredProperties properties,
    ClassifierMerger merger,
    ModelFaults faults) {
  /** With only the standard sets and these libraries in it, so far. */
  public static Declarations bundled(List<Source> libraries) {
    var faults = new ModelFaults();
    var workspace = new AadlWorkspace(libraries);
    var names = new ClassifierNames(workspace);
    var properties = new DeclaredProperties(workspace, names, faults);
    var associations = new AssociationChecker(properties, names, faults);
    return new Declarations(
        workspace, names, properties, new ClassifierMerger(names, associations, faults), faults);
  }

  /** Parses one of the user's files and adds what it declares. */
  public AadlFile add(Source source) {
    AadlFile file = AadlFile.parse(source);
    workspace.add(file);
    return file;
  }
}
