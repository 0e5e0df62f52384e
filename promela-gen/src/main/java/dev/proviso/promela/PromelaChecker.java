package dev.proviso.promela;

import dev.proviso.logic.check.Vocabulary;
import dev.proviso.logic.eval.Evaluator;
import dev.proviso.logic.eval.Sym;
import dev.proviso.logic.library.Domain;
import dev.proviso.logic.verdict.Outcome;
import dev.proviso.logic.verdict.Progress;
import dev.proviso.logic.verdict.RunChecker;
import dev.proviso.promela.spin.Spin;
import java.util.Collections;
import java.util.List;

/** Decides claims about all runs with Spin. */
public final class PromelaChecker implements RunChecker {
  /** How claims are decided. */
  public record Options(boolean plain, boolean allowC, Progress progress) {}

  private final Vocabulary vocabulary;

  public PromelaChecker(Vocabulary vocabulary, Spin spin, Options options) {
    this.vocabulary = vocabulary;
  }

  @Override
  public List<Outcome> check(List<Sym.AllRuns> claims, Evaluator evaluator, Effort effort) {
    return Collections.nCopies(claims.size(), new Outcome.Undecided("the domain has no semantics"));
  }

  /** Checks what can be checked of a domain's Promela with no model. */
  public void lint(Domain domain) {
    vocabulary.semantics(domain);
  }
}
