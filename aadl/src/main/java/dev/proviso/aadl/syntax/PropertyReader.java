package dev.proviso.aadl.syntax;

import static dev.proviso.aadl.syntax.TokenReader.each;

import dev.proviso.aadl.grammar.AadlParser;
import dev.proviso.aadl.model.PropertyType;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Names;
import dev.proviso.aadl.syntax.PropertyExpr.Connective;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;
import org.sosy_lab.common.rationals.Rational;

/** Turns the parse trees of the property language into syntax. */
final class PropertyReader {
  private final TokenReader tokens;

  PropertyReader(TokenReader tokens) {
    this.tokens = tokens;
  }

  List<AssociationDecl> block(AadlParser.@Nullable BlockContext block) {
    return block == null ? List.of() : each(block.association(), this::association);
  }

  AssociationDecl association(AadlParser.AssociationContext c) {
    List<AssociationDecl.ModalValue> values = new ArrayList<>(1);
    for (var value : c.modalValue()) {
      var modes = value.inModes() == null ? c.inModes() : value.inModes();
      values.add(
          new AssociationDecl.ModalValue(
              expression(value.expression()),
              modes == null ? List.of() : each(modes.modeName(), m -> tokens.ident(m.ID(0)))));
    }
    return new AssociationDecl(
        tokens.ident(c.name()),
        c.APPEND() != null,
        c.CONSTANT() != null,
        List.copyOf(values),
        each(c.target(), tokens::path),
        c.inBinding() == null ? List.of() : each(c.inBinding().name(), tokens::ident));
  }

  PropertyExpr numeral(TerminalNode number, @Nullable TerminalNode unit) {
    return new PropertyExpr.Numeral(
        tokens.number(number),
        number.getText().contains("."),
        unit == null ? null : tokens.ident(unit),
        tokens.at(number.getSymbol()));
  }

  PropertyExpr named(AadlParser.NameContext name) {
    Ident ident = tokens.ident(name);
    return new PropertyExpr.Named(ident, ident.at());
  }

  private PropertyExpr expression(AadlParser.ExpressionContext c) {
    if (c.getChildCount() == 1) {
      return term(c.term(0));
    }
    Location at = tokens.at(c);
    if (c.DOTS() != null) {
      return new PropertyExpr.Interval(term(c.term(0)), term(c.term(1)), at);
    }
    List<PropertyExpr> alternatives = new ArrayList<>();
    List<PropertyExpr> conjuncts = new ArrayList<>();
    for (ParseTree child : c.children) {
      if (child instanceof AadlParser.TermContext term) {
        conjuncts.add(term(term));
      } else if (((TerminalNode) child).getSymbol().getType() == AadlParser.OR) {
        alternatives.add(new PropertyExpr.Logical(Connective.AND, conjuncts, at));
        conjuncts = new ArrayList<>();
      }
    }
    alternatives.add(new PropertyExpr.Logical(Connective.AND, conjuncts, at));
    return new PropertyExpr.Logical(Connective.OR, alternatives, at);
  }

  private PropertyExpr term(AadlParser.TermContext c) {
    return switch (c.start.getType()) {
      case AadlParser.NUMBER -> numeral(c.NUMBER(), c.ID());
      case AadlParser.ID -> named(c.name());
      case AadlParser.STRING ->
          new PropertyExpr.Quoted(TokenReader.string(c.STRING()), tokens.at(c));
      case AadlParser.TRUE, AadlParser.FALSE ->
          new PropertyExpr.Truth(c.TRUE() != null, tokens.at(c));
      case AadlParser.NOT ->
          new PropertyExpr.Logical(Connective.NOT, List.of(term(c.term())), tokens.at(c));
      case AadlParser.REFERENCE ->
          new PropertyExpr.Reference(tokens.path(c.target()), tokens.at(c));
      case AadlParser.CLASSIFIER ->
          new PropertyExpr.ClassifierName(tokens.ident(c.name()), tokens.at(c));
      case AadlParser.COMPUTE -> new PropertyExpr.Computed(tokens.ident(c.name()), tokens.at(c));
      default -> punctuated(c);
    };
  }

  private PropertyExpr punctuated(AadlParser.TermContext c) {
    return switch (c.start.getText()) {
      case "+" -> term(c.term());
      case "-" -> new PropertyExpr.Negated(term(c.term()), tokens.at(c));
      default ->
          c.OPEN() != null && c.fieldValue(0) == null
              ? new PropertyExpr.Listed(each(c.expression(), this::expression), tokens.at(c))
              : new PropertyExpr.Bracketed(each(c.fieldValue(), this::fieldValue), tokens.at(c));
    };
  }

  private PropertyExpr.FieldValue fieldValue(AadlParser.FieldValueContext c) {
    return new PropertyExpr.FieldValue(tokens.ident(c.ID()), expression(c.expression()));
  }

  PropertySetEntry entry(AadlParser.DeclarationContext c) {
    var kind = c.TYPE() != null ? PropertySetEntry.Kind.TYPE : PropertySetEntry.Kind.PROPERTY;
    return new PropertySetEntry(
        tokens.ident(c.ID()),
        c.CONSTANT() != null ? PropertySetEntry.Kind.CONSTANT : kind,
        type(c.type()),
        c.expression() == null ? null : expression(c.expression()),
        c.INHERIT() != null,
        owners(c.owners()));
  }

  private PropertyTypeExpr type(AadlParser.TypeContext c) {
    return switch (c.start.getType()) {
      case AadlParser.AADLBOOLEAN -> new PropertyTypeExpr.Plain(new PropertyType.BooleanType());
      case AadlParser.AADLSTRING -> new PropertyTypeExpr.Plain(new PropertyType.StringType());
      case AadlParser.CLASSIFIER -> new PropertyTypeExpr.Plain(new PropertyType.ClassifierType());
      case AadlParser.REFERENCE ->
          new PropertyTypeExpr.Plain(new PropertyType.ReferenceType(owners(c.owners())));
      case AadlParser.ENUMERATION ->
          new PropertyTypeExpr.Plain(
              new PropertyType.EnumType(each(c.ID(), TerminalNode::getText)));
      case AadlParser.AADLINTEGER, AadlParser.AADLREAL ->
          new PropertyTypeExpr.Numeric(
              c.AADLINTEGER() != null,
              c.DOTS() == null
                  ? null
                  : new PropertyExpr.Interval(term(c.term(0)), term(c.term(1)), tokens.at(c)),
              c.UNITS() == null ? null : nameOrUnits(c));
      case AadlParser.RANGE -> new PropertyTypeExpr.RangeOf(type(c.type()));
      case AadlParser.LIST -> new PropertyTypeExpr.ListOf(type(c.type()));
      case AadlParser.RECORD -> new PropertyTypeExpr.RecordOf(each(c.field(), this::field));
      default -> nameOrUnits(c);
    };
  }

  private PropertyTypeExpr.Field field(AadlParser.FieldContext c) {
    return new PropertyTypeExpr.Field(tokens.ident(c.ID()), type(c.type()));
  }

  private PropertyTypeExpr nameOrUnits(AadlParser.TypeContext c) {
    return c.name() != null
        ? new PropertyTypeExpr.Named(tokens.ident(c.name()))
        : new PropertyTypeExpr.UnitList(each(c.unitList().unitLiteral(), this::unit));
  }

  private PropertyTypeExpr.UnitLiteral unit(AadlParser.UnitLiteralContext c) {
    Ident name = tokens.ident(c.ID(0));
    return c.NUMBER() == null
        ? new PropertyTypeExpr.UnitLiteral(name, null, Rational.ONE)
        : new PropertyTypeExpr.UnitLiteral(name, tokens.ident(c.ID(1)), tokens.number(c.NUMBER()));
  }

  private static List<String> owners(AadlParser.@Nullable OwnersContext c) {
    return c == null ? List.of() : each(c.owner(), PropertyReader::words);
  }

  private static String words(AadlParser.OwnerContext owner) {
    String spaced = String.join(" ", each(owner.children, ParseTree::getText));
    return Names.key(spaced.replace(" :: ", "::").replace(" . ", "."));
  }
}
