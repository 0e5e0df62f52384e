package dev.proviso.aadl.instance;

import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.classifier.ClassifierChoice;
import dev.proviso.aadl.classifier.Declarations;
import dev.proviso.aadl.classifier.MergedClassifier;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.resolve.ClassifierNames;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.ModelFaults;
import java.util.List;

/** Builds the instance model of a component implementation. */
public final class Instantiation {
  private Instantiation() {}

  /** Throws {@link BadInputException} with every error that is found. */
  public static Model of(ClassifierNames.Declared root, Declarations declarations) {
    ModelFaults faults = declarations.faults();
    var tree = new InstanceTree(declarations.properties(), faults);
    var arraySizes = new ArraySizes(tree);
    try {
      MergedClassifier classifier = declarations.merger().of(ClassifierNames.unique(root));
      new HierarchyBuilder(tree, arraySizes)
          .build(new ClassifierChoice(declarations.merger(), classifier));
    } catch (Unresolved e) {
      e.reportAsError(faults);
      return InstanceModel.of(tree, declarations.workspace(), List.of());
    }
    ContainedAssociations.distribute(tree);
    arraySizes.checkUnchanged();
    var patterns = new ArrayPatterns(tree);
    new ConnectionBuilder(tree, patterns).build();
    new FlowBuilder(tree, patterns).build();
    new AssociationRules(tree).check();
    return InstanceModel.of(
        tree, declarations.workspace(), requireNonNull(tree.root().classifier).contracts());
  }
}
