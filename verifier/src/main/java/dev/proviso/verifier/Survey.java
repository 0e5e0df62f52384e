package dev.proviso.verifier;

import dev.proviso.aadl.source.BadInputException;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Situation;
import dev.proviso.logic.library.ContractSource;
import dev.proviso.logic.library.Library;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Terms;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The built-in contracts that have something to say about a model.
 *
 * @param leftOut why each of the others does not, by name
 */
public record Survey(List<Contract> contracts, Map<String, String> leftOut) {
  public static Survey of(Workspace workspace, boolean hasTrace) {
    var survey = new Survey(new ArrayList<>(), new LinkedHashMap<>());
    var evaluator = new Evaluator(Situation.of(workspace.model()));
    for (ContractSource source : Library.builtInContracts()) {
      try {
        Contract contract = Contract.of(source, workspace.vocabulary());
        obstacle(contract, evaluator, hasTrace)
            .ifPresentOrElse(
                why -> survey.leftOut.put(source.name(), why),
                () -> survey.contracts.add(contract));
      } catch (BadInputException misfit) {
        survey.leftOut.put(
            source.name(),
            "it does not fit the model's property sets: " + misfit.diagnostics().get(0).message());
      }
    }
    return survey;
  }

  private static Optional<String> obstacle(
      Contract contract, Evaluator evaluator, boolean hasTrace) {
    for (Sort sort : contract.inputSorts()) {
      if (evaluator.members(sort).isEmpty()) {
        return Optional.of("no " + sort.name().replace('_', ' '));
      }
    }
    boolean needsTrace =
        contract.clauses().stream().anyMatch(clause -> Terms.speaksOfTrace(clause.formula()));
    return needsTrace && !hasTrace ? Optional.of("no --trace") : Optional.empty();
  }
}
