package dev.proviso.aadl.syntax;

import static dev.proviso.aadl.syntax.TokenReader.each;
import static java.util.Objects.requireNonNull;

import dev.proviso.aadl.grammar.AadlParser;
import dev.proviso.aadl.model.AnnexText;
import dev.proviso.aadl.source.AadlLimits;
import dev.proviso.aadl.source.Diagnostic;
import dev.proviso.aadl.source.Location;
import dev.proviso.aadl.source.Source;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Assembles one package or property set from its declarations, as the parser finishes each. */
final class UnitBuilder {
  private final Source source;
  private final TokenReader tokens;
  private final PropertyReader propertyReader;
  private final MemberReader memberReader;

  private @Nullable Ident name;
  private boolean isPackage;
  private boolean broken;
  private final List<Ident> imports = new ArrayList<>();
  private final List<AadlUnit.Alias> aliases = new ArrayList<>();
  private final List<ClassifierDecl> classifiers = new ArrayList<>();
  private final List<PropertySetEntry> entries = new ArrayList<>();
  private final List<AnnexText> libraries = new ArrayList<>();
  private final List<Diagnostic> faults = new ArrayList<>();
  private final Map<Diagnostic.Severity, Integer> counts = new EnumMap<>(Diagnostic.Severity.class);

  // Of the classifier that is being parsed.
  private final List<MemberDecl> members = new ArrayList<>();
  private final List<AssociationDecl> properties = new ArrayList<>();
  private final List<AnnexText> subclauses = new ArrayList<>();
  private @Nullable ClassifierUse inverseOf;

  UnitBuilder(Source source, WordLexer lexer) {
    this.source = source;
    tokens = new TokenReader(source.name(), lexer, this::note);
    propertyReader = new PropertyReader(tokens);
    memberReader = new MemberReader(tokens, propertyReader);
  }

  void syntaxError(Token token, String message) {
    broken = true;
    tokens.error(tokens.at(token), message);
  }

  /** Keeps the first errors and the first warnings. */
  private void note(Diagnostic fault) {
    if (counts.merge(fault.severity(), 1, Integer::sum) <= AadlLimits.ERRORS) {
      faults.add(fault);
    }
  }

  List<Diagnostic> faults() {
    return faults;
  }

  /** Null if the text broke before the unit had a name. */
  @Nullable AadlUnit unit() {
    return name == null
        ? null
        : new AadlUnit(
            name, isPackage, source, imports, aliases, classifiers, entries, libraries, faults);
  }

  /** Takes in a finished rule. Returns whether its parse tree is no longer needed. */
  boolean take(ParserRuleContext rule) {
    ParserRuleContext parent = rule.getParent();
    boolean inSection = parent instanceof AadlParser.SectionContext;
    if (!(inSection
        || parent instanceof AadlParser.PackageSectionContext
        || parent instanceof AadlParser.AadlPackageContext
        || parent instanceof AadlParser.PropertySetContext)) {
      return false;
    }
    // After a syntax error the trees have holes.
    if (!broken && inSection) {
      takeSectionPart(rule);
    } else if (!broken) {
      takeUnitPart(rule);
    }
    return true;
  }

  private void takeSectionPart(ParserRuleContext rule) {
    if (rule instanceof AadlParser.AssociationContext c) {
      properties.add(propertyReader.association(c));
    } else if (rule instanceof AadlParser.AnnexContext c) {
      addContract(c, subclauses);
    } else if (rule instanceof AadlParser.UseContext c) {
      inverseOf = memberReader.use(c);
    } else {
      memberReader.read(rule, members);
    }
  }

  private void takeUnitPart(ParserRuleContext rule) {
    if (rule instanceof AadlParser.ClassifierContext c) {
      classifiers.add(classifier(c));
    } else if (rule instanceof AadlParser.DeclarationContext c) {
      entries.add(propertyReader.entry(c));
    } else if (rule instanceof AadlParser.WithClauseContext c) {
      imports.addAll(each(c.name(), tokens::ident));
    } else if (rule instanceof AadlParser.AliasContext c) {
      aliases.add(alias(c));
    } else if (rule instanceof AadlParser.AnnexContext c) {
      addContract(c, libraries);
    } else if (rule instanceof AadlParser.NameContext c) {
      if (name == null) {
        name = tokens.ident(c);
        isPackage = c.getParent() instanceof AadlParser.AadlPackageContext;
      } else {
        checkEnd(name, tokens.ident(c));
      }
    }
  }

  private ClassifierDecl classifier(AadlParser.ClassifierContext c) {
    List<Ident> names = each(c.name(), tokens::ident);
    Ident declared = names.get(0);
    checkEnd(declared, names.get(names.size() - 1));
    boolean isImplementation = c.IMPLEMENTATION() != null;
    if (isImplementation != declared.text().contains(".")) {
      tokens.error(
          declared.at(),
          isImplementation
              ? "the name of an implementation has the form Type.name, unlike " + declared
              : declared + " names an implementation; is the word 'implementation' missing?");
    }
    var classifier =
        new ClassifierDecl(
            declared.unqualified(),
            c.category() == null ? null : MemberReader.category(c.category()),
            isImplementation,
            c.getParent().start.getType() == AadlParser.PRIVATE,
            c.base == null ? null : names.get(1),
            memberReader.bindings(c.bindings()),
            inverseOf,
            List.copyOf(members),
            List.copyOf(properties),
            List.copyOf(subclauses));
    members.clear();
    properties.clear();
    subclauses.clear();
    inverseOf = null;
    return classifier;
  }

  private void checkEnd(Ident opened, Ident closed) {
    if (!opened.key().equals(closed.key())) {
      tokens.warn(closed.at(), "'end " + closed + "' closes " + opened);
    }
  }

  private AadlUnit.Alias alias(AadlParser.AliasContext c) {
    Ident target = tokens.ident(c.name());
    var renamed = c.PACKAGE() != null ? AadlUnit.Renamed.PACKAGE : AadlUnit.Renamed.CLASSIFIER;
    return new AadlUnit.Alias(
        c.ID() == null ? target.unqualified() : tokens.ident(c.ID()),
        c.ALL() != null ? AadlUnit.Renamed.ALL : renamed,
        target);
  }

  private void addContract(AadlParser.AnnexContext c, List<AnnexText> contracts) {
    if (c.ANNEX_TEXT() != null && tokens.ident(c.ID()).key().equals("contract")) {
      String text = c.ANNEX_TEXT().getText();
      Location open = tokens.at(c.ANNEX_TEXT().getSymbol());
      contracts.add(
          new AnnexText(
              requireNonNull(name).text(),
              text.substring(3, text.length() - 3),
              new Location(open.file(), open.line(), open.column() + 3)));
    }
  }
}
