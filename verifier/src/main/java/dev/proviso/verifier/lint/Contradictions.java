package dev.proviso.verifier.lint;

import dev.proviso.aadl.model.Model;
import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.logic.check.Vocabulary;
import dev.proviso.logic.contract.Clause;
import dev.proviso.logic.contract.Contract;
import dev.proviso.logic.eval.Env;
import dev.proviso.logic.eval.EvaluationLimitException;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Situation;
import dev.proviso.logic.eval.Unwritten;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.syntax.Quantifier;
import dev.proviso.logic.term.Builtin;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.term.Term;
import dev.proviso.logic.term.Terms;
import dev.proviso.logic.type.ElementKind;
import dev.proviso.logic.type.Type;
import dev.proviso.smt.Answer;
import dev.proviso.smt.Constraint;
import dev.proviso.smt.SmtSolver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds first-order clauses that no values can make true together. It tries models of a few sizes
 * in which every property has a value, and reports only what fails on them all.
 */
final class Contradictions {
  private static final List<Integer> SIZES = List.of(2, 3, 4);

  private final SmtSolver solver;
  private final Vocabulary vocabulary;
  private final Set<Diagnostic> warnings = new LinkedHashSet<>();
  private final Map<Integer, Specimen> specimens = new HashMap<>();
  private final Map<List<Object>, Constraint> constraints = new HashMap<>();

  Contradictions(SmtSolver solver, Vocabulary vocabulary) {
    this.solver = solver;
    this.vocabulary = vocabulary;
  }

  List<Diagnostic> warnings() {
    return List.copyOf(warnings);
  }

  /**
   * All clauses of a pipeline must hold on its final model, but for those about an analysis's own
   * input.
   */
  List<Lint.Contradiction> in(List<Contract> pipeline) {
    var found = new ArrayList<Lint.Contradiction>();
    var lasting = new ArrayList<Lint.Member>();
    for (Contract contract : pipeline) {
      var assumptions = new ArrayList<Lint.Member>();
      for (Clause clause : contract.clauses()) {
        var member = new Lint.Member(contract.name() + "/" + clause.name(), clause);
        if (!isAboutValues(clause.formula())) {
          continue;
        } else if (SIZES.stream().anyMatch(size -> cannotHold(List.of(member), size))) {
          if (isUniversal(clause.formula()) && cannotHold(List.of(member), 1)) {
            found.add(new Lint.Contradiction(List.of(member)));
          }
          continue;
        }
        if (clause.kind() == Clause.Kind.ASSUMPTION) {
          assumptions.add(member);
        }
        if (clause.kind() == Clause.Kind.GUARANTEE || !readsOwnOutput(contract, clause)) {
          lasting.add(member);
        }
      }
      found.addAll(among(assumptions));
    }
    found.forEach(known -> lasting.removeAll(known.clauses()));
    found.addAll(among(lasting));
    return found;
  }

  private List<Lint.Contradiction> among(List<Lint.Member> clauses) {
    var found = new ArrayList<Lint.Contradiction>();
    var remaining = new ArrayList<>(clauses);
    while (remaining.size() > 1
        && solve(remaining, SIZES.get(0)) instanceof Answer.Unsatisfiable proof) {
      List<Lint.Member> core =
          remaining.stream().filter(member -> proof.core().contains(member.name())).toList();
      if (core.isEmpty()) {
        break;
      } else if (SIZES.stream().allMatch(size -> cannotHold(core, size))) {
        found.add(new Lint.Contradiction(core));
      }
      remaining.remove(core.get(core.size() - 1));
    }
    return found;
  }

  private boolean cannotHold(List<Lint.Member> clauses, int size) {
    return !clauses.isEmpty() && solve(clauses, size) instanceof Answer.Unsatisfiable;
  }

  private Answer solve(List<Lint.Member> clauses, int size) {
    Answer answer;
    try {
      answer =
          solver.solve("lint", clauses.stream().map(member -> constraint(member, size)).toList());
    } catch (EvaluationLimitException limit) {
      answer = new Answer.Unknown(String.valueOf(limit.getMessage()), true);
    }
    if (answer instanceof Answer.Unknown unknown) {
      warnings.add(
          Diagnostic.warning(
              clauses.get(0).clause().location(),
              "the search for contradictions is incomplete: " + unknown.reason()));
    }
    return answer;
  }

  private Constraint constraint(Lint.Member member, int size) {
    return constraints.computeIfAbsent(
        List.of(member.clause().location(), member.name(), size),
        key -> {
          Term formula = member.clause().formula();
          Model model =
              specimens.computeIfAbsent(size, each -> new Specimen(vocabulary.catalog(), each));
          var components =
              new Sort.OfKinds("component", new Type.Elements(ElementKind.components()));
          List<Unwritten.Output> everything =
              Terms.reads(List.of(formula)).stream()
                  .map(
                      read ->
                          new Unwritten.Output(
                              "",
                              components,
                              read.property().orElseThrow(),
                              vocabulary.oneOf(read)))
                  .toList();
          var situation =
              new Situation(model, new Unwritten(everything), Map.of(), Duration.ofSeconds(10));
          return new Constraint(
              member.name(),
              new Evaluator(situation).evaluate(formula, Env.EMPTY),
              Constraint.Demand.NOT_FALSE);
        });
  }

  /**
   * A specimen has no structure, and cannot tell a default from a given value. With every property
   * free, a quantifier over numbers is more than Z3 can decide.
   */
  private static boolean isAboutValues(Term formula) {
    Set<Builtin> harmless =
        EnumSet.of(Builtin.SIZE, Builtin.INDEX, Builtin.LIST, Builtin.MISSING, Builtin.CONCATENATE);
    List<Term> terms = Terms.reach(List.of(formula));
    Set<Term> inMessages = Collections.newSetFromMap(new IdentityHashMap<>());
    terms.stream()
        .filter(term -> term instanceof Term.BuiltinCall call && call.function() == Builtin.MISSING)
        .forEach(message -> inMessages.addAll(Terms.reach(message.parts())));
    return formula.level() == Level.STATIC
        && terms.stream()
            .filter(term -> !inMessages.contains(term))
            .noneMatch(
                term ->
                    term instanceof Term.Explicit
                        || (term instanceof Term.Quantified q
                            && q.variables().stream()
                                .anyMatch(v -> v.sort() instanceof Sort.Infinite))
                        || (term instanceof Term.BuiltinCall call
                            && !harmless.contains(call.function())));
  }

  /**
   * A clause that counts, or asks for an element or for its absence, may just need another model.
   */
  private static boolean isUniversal(Term formula) {
    return Terms.reach(List.of(formula)).stream()
        .noneMatch(
            term ->
                Terms.is(term, Operator.DEFINED)
                    || (term instanceof Term.Quantified q
                        && (q.quantifier() != Quantifier.FORALL || !term.equals(formula))));
  }

  private static boolean readsOwnOutput(Contract contract, Clause clause) {
    return Terms.reads(List.of(clause.formula())).stream()
        .anyMatch(
            read -> contract.outputs().stream().anyMatch(output -> output.access().affects(read)));
  }
}
