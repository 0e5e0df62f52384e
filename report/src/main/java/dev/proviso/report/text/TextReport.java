package dev.proviso.report.text;

import dev.proviso.analyses.RunResult;
import dev.proviso.logic.library.ContractSource;
import dev.proviso.logic.term.Term;
import dev.proviso.report.AnalysisReport;
import dev.proviso.report.ClauseReport;
import dev.proviso.report.Judgement;
import dev.proviso.report.Report;
import dev.proviso.report.Stale;
import dev.proviso.report.Standing;
import dev.proviso.report.Words;
import dev.proviso.report.text.Lines.Ink;
import dev.proviso.verifier.decide.Reasons;
import java.util.List;

/** A report for people: a line for each clause, an account of each failure, and a tally. */
public final class TextReport {
  private static final int FIRST_FEW = 3;
  private static final int STALE_SHOWN = 20;
  private static final int WORD_AT = 3;
  private static final int LABEL_AT = 14;

  private final Report report;
  private final Style style;
  private final Lines lines;
  private final int remarkAt;

  /**
   * How text is written.
   *
   * @param whole every finding with all its values and its run, not just the first few
   */
  public record Style(boolean colour, boolean whole) {}

  private TextReport(Report report, Style style) {
    this.report = report;
    this.style = style;
    this.lines = new Lines(style.colour());
    this.remarkAt =
        LABEL_AT + 2 + Lines.widthOf(report.clauses().stream().map(ClauseReport::label));
  }

  /** With the first few findings of each clause. */
  public static String of(Report report, boolean colour) {
    return of(report, new Style(colour, false));
  }

  public static String of(Report report, Style style) {
    var text = new TextReport(report, style);
    if (report.check().survey() && !style.whole()) {
      new SurveyText(text.lines, report).write();
    } else {
      text.analyses();
      report.clauses().stream().filter(TextReport::needsAccount).forEach(text::account);
    }
    text.closing();
    return text.lines.toString();
  }

  /** The result of {@code eval}. */
  public static String of(Term formula, Judgement judgement, Style style) {
    var lines = new Lines(style.colour());
    lines.add(Ink.of(judgement), judgement.standing().word());
    lines.at(0).wrap(String.join("; ", judgement.remarks())).end();
    if (judgement.standing() == Standing.VIOLATED) {
      var text = new ClauseText(lines, style.whole());
      text.claim(formula, "");
      text.evidence(judgement);
    }
    return lines.toString();
  }

  private void analyses() {
    List<AnalysisReport> analyses = report.analyses();
    String order =
        report.check().survey()
            ? ", each checked on its own"
            : analyses.size() > 1 ? ", in the order in which they must run" : "";
    lines
        .add(Ink.BOLD, report.root())
        .add(": " + Words.count(analyses.size(), "analysis", "analyses") + order)
        .end()
        .end();
    for (int i = 0; i < analyses.size(); i++) {
      AnalysisReport analysis = analyses.get(i);
      lines.add((i + 1) + ". ").add(Ink.BOLD, analysis.name());
      if (!analysis.after().isEmpty()) {
        lines
            .at(0)
            .wrap(
                Ink.FAINT,
                "after "
                    + Reasons.few(
                        analysis.after().stream().map(d -> d.writer().name()).toList(), FIRST_FEW));
      }
      lines.end();
      analysis.step().ifPresent(this::step);
      analysis.clauses().forEach(this::clause);
      for (ContractSource.Trust trust : analysis.trusts()) {
        lines
            .at(WORD_AT)
            .add(Ink.FAINT, "on trust")
            .at(LABEL_AT)
            .wrap(Ink.FAINT, trust.name() + ": " + trust.statement())
            .end();
      }
      if (analysis.clauses().isEmpty()
          && analysis.trusts().isEmpty()
          && analysis.step().isEmpty()) {
        lines.at(WORD_AT).add(Ink.FAINT, "no clauses").end();
      }
    }
  }

  private void step(RunResult.Step step) {
    lines
        .at(WORD_AT)
        .add(Ink.of(step.ending().status()), step.ending().word())
        .at(LABEL_AT)
        .wrap(step.summary())
        .end();
    step.details().forEach(detail -> lines.at(LABEL_AT + 2).wrap(detail).end());
  }

  private void clause(ClauseReport clause) {
    Judgement judgement = clause.judgement();
    lines
        .at(WORD_AT)
        .add(Ink.of(judgement), judgement.standing().word())
        .at(LABEL_AT)
        .add(clause.label());
    String remark =
        judgement.standing() == Standing.VIOLATED
            ? judgement.culprits()
            : String.join("; ", judgement.remarks());
    // A long remark would be a narrow column beside the names, so it goes below them.
    if (!lines.at(remarkAt).fits(remark)) {
      lines.end().at(LABEL_AT + 2);
    }
    lines.wrap(Ink.FAINT, remark).end();
    judgement.accepted().forEach(line -> lines.at(LABEL_AT + 2).wrap(Ink.FAINT, line).end());
  }

  private static boolean needsAccount(ClauseReport clause) {
    return clause.judgement().standing() == Standing.VIOLATED
        || clause.judgement().breakingOutput().isPresent();
  }

  private void account(ClauseReport clause) {
    Judgement judgement = clause.judgement();
    lines
        .end()
        .add(Ink.of(judgement), Words.capitalized(judgement.standing().word()) + ": ")
        .add(Ink.BOLD, clause.title());
    lines.at(0).add(Ink.FAINT, Words.place(clause.clause().location())).end();
    var text = new ClauseText(lines, style.whole());
    text.claim(clause.clause().formula(), clause.clause().ifFalse());
    if (judgement.standing() == Standing.VIOLATED) {
      judgement.reason().ifPresent(reason -> text.labelled("Note", reason));
    }
    text.evidence(judgement);
  }

  private void closing() {
    List<Stale> stale = report.stale();
    int shown = style.whole() ? stale.size() : Math.min(stale.size(), STALE_SHOWN);
    if (shown > 0) {
      lines.end();
    }
    for (Stale entry : stale.subList(0, shown)) {
      lines.add(Words.place(entry.location()) + ": ").add(Ink.YELLOW, entry.describe()).end();
    }
    if (shown < stale.size()) {
      lines.add("and " + (stale.size() - shown) + " more").end();
    }
    lines.end();
    report.destination().ifPresent(destination -> lines.add(destination).end());
    lines
        .add(Ink.of(report.status()), Words.headline(report.status()) + ".")
        .add(" " + report.tally())
        .end();
  }
}
