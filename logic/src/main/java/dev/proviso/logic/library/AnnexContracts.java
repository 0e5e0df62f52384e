package dev.proviso.logic.library;

import dev.proviso.aadl.model.AnnexText;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.syntax.Annex;
import dev.proviso.logic.syntax.Problems;
import dev.proviso.logic.syntax.Span;
import dev.proviso.logic.syntax.Syntax;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The contracts that the root of a model names in its {@code annex contract}. */
public final class AnnexContracts {
  private final Model model;
  private final Map<String, List<Annex.Entry>> libraries = new HashMap<>();

  private AnnexContracts(Model model) {
    this.model = model;
  }

  public static List<ContractSource> of(Model model) {
    var reader = new AnnexContracts(model);
    var entries = new LinkedHashMap<Span, Annex.Entry>();
    for (AnnexText text : model.rootContracts()) {
      Annex annex = Annex.parse(text);
      Stream.concat(
              annex.contracts().stream(),
              Problems.all(annex.uses(), use -> reader.resolve(use, text.packageName())).stream())
          .forEachOrdered(entry -> entries.put(entry.name().span(), entry));
    }
    return entries.values().stream().map(ContractSource::of).toList();
  }

  private Annex.Entry resolve(Syntax.Name use, String ownPackage) {
    int cut = use.name().lastIndexOf("::");
    String library = cut < 0 ? ownPackage : use.name().substring(0, cut);
    String name = cut < 0 ? use.name() : use.name().substring(cut + 2);
    List<Annex.Entry> entries = libraries.computeIfAbsent(Names.key(library), this::contractsOf);
    List<Annex.Entry> named =
        entries.stream().filter(e -> e.name().name().equalsIgnoreCase(name)).toList();
    if (entries.isEmpty()) {
      throw use.span()
          .error("no package " + library + " with an annex contract is among the inputs");
    } else if (named.isEmpty()) {
      List<String> names = entries.stream().map(entry -> entry.name().name()).toList();
      throw use.span().error(library + " has no contract " + name + Names.didYouMean(name, names));
    } else if (named.size() > 1) {
      throw named.get(1).name().span().error(library + " has two contracts named " + name);
    }
    return named.get(0);
  }

  private List<Annex.Entry> contractsOf(String library) {
    return model.contractLibraries(library).stream()
        .flatMap(text -> Annex.parse(text).contracts().stream())
        .toList();
  }
}
