package dev.proviso.logic.syntax;

import dev.proviso.aadl.model.AnnexText;
import java.util.ArrayList;
import java.util.List;

/** What an {@code annex contract} holds: ACTIVE's contracts, and {@code use} of others. */
public record Annex(List<Entry> contracts, List<Syntax.Name> uses) {
  private static final List<String> SECTIONS =
      List.of("name", "input", "output", "assumes", "guarantees", "use");

  /** One contract. Its inputs and outputs read {@code sort} or {@code sort.Property}. */
  public record Entry(
      Syntax.Name name,
      List<Span> inputs,
      List<Span> outputs,
      List<Syntax> assumptions,
      List<Syntax> guarantees) {}

  public static Annex parse(AnnexText text) {
    var tokens = new Tokens(FormulaText.at(text.text(), text.start()), true);
    var annex = new Annex(new ArrayList<>(), new ArrayList<>());
    // The SEI's annex has the same name and another language, whose subclauses start so.
    if (tokens.accept("verify")) {
      return annex;
    }
    while (tokens.peek().kind() != Token.Kind.END) {
      if (tokens.accept("use")) {
        do {
          annex.uses.add(tokens.name("a contract, as Package::Name"));
        } while (tokens.accept(","));
      } else if (tokens.accept("name")) {
        annex.contracts.add(entry(tokens));
      } else if (!tokens.accept(";")) {
        throw tokens.expected(annex.contracts.isEmpty() ? "name or use" : "one of " + SECTIONS);
      }
    }
    return annex;
  }

  private static Entry entry(Tokens tokens) {
    var entry =
        new Entry(
            tokens.name("the contract's name"),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>());
    var formulas = new FormulaParser(tokens, SECTIONS);
    while (true) {
      if (tokens.accept("input")) {
        data(tokens, entry.inputs());
      } else if (tokens.accept("output")) {
        data(tokens, entry.outputs());
      } else if (tokens.accept("assumes")) {
        entry.assumptions().add(clause(tokens, formulas));
      } else if (tokens.accept("guarantees")) {
        entry.guarantees().add(clause(tokens, formulas));
      } else if (!tokens.accept(";")) {
        return entry;
      }
    }
  }

  /** ACTIVE allows a guard and a colon with no quantifier before them. */
  private static Syntax clause(Tokens tokens, FormulaParser formulas) {
    Span start = tokens.peek().span();
    if (!tokens.accept("|")) {
      tokens.accept(":");
      return formulas.formula();
    }
    Syntax guard = formulas.formula();
    tokens.expect(":");
    Syntax body = formulas.formula();
    return new Syntax.Operation(tokens.since(start), Operator.IMPLIES, List.of(guard, body));
  }

  private static void data(Tokens tokens, List<Span> into) {
    if (tokens.peek().isAny(SECTIONS) || tokens.peek().kind() == Token.Kind.END) {
      return;
    }
    do {
      Span start = tokens.name("a sort").span();
      if (tokens.accept(".")) {
        tokens.name("a property");
      }
      into.add(tokens.since(start));
    } while (tokens.accept(","));
  }
}
