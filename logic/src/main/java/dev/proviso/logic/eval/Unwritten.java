package dev.proviso.logic.eval;

import dev.proviso.aadl.model.Property;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.term.Sort;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The outputs of analyses that have not run. Where the model gives them no value, they are free.
 */
public record Unwritten(List<Output> outputs) {
  public static final Unwritten NONE = new Unwritten(List.of());

  /** {@code oneOf}: the value will be a list of exactly one member of that sort. */
  public record Output(String writer, Sort sort, Property property, Optional<Sort> oneOf) {}

  /** All that these contracts write. */
  public static Unwritten of(List<Contract> contracts) {
    return new Unwritten(contracts.stream().flatMap(c -> outputsOf(c).stream()).toList());
  }

  public static List<Output> outputsOf(Contract contract) {
    var outputs = new ArrayList<Output>();
    for (Contract.Output output : contract.outputs()) {
      output
          .access()
          .property()
          .ifPresent(
              p ->
                  outputs.add(
                      new Output(
                          contract.name(),
                          output.sort(),
                          p,
                          contract.scope().vocabulary().oneOf(output.access()))));
    }
    return outputs;
  }

  public static Sym.Missing pending(FreeVariable.Output output) {
    return new Sym.Missing(
        Sym.Missing.Cause.PENDING,
        output.writer() + " has not written " + output.property().name(),
        output.element());
  }
}
