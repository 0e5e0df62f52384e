package dev.proviso.verifier.decide;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.eval.Folding;
import dev.proviso.logic.eval.FreeVariable;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.smt.Answer;
import dev.proviso.smt.Constraint;
import dev.proviso.smt.Constraint.Demand;
import dev.proviso.smt.SmtSolver;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reasons about the cases of a clause that rest on outputs which are not written yet. */
final class OpenOutputs {
  /** What was found. All but the first two have left their reasons. */
  sealed interface Finding {}

  /** The cases are true, whatever outputs these guarantees allow. */
  record Follows(List<String> guarantees) implements Finding {}

  /** No output that is allowed makes the cases true. */
  record Impossible(String reason) implements Finding {}

  /** These outputs are allowed, and make a case false. */
  record Breakable(Case broken, Map<FreeVariable, Value> values) implements Finding {}

  record Unsettled() implements Finding {}

  private static final String CLAUSE = "";

  private final SmtSolver solver;
  private final String label;
  private final Promises promises;
  private final Set<String> writers;
  private final Reasons reasons;

  OpenOutputs(
      SmtSolver solver, String label, Promises promises, Set<String> writers, Reasons reasons) {
    this.solver = solver;
    this.label = label;
    this.promises = promises;
    this.writers = Set.copyOf(writers);
    this.reasons = reasons;
  }

  /** A temporal clause waits until all that it reads is written. */
  Finding awaitAll(List<Case> cases) {
    cases.forEach(open -> reasons.addOutputsOf(open.claim()));
    return cases.isEmpty() ? new Follows(List.of()) : new Unsettled();
  }

  /** For the writer's own guarantee: can any output meet it? */
  Finding promise(String writer, List<Case> cases) {
    Sym claim = conjunction(cases);
    reasons.addOutputsOf(claim);
    if (reasons.pending().isEmpty()) {
      reasons.add(
          new Sym.Missing(
              Sym.Missing.Cause.PENDING, writer + " has not written its outputs", null));
    }
    if (cases.isEmpty()) {
      return new Unsettled();
    }
    Sym binding = conjunction(cases.stream().filter(Case::mayBeFalse).toList());
    var promise = new Constraint(label, everywhere(binding), Demand.NOT_FALSE);
    List<Constraint> all = with(promises.on(writers), promise);
    Answer answer = solver.solve(label + ": sat means that it can be met", all);
    if (answer instanceof Answer.Unsatisfiable refuted && refuted.core().contains(label)) {
      List<String> others = refuted.core().stream().filter(name -> !name.equals(label)).toList();
      return new Impossible(
          "no output could satisfy it"
              + (others.isEmpty() ? "" : " together with " + String.join(", ", others)));
    } else if (answer instanceof Answer.Satisfiable) {
      Syms.find(claim, Sym.Missing.class).forEach(reasons::add);
      var inOneMode = new Constraint(label, forAllNumbers(binding), Demand.NOT_FALSE);
      promises.add(new Promises.Promise(writer, promise, inOneMode, writers), all);
      return new Unsettled();
    }
    return unsettled(answer);
  }

  /** For any other clause: does it follow from the guarantees, or contradict them? */
  Finding follow(List<Case> cases) {
    if (cases.isEmpty()) {
      return new Follows(List.of());
    }
    Sym claim = conjunction(cases);
    List<Constraint> given = promises.on(writers);
    Answer notTrue =
        ask(promises.inOneMode(writers), claim, Demand.NOT_TRUE, "unsat means that it follows");
    if (notTrue instanceof Answer.Unsatisfiable proof) {
      return ifMet(given, new Follows(guarantees(proof)));
    }
    Optional<String> doubt = promises.doubtAbout(writers);
    if (doubt.isPresent() || notTrue instanceof Answer.Unknown) {
      doubt.ifPresent(reasons::add);
      return doubt.isPresent() ? new Unsettled() : unsettled(notTrue);
    }
    Answer notFalse =
        ask(given, everywhere(claim), Demand.NOT_FALSE, "unsat means that it is violated");
    if (notFalse instanceof Answer.Unsatisfiable proof) {
      List<String> against = guarantees(proof);
      return new Impossible(
          against.isEmpty()
              ? "no output could satisfy it"
              : "it contradicts " + String.join(", ", against));
    } else if (notFalse instanceof Answer.Unknown) {
      return unsettled(notFalse);
    }
    reasons.addOutputsOf(claim);
    Syms.find(claim, Sym.Missing.class).forEach(reasons::add);
    Map<FreeVariable, Value> values = ((Answer.Satisfiable) notTrue).values();
    return cases.stream()
        .filter(open -> Syms.assign(open.claim(), values).isFalse())
        .<Finding>map(broken -> new Breakable(broken, values))
        .findFirst()
        .orElse(new Unsettled());
  }

  /** Anything follows from guarantees that contradict each other. */
  private Finding ifMet(List<Constraint> given, Finding finding) {
    if (promises.areKnownToBeMet(given)) {
      return finding;
    }
    Answer answer = solver.solve(label + ": sat means that the guarantees can be met", given);
    return answer instanceof Answer.Satisfiable ? finding : unsettled(answer);
  }

  private Finding unsettled(Answer answer) {
    reasons.add(
        answer instanceof Answer.Unsatisfiable proof
            ? "it rests on guarantees that cannot be met together: "
                + String.join(", ", guarantees(proof))
            : ((Answer.Unknown) answer).reason());
    return new Unsettled();
  }

  private Answer ask(List<Constraint> given, Sym claim, Demand demand, String meaning) {
    return solver.solve(label + ": " + meaning, with(given, new Constraint(CLAUSE, claim, demand)));
  }

  private static List<Constraint> with(List<Constraint> given, Constraint one) {
    return Stream.concat(given.stream(), Stream.of(one)).toList();
  }

  private static List<String> guarantees(Answer.Unsatisfiable proof) {
    return proof.core().stream().filter(name -> !name.equals(CLAUSE)).toList();
  }

  private static Sym conjunction(List<Case> cases) {
    return Folding.apply(Operator.AND, cases.stream().map(Case::claim).toList());
  }

  /** One output must serve in every mode, and for every value of a quantified number. */
  private static Sym everywhere(Sym claim) {
    return forAll(claim, v -> !(v.origin() instanceof FreeVariable.Output));
  }

  private static Sym forAllNumbers(Sym claim) {
    return forAll(
        claim,
        v ->
            !(v.origin() instanceof FreeVariable.Output
                || v.origin() instanceof FreeVariable.Mode));
  }

  private static Sym forAll(Sym claim, Predicate<FreeVariable> universal) {
    return Folding.bound(
        true, Syms.freeVariables(claim).stream().filter(universal).toList(), claim);
  }
}
