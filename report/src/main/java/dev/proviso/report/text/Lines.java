package dev.proviso.report.text;

import dev.proviso.report.Judgement;
import dev.proviso.report.Printable;
import dev.proviso.verifier.Status;
import java.util.stream.Stream;

/**
 * Text for a terminal, built line by line. No piece can start a line of its own, or set a colour.
 */
public final class Lines {
  /** The colours of a terminal. */
  public enum Ink {
    PLAIN(""),
    BOLD("1"),
    FAINT("2"),
    RED("1;31"),
    GREEN("32"),
    YELLOW("1;33"),
    CYAN("36");

    private final String code;

    Ink(String code) {
      this.code = code;
    }

    public static Ink of(Judgement judgement) {
      return judgement.isWeakPass() ? CYAN : of(judgement.status());
    }

    public static Ink of(Status status) {
      return switch (status) {
        case FAILED -> RED;
        case UNDECIDED -> YELLOW;
        case PASSED -> GREEN;
      };
    }
  }

  private static final int WIDTH = 100;
  private static final int NARROWEST_COLUMN = 40;

  private final StringBuilder text = new StringBuilder();
  private final boolean colour;
  private int column;
  private int blanks;

  public Lines(boolean colour) {
    this.colour = colour;
  }

  public Lines add(String piece) {
    return add(Ink.PLAIN, piece);
  }

  public Lines add(Ink ink, String piece) {
    if (!piece.isEmpty()) {
      String safe = Printable.line(piece);
      boolean inked = colour && ink != Ink.PLAIN;
      text.append(" ".repeat(blanks))
          .append(inked ? "\u001b[" + ink.code + "m" + safe + "\u001b[0m" : safe);
      column += blanks + safe.length();
      blanks = 0;
    }
    return this;
  }

  /** Moves on to this column, or leaves a gap if the line is already past it. */
  public Lines at(int wanted) {
    blanks = Math.max(wanted - column, column == 0 ? 0 : 2);
    return this;
  }

  /** Adds prose, whose further lines start under its first word. */
  public Lines wrap(Ink ink, String prose) {
    int indent = column + blanks;
    int width = Math.max(WIDTH - indent, NARROWEST_COLUMN);
    String rest = Printable.line(prose).strip();
    int from = 0;
    while (rest.length() - from > width) {
      int cut = rest.lastIndexOf(' ', from + width);
      cut = cut > from ? cut : rest.indexOf(' ', from + width);
      if (cut < 0) {
        break;
      }
      add(ink, rest.substring(from, cut)).end().at(indent);
      from = cut + 1;
    }
    return add(ink, rest.substring(from));
  }

  public Lines wrap(String prose) {
    return wrap(Ink.PLAIN, prose);
  }

  /** Whether the piece would end within the usual width. */
  public boolean fits(String piece) {
    return piece.isEmpty() || column + blanks + piece.length() <= WIDTH;
  }

  public Lines end() {
    text.append('\n');
    column = 0;
    blanks = 0;
    return this;
  }

  /** The width of a column that holds these, unless some are too long to align. */
  public static int widthOf(Stream<String> cells) {
    return cells.mapToInt(String::length).filter(length -> length <= WIDTH / 2).max().orElse(0);
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
