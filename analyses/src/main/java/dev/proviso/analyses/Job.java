package dev.proviso.analyses;

import dev.proviso.aadl.model.Assignment;
import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.model.Value;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.syntax.FormulaParser;
import dev.proviso.logic.syntax.FormulaText;
import dev.proviso.logic.syntax.Span;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.type.ElementKind;
import dev.proviso.logic.verdict.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** What an analysis is given. */
public final class Job {
  private final Contract contract;
  private final Model model;
  private final List<Contract> selected;
  private final TimeLimit limit;
  private final BiFunction<Model, Term, Verdict> prover;

  Job(
      Contract contract,
      List<Contract> selected,
      Model model,
      Duration limit,
      BiFunction<Model, Term, Verdict> prover) {
    this.contract = contract;
    this.selected = selected;
    this.model = model;
    this.limit = new TimeLimit(limit);
    this.prover = prover;
  }

  public Contract contract() {
    return contract;
  }

  /** The user's model, with the outputs of the analyses that came before. */
  public Model model() {
    return model;
  }

  /** Whether some selected analysis, earlier or later, writes a property of this name. */
  public boolean isAnOutput(String name) {
    return selected.stream()
        .flatMap(each -> each.outputs().stream())
        .flatMap(output -> output.access().property().stream())
        .anyMatch(property -> property.name().equalsIgnoreCase(name));
  }

  public TimeLimit limit() {
    return limit;
  }

  /** Reads the model through formulas, which can use the names of the contract and the domains. */
  public Facts facts() {
    return factsWith(List.of());
  }

  /** As {@link #facts}, as if the model had these values. */
  public Facts factsWith(List<Assignment> trial) {
    return new Facts(contract.scope(), with(trial));
  }

  /** Decides a formula, with all its witnesses, as if the model had these values. */
  public Verdict decide(String formula, List<Assignment> trial) {
    limit.check();
    return prover.apply(
        with(trial), contract.scope().claim(FormulaParser.parse(FormulaText.of(formula))));
  }

  /** A value for the property that this name means in the contract. */
  public Assignment assign(Element element, String name, Value value) {
    var text = new Span(FormulaText.of(name), 0, name.length());
    Property property =
        contract
            .scope()
            .property(new Syntax.Name(text, name), Set.of(ElementKind.of(element)))
            .orElseThrow(() -> new GiveUp("no property " + name + " is declared"));
    return new Assignment(element, property, value, contract.source().location());
  }

  private Model with(List<Assignment> trial) {
    return trial.isEmpty() ? model : model.with(trial);
  }
}
