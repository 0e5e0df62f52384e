package dev.proviso.verifier.decide;

import static java.util.stream.Collectors.joining;

import dev.proviso.aadl.model.Element;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.eval.Unwritten;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Why some cases have no verdict, gathered into a sentence that stays short however many there are.
 */
public final class Reasons {
  private static final int SHOWN = 3;

  private final Map<String, Set<Element>> unknown = new LinkedHashMap<>();
  private final Map<String, Set<Element>> pending = new LinkedHashMap<>();

  /** The first few names, and how many more there are. */
  public static String few(Collection<String> names, int shown) {
    String first = names.stream().limit(shown).collect(joining(", "));
    return names.size() > shown ? first + " and " + (names.size() - shown) + " more" : first;
  }

  void add(String reason) {
    add(Sym.Missing.undecided(reason));
  }

  void add(Sym.Missing missing) {
    Map<String, Set<Element>> group =
        missing.cause() == Sym.Missing.Cause.PENDING ? pending : unknown;
    Set<Element> elements =
        group.computeIfAbsent(missing.problem(), problem -> new LinkedHashSet<>());
    if (missing.element() != null) {
      elements.add(missing.element());
    }
  }

  /** For a claim that a solver found to be neither true nor false for some values. */
  void addGapsOf(Sym claim) {
    List<Sym.Missing> gaps = Syms.find(claim, Sym.Missing.class);
    gaps.forEach(this::add);
    if (gaps.isEmpty()) {
      add("a division by zero has no value");
    }
  }

  void addOutputsOf(Sym claim) {
    for (FreeVariable variable : Syms.find(claim, FreeVariable.class)) {
      if (variable.origin() instanceof FreeVariable.Output output) {
        add(Unwritten.pending(output));
      }
    }
  }

  Optional<String> unknown() {
    return sentence(unknown);
  }

  Optional<String> pending() {
    return sentence(pending);
  }

  private static Optional<String> sentence(Map<String, Set<Element>> problems) {
    String text =
        problems.entrySet().stream()
            .limit(SHOWN)
            .map(
                p ->
                    p.getValue().isEmpty()
                        ? p.getKey()
                        : p.getKey()
                            + " for "
                            + few(p.getValue().stream().map(Element::path).toList(), SHOWN))
            .collect(joining("; "));
    int more = problems.size() - SHOWN;
    return problems.isEmpty()
        ? Optional.empty()
        : Optional.of(more > 0 ? text + "; and " + more + " more" : text);
  }
}
