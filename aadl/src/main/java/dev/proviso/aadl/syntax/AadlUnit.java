package dev.proviso.aadl.syntax;

import dev.proviso.aadl.model.AnnexText;
import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.aadl.source.Source;
import java.util.List;

/**
 * A package or a property set, as written.
 *
 * @param contracts its contract annex libraries
 * @param faults its syntax errors and warnings; with an error, its contents are incomplete
 */
public record AadlUnit(
    Ident name,
    boolean isPackage,
    Source source,
    List<Ident> imports,
    List<Alias> aliases,
    List<ClassifierDecl> classifiers,
    List<PropertySetEntry> entries,
    List<AnnexText> contracts,
    List<Diagnostic> faults) {
  /** A declaration that gives something another name. */
  public record Alias(Ident name, Renamed renamed, Ident target) {}

  /** What an alias stands for. */
  public enum Renamed {
    PACKAGE,
    CLASSIFIER,
    ALL
  }
}
