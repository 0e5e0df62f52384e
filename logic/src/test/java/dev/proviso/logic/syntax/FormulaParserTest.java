package dev.proviso.logic.syntax;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.proviso.aadl.model.AnnexText;
import dev.proviso.aadl.source.BadInputException;
import dev.proviso.aadl.source.Location;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormulaParserTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "  ->>  ",
      quoteCharacter = '`',
      textBlock =
          """
          a <=> b => c -> d || e && f  ->>  (<=> a (=> b (=> c (|| d (&& e f)))))
          a && b U c W d  ->>  (&& a (U b (W c d)))
          G a U !b = c  ->>  (U (G a) (! (= b c)))
          G F !a && b  ->>  (&& (G (F (! a))) b)
          a - b - c * -d % e  ->>  (- (- a b) (% (* c (- d)) e))
          a && forall x: s | g : b || c  ->>  (&& a (FORALL x g (|| b c)))
          forall x, y: s, z in l : b  ->>  (FORALL x y z b)
          min(x: s : x.P) < min(a, b)  ->>  (< (MIN x x.P) min[a, b])
          count(x: s) > 0.5  ->>  (> (COUNT x) 1/2)
          x.F(1).Set::P[0]  ->>  F[x, 1].Set::P#0
          p <= 5 W  ->>  (<= p 5W)
          p <= 5 W q  ->>  (W (<= p 5) q)
          p <= 5 W W q  ->>  (W (<= p 5W) q)
          1_000ms = 1e3 ms  ->>  (= 1000ms 1000ms)
          3 in l  ->>  (in 3 l)
          NOT a AND b or g  ->>  (|| (&& (! a) b) g)
          if a then 1 else 2 + 3  ->>  (if a 1 (+ 2 3))
          'it''s' + "b"  ->>  error
          """)
  void groupsAsTheTableOfOperatorsSays(String formula, String tree) {
    if (tree.equals("error")) {
      assertThatThrownBy(() -> parse(formula)).isInstanceOf(BadInputException.class);
    } else {
      assertThat(show(parse(formula))).isEqualTo(tree);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "  ->>  ",
      quoteCharacter = '`',
      textBlock =
          """
          a == b  ->>  formula:1:3: error: expected an operator or the end of the formula, not '=='; write =
          a < b < c  ->>  formula:1:7: error: comparisons do not chain
          forall t: thread t.P  ->>  formula:1:18: error: expected ':', not 't'
          (a  ->>  formula:1:3: error: expected ')', but the text ends
          a ≤ b  ->>  unexpected character ≤; write <=
          "open  ->>  formula:1:1: error: this string has no closing quote
          forall F: real : true  ->>  F is a temporal operator
          1e99999 > 0  ->>  too large
          """)
  void aMistakeIsLocatedAndNamed(String formula, String message) {
    assertThatThrownBy(() -> parse(formula)).hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"(", "!", "-", "G ", "a => ", "a U ", "1 + ", "f(", "[", "forall x: s : ", "a."})
  void deepNestingIsRefusedInsteadOfOverflowingTheStack(String opener) {
    assertThatThrownBy(() -> parse(opener.repeat(20_000) + "a"))
        .hasMessageContaining("nested too deeply");
  }

  @Test
  void aLongConjunctionIsNotDeep() {
    assertThat(((Syntax.Operation) parse("a && ".repeat(5000) + "a")).operands()).hasSize(5001);
  }

  @Test
  void randomTextParsesOrGetsALocatedError() {
    String[] words =
        "forall exists sum count min if then else in G F U W ( ) [ ] , . : | && || ! = < + - * 1 0.5 1e ms x t::p \" ' \\ \n é"
            .split(" ", -1);
    var random = new Random(11);
    int parsed = 0;
    for (int i = 0; i < 30_000; i++) {
      String text =
          random
              .ints(1 + random.nextInt(9), 0, words.length)
              .mapToObj(k -> words[k] + (random.nextInt(5) > 0 ? " " : ""))
              .collect(joining());
      try {
        assertThat(parse(text).span().text()).isNotEmpty();
        parsed++;
      } catch (BadInputException refused) {
        assertThat(refused.diagnostics().get(0).location()).as(text).isNotNull();
      }
    }
    assertThat(parsed).isGreaterThan(300);
  }

  @Test
  void anAnnexHoldsContractsAndUses() {
    String text =
        """
        name First -- a comment
        input thread, thread.Period output system.Safe
        assumes forall t: thread : t.Count > 1
        guarantees | a : b
        name Second assumes : x > 1 guarantees y
        use Library::Third, Fourth
        """;
    Annex annex = Annex.parse(new AnnexText("P", text, new Location("m.aadl", 10, 5)));
    Annex.Entry first = annex.contracts().get(0);
    assertThat(first.inputs()).extracting(Span::text).containsExactly("thread", "thread.Period");
    assertThat(first.assumptions().get(0).span().location())
        .isEqualTo(new Location("m.aadl", 12, 9));
    assertThat(show(first.guarantees().get(0))).isEqualTo("(=> a b)");
    assertThat(show(annex.contracts().get(1).assumptions().get(0))).isEqualTo("(> x 1)");
    assertThat(annex.uses())
        .extracting(Syntax.Name::name)
        .containsExactly("Library::Third", "Fourth");
  }

  @Test
  void theAnnexOfTheSameNameFromTheSeiSelectsNothing() {
    Annex annex = Annex.parse(new AnnexText("P", "verify Plans::All;", new Location("m", 1, 1)));
    assertThat(annex).isEqualTo(new Annex(List.of(), List.of()));
  }

  private static Syntax parse(String formula) {
    return FormulaParser.parse(FormulaText.of(formula));
  }

  private static String show(Syntax syntax) {
    if (syntax instanceof Syntax.Operation o) {
      return "("
          + o.operator().symbol()
          + " "
          + o.operands().stream().map(FormulaParserTest::show).collect(joining(" "))
          + ")";
    } else if (syntax instanceof Syntax.Quantified q) {
      Stream<Syntax> parts =
          Stream.concat(
              q.variables().stream().map(Syntax.Declaration::name),
              Stream.concat(q.guard().stream(), q.body().stream()));
      return "("
          + q.quantifier()
          + " "
          + parts.map(FormulaParserTest::show).collect(joining(" "))
          + ")";
    } else if (syntax instanceof Syntax.Call call) {
      return call.function().name()
          + call.arguments().stream().map(FormulaParserTest::show).toList();
    } else if (syntax instanceof Syntax.Member member) {
      return show(member.target()) + "." + member.name().name();
    } else if (syntax instanceof Syntax.Index index) {
      return show(index.list()) + "#" + show(index.index());
    } else if (syntax instanceof Syntax.Numeral number) {
      return number.value() + number.unit().map(Syntax.Name::name).orElse("");
    }
    return syntax.span().text();
  }
}
