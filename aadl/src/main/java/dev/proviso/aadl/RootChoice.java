package dev.proviso.aadl;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.classifier.Declarations;
import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.resolve.AadlWorkspace;
import dev.proviso.aadl.resolve.ClassifierNames;
import dev.proviso.aadl.resolve.ClassifierNames.Declared;
import dev.proviso.aadl.resolve.Unresolved;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.aadl.source.ModelFaults;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.syntax.AadlUnit;
import dev.proviso.aadl.syntax.ClassifierUse;
import dev.proviso.aadl.syntax.Ident;
import dev.proviso.aadl.syntax.MemberDecl;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the implementation to instantiate. */
final class RootChoice {
  private static final int MOST_LISTED = 30;
  private static final Pattern SYSTEM_IMPLEMENTATION =
      Pattern.compile("(?i)system\\s+implementation");

  private final AadlWorkspace workspace;
  private final ClassifierNames names;
  private final ModelFaults faults;
  private final List<Declared> implementations = new ArrayList<>();

  RootChoice(Declarations declarations) {
    workspace = declarations.workspace();
    names = declarations.names();
    faults = declarations.faults();
    for (AadlUnit unit : workspace.inputs()) {
      for (Declared declared : names.declaredIn(unit).values()) {
        if (declared.declaration().isImplementation()) {
          implementations.add(declared);
        }
      }
    }
  }

  Declared choose(@Nullable String root) {
    Declared chosen = root == null ? topLevel() : named(root.strip());
    require(chosen.unit());
    return chosen;
  }

  /** Ends the load with the unit's errors, if it has any. */
  private void require(AadlUnit unit) {
    try {
      workspace.use(unit, unit.name().at());
    } catch (Unresolved broken) {
      workspace.report(faults);
      faults.throwErrors();
    }
  }

  private Declared named(String root) {
    String key = Names.key(root);
    AadlUnit home = workspace.inputPackage(key.substring(0, Math.max(0, key.lastIndexOf("::"))));
    if (home != null) {
      require(home);
    }
    List<Declared> matching =
        implementations.stream()
            .filter(
                each ->
                    each.declaration().name().key().equals(key)
                        || each.qualifiedName().equalsIgnoreCase(key))
            .toList();
    if (matching.size() == 1) {
      return matching.get(0);
    }
    if (matching.size() > 1) {
      throw refusal(
          "several packages have a " + root + "; choose one with --root:" + list(matching));
    }
    String hint =
        Names.didYouMean(root, implementations.stream().map(Declared::qualifiedName).toList());
    throw refusal(
        "the inputs have no component implementation "
            + root
            + (!hint.isEmpty() || implementations.isEmpty()
                ? hint
                : "; choose one of:" + list(likelyRoots())));
  }

  private Declared topLevel() {
    for (AadlUnit unit : workspace.inputs()) {
      // The root may be in the part that could not be read.
      if (workspace.isBroken(unit) && SYSTEM_IMPLEMENTATION.matcher(unit.source().text()).find()) {
        require(unit);
      }
    }
    List<Declared> roots = likelyRoots();
    if (roots.size() == 1 && isSystem(roots.get(0))) {
      return roots.get(0);
    }
    if (roots.isEmpty()) {
      throw refusal("the inputs have no system implementation to instantiate");
    }
    throw refusal(
        (isSystem(roots.get(0))
                ? "the inputs have several top-level system implementations"
                : "the inputs have no system implementation")
            + "; choose a root with --root:"
            + list(roots));
  }

  /** The system implementations that nothing contains or extends; failing those, the next best. */
  private List<Declared> likelyRoots() {
    List<Declared> systems = implementations.stream().filter(RootChoice::isSystem).toList();
    if (systems.size() < 2) {
      return systems.isEmpty() ? implementations : systems;
    }
    Set<Declared> parts = new HashSet<>();
    workspace.withoutUsing(() -> implementations.forEach(whole -> addParts(whole, parts)));
    List<Declared> tops = systems.stream().filter(each -> !parts.contains(each)).toList();
    return tops.isEmpty() ? systems : tops;
  }

  private void addParts(Declared whole, Set<Declared> parts) {
    Ident base = whole.declaration().base();
    addUse(base == null ? null : new ClassifierUse(base, List.of()), whole, parts);
    whole.declaration().bindings().forEach(each -> addActuals(each, whole, parts));
    for (MemberDecl member : whole.declaration().members()) {
      if (member instanceof MemberDecl.SubcomponentDecl subcomponent
          && (subcomponent.category() == Category.SYSTEM
              || subcomponent.category() == Category.ABSTRACT)) {
        addUse(subcomponent.classifier(), whole, parts);
        subcomponent.elements().forEach(use -> addUse(use, whole, parts));
      }
    }
  }

  private void addActuals(ClassifierUse.Binding binding, Declared from, Set<Declared> parts) {
    binding.actuals().forEach(actual -> addUse(actual.use(), from, parts));
  }

  private void addUse(@Nullable ClassifierUse use, Declared from, Set<Declared> parts) {
    if (use == null) {
      return;
    }
    use.bindings().forEach(binding -> addActuals(binding, from, parts));
    try {
      parts.add(names.find(use.name(), from.unit()));
    } catch (Unresolved e) {
      // It is a prototype, or a fault that is reported if the chosen root has it.
    }
  }

  private static boolean isSystem(Declared declared) {
    return declared.declaration().category() == Category.SYSTEM;
  }

  private static String list(List<Declared> candidates) {
    String more =
        candidates.size() > MOST_LISTED
            ? "\n  and " + (candidates.size() - MOST_LISTED) + " more"
            : "";
    return candidates.stream()
        .limit(MOST_LISTED)
        .map(each -> "\n  " + each.qualifiedName())
        .collect(joining("", "", more));
  }

  /** Syntax errors come along, since they may hide the root that is meant. */
  private BadInputException refusal(String message) {
    List<Diagnostic> errors = new ArrayList<>(workspace.unreadable());
    for (AadlUnit unit : workspace.inputs()) {
      workspace.faultsOf(unit).stream().filter(Diagnostic::isError).forEach(errors::add);
    }
    errors.add(Diagnostic.error(null, message));
    return new BadInputException(errors.stream().distinct().toList());
  }
}
