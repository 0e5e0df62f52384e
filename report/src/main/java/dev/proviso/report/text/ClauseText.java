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

  /** Unless {@code whole}, only the first few findings are shown, and only one run. */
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
    labelled("Formula", formula.span().text());
    Paraphrase.of(formula).ifPresent(words -> labelled("In words", words));
    if (!ifFalse.isEmpty()) {
      labelled("If false", ifFalse);
    }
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
              findings.write(Words.breakingOutput(output), output, true);
            });
    long fresh = judgement.newFindings();
    int shown = (int) (whole ? fresh : Math.min(fresh, FIRST_FEW));
    for (int i = 0; i < shown; i++) {
      Finding finding = judgement.findings().get(i);
      if (!finding.isBare()) {
        lines.end();
        findings.write(finding.heading(), finding, whole || i == 0);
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
