package dev.proviso.aadl.syntax;

import static dev.proviso.aadl.syntax.TokenReader.each;

import dev.proviso.aadl.grammar.AadlParser;
import dev.proviso.aadl.model.Category;
import dev.proviso.aadl.model.Connection;
import dev.proviso.aadl.model.Feature;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;

/** Turns the parse trees of a classifier's members into syntax. */
final class MemberReader {
  private final TokenReader tokens;
  private final PropertyReader properties;

  MemberReader(TokenReader tokens, PropertyReader properties) {
    this.tokens = tokens;
    this.properties = properties;
  }

  /** Adds the members that this part of a section declares, if any. */
  void read(ParserRuleContext part, List<MemberDecl> members) {
    if (part instanceof AadlParser.SubcomponentContext c) {
      members.add(subcomponent(c));
    } else if (part instanceof AadlParser.ConnectionContext c) {
      members.add(connection(c));
    } else if (part instanceof AadlParser.FeatureContext c) {
      members.add(feature(c));
    } else if (part instanceof AadlParser.FlowContext c) {
      members.add(flow(c));
    } else if (part instanceof AadlParser.PrototypeContext c) {
      var constraint = actual(c.category(), c.featureKind(), plainUse(c.name()));
      members.add(
          new MemberDecl.PrototypeDecl(tokens.ident(c.ID()), c.refined() != null, constraint));
    } else if (part instanceof AadlParser.ModeDeclarationContext c) {
      boolean required = c.getParent().start.getType() == AadlParser.REQUIRES;
      members.add(new MemberDecl.ModeDecl(tokens.ident(c.ID()), c.INITIAL() != null, required));
    } else if (part instanceof AadlParser.TransitionContext c) {
      Ident name = c.label == null ? unnamed(c.start) : tokens.ident(c.ID(0));
      members.add(new MemberDecl.TransitionDecl(name, each(c.path(), tokens::path)));
    } else if (part instanceof AadlParser.ProxyContext c) {
      members.add(uninstantiated(c.ID()));
    } else if (part instanceof AadlParser.CallSequenceContext c) {
      if (c.ID() != null) {
        members.add(uninstantiated(c.ID()));
      }
      members.addAll(each(c.call(), call -> uninstantiated(call.ID(0))));
    }
  }

  private MemberDecl uninstantiated(TerminalNode name) {
    return new MemberDecl.UninstantiatedDecl(tokens.ident(name));
  }

  /** A name that no text can refer to. */
  private Ident unnamed(Token start) {
    return Ident.of("#" + start.getTokenIndex(), tokens.at(start));
  }

  static Category category(AadlParser.CategoryContext c) {
    boolean twoWords = c.getChildCount() == 2;
    return switch (c.start.getType()) {
      case AadlParser.THREAD -> twoWords ? Category.THREAD_GROUP : Category.THREAD;
      case AadlParser.SUBPROGRAM -> twoWords ? Category.SUBPROGRAM_GROUP : Category.SUBPROGRAM;
      case AadlParser.VIRTUAL ->
          c.BUS() != null ? Category.VIRTUAL_BUS : Category.VIRTUAL_PROCESSOR;
      default -> Category.valueOf(AadlParser.VOCABULARY.getSymbolicName(c.start.getType()));
    };
  }

  private MemberDecl subcomponent(AadlParser.SubcomponentContext c) {
    var elements = c.elementClassifiers();
    return new MemberDecl.SubcomponentDecl(
        tokens.ident(c.ID()),
        c.refined() != null,
        category(c.category()),
        c.use() == null ? null : use(c.use()),
        each(c.dimension(), this::dimension),
        elements == null ? List.of() : each(elements.use(), this::use),
        properties.block(c.block()),
        inModes(c.inModes()));
  }

  private MemberDecl feature(AadlParser.FeatureContext c) {
    return new MemberDecl.FeatureDecl(
        tokens.ident(c.ID()),
        c.refined() != null,
        featureKind(c.featureKind()),
        plainUse(c.name()),
        each(c.dimension(), this::dimension),
        properties.block(c.block()));
  }

  private static MemberDecl.FeatureKind featureKind(AadlParser.FeatureKindContext c) {
    boolean in = c.IN() != null || c.REQUIRES() != null;
    boolean out = c.OUT() != null || c.PROVIDES() != null;
    var oneWay = in ? Feature.Direction.IN : Feature.Direction.OUT;
    return new MemberDecl.FeatureKind(
        kind(c), in == out ? Feature.Direction.IN_OUT : oneWay, c.INVERSE() != null);
  }

  private static Feature.Kind kind(AadlParser.FeatureKindContext c) {
    var accessed = c.accessed();
    if (accessed != null) {
      return switch (accessed.stop.getType()) {
        case AadlParser.BUS -> Feature.Kind.BUS_ACCESS;
        case AadlParser.DATA -> Feature.Kind.DATA_ACCESS;
        case AadlParser.GROUP -> Feature.Kind.SUBPROGRAM_GROUP_ACCESS;
        default -> Feature.Kind.SUBPROGRAM_ACCESS;
      };
    }
    if (c.EVENT() != null) {
      return c.DATA() != null ? Feature.Kind.EVENT_DATA_PORT : Feature.Kind.EVENT_PORT;
    }
    return switch (c.stop.getType()) {
      case AadlParser.PORT -> Feature.Kind.DATA_PORT;
      case AadlParser.PARAMETER -> Feature.Kind.PARAMETER;
      case AadlParser.GROUP, AadlParser.OF -> Feature.Kind.FEATURE_GROUP;
      default -> Feature.Kind.ABSTRACT_FEATURE;
    };
  }

  private MemberDecl connection(AadlParser.ConnectionContext c) {
    if (c.ID() == null) {
      tokens.warn(tokens.at(c), "this connection has no name, which AADL requires");
    }
    Connection.Kind kind =
        switch (c.connectionKind().stop.getType()) {
          case AadlParser.PORT -> Connection.Kind.PORT;
          case AadlParser.PARAMETER -> Connection.Kind.PARAMETER;
          case AadlParser.FEATURE -> Connection.Kind.FEATURE;
          case AadlParser.GROUP -> Connection.Kind.FEATURE_GROUP;
          default -> Connection.Kind.ACCESS;
        };
    return new MemberDecl.ConnectionDecl(
        c.ID() == null ? unnamed(c.start) : tokens.ident(c.ID()),
        c.refined() != null,
        kind,
        each(c.path(), tokens::path),
        c.BOTH_WAYS() != null,
        properties.block(c.block()),
        inModes(c.inModes()));
  }

  private MemberDecl flow(AadlParser.FlowContext c) {
    var kind = MemberDecl.FlowKind.END_TO_END;
    if (c.SOURCE() != null) {
      kind = MemberDecl.FlowKind.SOURCE;
    } else if (c.SINK() != null) {
      kind = MemberDecl.FlowKind.SINK;
    } else if (c.PATH() != null) {
      kind = MemberDecl.FlowKind.PATH;
    }
    return new MemberDecl.FlowDecl(
        tokens.ident(c.ID()),
        c.refined() != null,
        kind,
        each(c.path(), tokens::path),
        properties.block(c.block()),
        inModes(c.inModes()));
  }

  private MemberDecl.Dimension dimension(AadlParser.DimensionContext c) {
    PropertyExpr named = c.name() == null ? null : properties.named(c.name());
    return new MemberDecl.Dimension(
        c.NUMBER() == null ? named : properties.numeral(c.NUMBER(), null), tokens.at(c));
  }

  private List<MemberDecl.InMode> inModes(AadlParser.@Nullable InModesContext c) {
    return c == null ? List.of() : each(c.modeName(), this::inMode);
  }

  private MemberDecl.InMode inMode(AadlParser.ModeNameContext c) {
    List<Ident> names = each(c.ID(), tokens::ident);
    return new MemberDecl.InMode(names.get(0), names.get(names.size() - 1));
  }

  private @Nullable ClassifierUse plainUse(AadlParser.@Nullable NameContext name) {
    return name == null ? null : new ClassifierUse(tokens.ident(name), List.of());
  }

  ClassifierUse use(AadlParser.UseContext c) {
    return new ClassifierUse(tokens.ident(c.name()), bindings(c.bindings()));
  }

  List<ClassifierUse.Binding> bindings(AadlParser.@Nullable BindingsContext c) {
    return c == null ? List.of() : each(c.binding(), this::binding);
  }

  private ClassifierUse.Binding binding(AadlParser.BindingContext c) {
    return new ClassifierUse.Binding(
        tokens.ident(c.ID()),
        each(
            c.actual(),
            a -> actual(a.category(), a.featureKind(), a.use() == null ? null : use(a.use()))));
  }

  private static ClassifierUse.Actual actual(
      AadlParser.@Nullable CategoryContext category,
      AadlParser.@Nullable FeatureKindContext feature,
      @Nullable ClassifierUse use) {
    return new ClassifierUse.Actual(
        category == null ? null : category(category),
        feature == null ? null : featureKind(feature),
        use);
  }
}
