package dev.proviso.report.text;

import dev.proviso.logic.term.Term;
import dev.proviso.report.ClauseReport;
import dev.proviso.report.Finding;
import dev.proviso.report.Judgement;
import dev.proviso.report.Paraphrase;
import dev.proviso.report.Words;
import dev.proviso.report.text.Lines.Ink;
import java.util.List;

/** The account of one clause: what it says, what is at stake, and each way in which it is false. */
public final class ClauseText {
  private static final int FIRST_FEW = 3;
  private static final int LABEL_WIDTH = 12;

  private final Lines lines;
  private final boolean whole;
  private final FindingText findings;

  /**
   * Unless {@code whole}, only the first few findings are shown, and of those with a run only one
   * in full.
   */
  ClauseText(Lines lines, boolean whole) {
    this.lines = lines;
    this.whole = whole;
    this.findings = new FindingText(lines, 2, whole);
  }

  /** Without colour, for another format to embed. It names every finding. */
  public static String of(ClauseReport clause) {
    var lines = new Lines(false);
    var text = new ClauseText(lines, false);
    text.claim(clause.clause().formula(), clause.clause().ifFalse());
    clause.judgement().remarks().forEach(remark -> text.labelled("Note", remark));
    text.evidence(clause.judgement());
    List<Finding> all = clause.judgement().findings();
    for (Finding finding :
        all.subList((int) Math.min(FIRST_FEW, clause.judgement().newFindings()), all.size())) {
      lines
          .at(2)
          .add(
              finding.heading()
                  + finding.excuse().map(excuse -> " (" + excuse.describe() + ")").orElse(""));
      lines
          .at(0)
          .add(finding.element().map(element -> Words.place(element.location())).orElse(""))
          .end();
    }
    return lines.toString();
  }

  void claim(Term formula, String ifFalse) {
    formula(formula);
    Paraphrase.of(formula).ifPresent(words -> labelled("In words", words));
    if (!ifFalse.isEmpty()) {
      labelled("If false", ifFalse);
    }
  }

  /** A formula that needs two lines is broken before its body. */
  private void formula(Term formula) {
    String text = formula.span().text();
    lines.at(2).add(Ink.FAINT, "Formula").at(LABEL_WIDTH);
    if (!lines.fits(text) && formula instanceof Term.Quantified quantified) {
      int colon = text.lastIndexOf(':', text.lastIndexOf(quantified.body().span().text())) + 1;
      if (colon > 0) {
        lines.wrap(text.substring(0, colon)).end().at(LABEL_WIDTH + 2);
        text = text.substring(colon);
      }
    }
    lines.wrap(text).end();
  }

  void labelled(String label, String prose) {
    lines.at(2).add(Ink.FAINT, label).at(LABEL_WIDTH).wrap(prose).end();
  }

  /** The new findings, or the output that would break a deferred clause. */
  void evidence(Judgement judgement) {
    judgement
        .breakingOutput()
        .ifPresent(
            output -> {
              lines.end();
              findings.write(Words.breakingOutput(output), output);
            });
    long fresh = judgement.newFindings();
    int shown = (int) (whole ? fresh : Math.min(fresh, FIRST_FEW));
    for (int i = 0; i < shown; i++) {
      Finding finding = judgement.findings().get(i);
      if (!whole && i > 0 && finding.run().isPresent()) {
        if (i == 1) {
          lines.end();
        }
        findings.heading(finding.heading().replaceFirst("False", "Also false"), finding);
      } else if (!finding.isBare()) {
        lines.end();
        findings.write(finding.heading(), finding);
      }
    }
    if (shown < fresh) {
      lines
          .end()
          .at(2)
          .add("And " + (judgement.isComplete() ? "" : "at least ") + (fresh - shown) + " more.")
          .end();
    } else if (fresh > 0 && !judgement.isComplete()) {
      lines
          .end()
          .at(2)
          .add("There may be more" + (whole ? "." : "; --all-witnesses looks for them all."))
          .end();
    }
  }
}
