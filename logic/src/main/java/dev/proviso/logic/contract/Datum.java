package dev.proviso.logic.contract;

import dev.proviso.aadl.model.Property;
import dev.proviso.aadl.source.Names;
import dev.proviso.logic.check.Scope;
import dev.proviso.logic.syntax.Span;
import dev.proviso.logic.syntax.Syntax;
import dev.proviso.logic.term.Access;
import dev.proviso.logic.term.Sort;
import dev.proviso.logic.type.Type;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An input or an output: {@code sort} or {@code sort.Property}. */
public record Datum(Sort sort, Optional<Access> access) {
  private static final Pattern FORM = Pattern.compile("([\\w: ]+?)(?:\\s*\\.\\s*([\\w:]+))?");

  public static Datum of(Span span, Scope scope) {
    Matcher parts = FORM.matcher(span.text());
    if (!parts.matches()) {
      throw span.error("expected sort.Property, such as system.Weight, not '" + span.text() + "'");
    }
    Sort sort = scope.sort(new Syntax.Name(span, parts.group(1).replace(' ', '_')));
    if (!(sort.type() instanceof Type.Elements elements)) {
      throw span.error(sort.name() + " is not a sort of model elements");
    }
    String name = parts.group(2);
    if (name == null) {
      return new Datum(sort, Optional.empty());
    }
    Optional<Property> property = scope.property(new Syntax.Name(span, name), elements.kinds());
    if (property.isEmpty()) {
      String hint = Names.didYouMean(name, scope.vocabulary().catalog().names());
      scope.warn(
          span, "no property " + name + " is declared, so this only orders the analyses" + hint);
    }
    return new Datum(
        sort,
        Optional.of(
            new Access(elements.kinds(), property.map(Property::name).orElse(name), property)));
  }

  Contract.Output asOutput(Span span) {
    return new Contract.Output(
        sort,
        access.orElseThrow(
            () -> span.error("an output names a property: " + sort.name() + ".Property")));
  }
}
