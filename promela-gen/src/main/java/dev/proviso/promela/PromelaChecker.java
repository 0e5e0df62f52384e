package dev.proviso.promela;

import static dev.proviso.promela.ltl.Formula.Junction.FALSE;
import static java.util.Objects.requireNonNull;

import dev.proviso.logic.check.Vocabulary;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.eval.Syms;
import dev.proviso.logic.library.Domain;
import dev.proviso.logic.term.Level;
import dev.proviso.logic.term.RuntimeFunction;
import dev.proviso.logic.type.Type;
import dev.proviso.logic.verdict.Outcome;
import dev.proviso.logic.verdict.Progress;
import dev.proviso.logic.verdict.RunChecker;
import dev.proviso.promela.ltl.NormalForm;
import dev.proviso.promela.ltl.UnservedException;
import dev.proviso.promela.scope.Scope;
import dev.proviso.promela.scope.Scopes;
import dev.proviso.promela.search.Interest;
import dev.proviso.promela.spin.Spin;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.rationals.Rational;

/** Decides claims about all runs with Spin. */
public final class PromelaChecker implements RunChecker {
  /**
   * How claims are decided.
   *
   * @param plain one Spin model for each claim, and only the exact program where there is one
   * @param allowC whether a domain may embed C code
   */
  public record Options(boolean plain, boolean allowC, Progress progress) {}

  private final Vocabulary vocabulary;
  private final Spin spin;
  private final Options options;
  private final Map<String, DomainPrograms> domains = new HashMap<>();

  /** The scopes last read, which serve every clause that comes with the same evaluator. */
  private final Map<String, Scopes> scopes = new HashMap<>();

  private @Nullable Evaluator lastEvaluator;

  public PromelaChecker(Vocabulary vocabulary, Spin spin, Options options) {
    this.vocabulary = vocabulary;
    this.spin = spin;
    this.options = options;
  }

  /** Checks what can be checked of a domain's Promela with no model. */
  public synchronized void lint(Domain domain) {
    if (domain.semantics().isPresent()) {
      programs(domain).parseAll();
    }
  }

  @Override
  public synchronized List<Outcome> check(
      List<Sym.AllRuns> claims, Evaluator evaluator, Effort effort) {
    if (lastEvaluator != evaluator.folded()) {
      lastEvaluator = evaluator.folded();
      scopes.clear();
    }
    List<Outcome> outcomes = decide(claims, true, effort);
    // What holds with missing values in its favour must also hold with them against it.
    var doubtful = new ArrayList<Integer>();
    for (int i = 0; i < claims.size(); i++) {
      if (outcomes.get(i) instanceof Outcome.Proved
          && !Syms.find(claims.get(i).formula(), Sym.Missing.class).isEmpty()) {
        doubtful.add(i);
      }
    }
    List<Outcome> worst =
        decide(doubtful.stream().map(claims::get).toList(), false, effort.forAll());
    for (int i = 0; i < doubtful.size(); i++) {
      if (!(worst.get(i) instanceof Outcome.Proved)) {
        Sym formula = claims.get(doubtful.get(i)).formula();
        outcomes.set(
            doubtful.get(i), new Outcome.Open(Syms.find(formula, Sym.Missing.class).get(0)));
      }
    }
    return outcomes;
  }

  private List<Outcome> decide(List<Sym.AllRuns> residuals, boolean hopeful, Effort effort) {
    var claims = new ArrayList<Claim>(residuals.size());
    var campaigns = new LinkedHashMap<Set<RuntimeFunction>, List<Claim>>();
    for (Sym.AllRuns residual : residuals) {
      var functions = new HashSet<RuntimeFunction>();
      residual.mentions().forEach(call -> functions.add(call.function()));
      Claim claim = claim(residual, functions, hopeful);
      claims.add(claim);
      if (claim.outcome == null) {
        campaigns.computeIfAbsent(functions, key -> new ArrayList<>()).add(claim);
      }
    }
    if (!campaigns.isEmpty()) {
      try (var crew = new Crew(spin, options, effort, claims.size())) {
        campaigns.values().forEach(some -> campaign(some, crew));
      }
    }
    var outcomes = new ArrayList<Outcome>(claims.size());
    claims.forEach(claim -> outcomes.add(requireNonNull(claim.outcome)));
    return outcomes;
  }

  private void campaign(List<Claim> claims, Crew crew) {
    Domain domain = vocabulary.domainOf(claims.get(0).mentions.get(0).function());
    var interest = new Interest();
    claims.forEach(claim -> claim.mentions.forEach(interest::add));
    crew.serve(programs(domain), interest);
    new Campaign(programs(domain), scopes(domain), crew, options.plain()).decide(claims);
  }

  private Claim claim(Sym.AllRuns residual, Set<RuntimeFunction> functions, boolean hopeful) {
    Domain domain = vocabulary.domainOf(residual.mentions().get(0).function());
    for (RuntimeFunction function : functions) {
      if (!function.domain().equals(domain.name()) || function.level() != Level.STATE) {
        return settled(
            new Outcome.Undecided(
                "a claim about runs can use the runtime functions of one domain only"));
      }
    }
    Scopes all = scopes(domain);
    // A quantifier inside the formula also mentions members that these modes do not have.
    List<Sym.Call> mentions =
        residual.mentions().stream().anyMatch(all::lacksMember)
            ? stillNeeded(residual, all)
            : residual.mentions();
    if (mentions.isEmpty()) {
      return settled(new Outcome.Open(Syms.withoutTime(residual.formula())));
    }
    var involved = new ArrayList<Scope>(1);
    for (Sym.Call call : mentions) {
      for (Scope scope : all.of(call)) {
        if (scope.problem() != null) {
          return settled(scope.problem());
        } else if (!involved.contains(scope)) {
          involved.add(scope);
        }
      }
    }
    involved.sort(Comparator.comparing(scope -> scope.element().path()));
    Sym formula = residual.formula();
    if (involved.size() > 1) {
      formula =
          Syms.replace(
              formula,
              leaf ->
                  leaf instanceof Sym.Call call && all.of(call).size() > 1
                      ? acrossScopes(call)
                      : leaf);
    }
    if (isOpen(formula)) {
      return settled(new Outcome.Open(formula));
    }
    try {
      return new Claim(NormalForm.of(formula, hopeful), mentions, involved);
    } catch (UnservedException unserved) {
      return settled(new Outcome.Undecided(unserved.reason()));
    }
  }

  private static List<Sym.Call> stillNeeded(Sym.AllRuns residual, Scopes all) {
    var used = new HashSet<>(Syms.find(residual.formula(), Sym.Call.class));
    return residual.mentions().stream()
        .filter(call -> used.contains(call) || !all.lacksMember(call))
        .toList();
  }

  /** Whether something other than a run has yet to give the formula a value. */
  private static boolean isOpen(Sym formula) {
    for (Sym part : Syms.find(formula, Sym.class)) {
      if (part instanceof Sym.Missing missing
          ? missing.cause() == Sym.Missing.Cause.PENDING
          : !(part instanceof Sym.Op || part instanceof Sym.Call || part instanceof Sym.Known)) {
        return true;
      }
    }
    return false;
  }

  /** Members of different scopes have nothing to do with each other. */
  private static Sym acrossScopes(Sym.Call call) {
    Type type = call.function().type();
    if (type == Type.BOOL || type instanceof Type.Numeric) {
      return type == Type.BOOL ? Sym.FALSE : Sym.of(Rational.ZERO);
    }
    return Sym.Missing.absent(call.function().name() + " has no value across scopes", null);
  }

  private static Claim settled(Outcome outcome) {
    var claim = new Claim(FALSE, List.of(), List.of());
    claim.outcome = outcome;
    return claim;
  }

  private DomainPrograms programs(Domain domain) {
    return domains.computeIfAbsent(
        domain.name(), key -> new DomainPrograms(vocabulary.semantics(domain), options.allowC()));
  }

  private Scopes scopes(Domain domain) {
    return scopes.computeIfAbsent(
        domain.name(),
        key -> new Scopes(programs(domain).semantics(), requireNonNull(lastEvaluator)));
  }
}
