package dev.proviso.aadl.syntax;

import dev.proviso.aadl.model.AnnexText;
import dev.proviso.aadl.model.Category;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A component type, a component implementation or a feature group type, as written.
 *
 * @param category null for a feature group type
 * @param contracts its contract annex subclauses
 */
public record ClassifierDecl(
    Ident name,
    @Nullable Category category,
    boolean isImplementation,
    boolean isPrivate,
    @Nullable Ident base,
    List<ClassifierUse.Binding> bindings,
    @Nullable ClassifierUse inverseOf,
    List<MemberDecl> members,
    List<AssociationDecl> properties,
    List<AnnexText> contracts) {}
