package dev.proviso.logic.eval;

import dev.proviso.aadl.model.Value;
import dev.proviso.logic.syntax.Operator;
import dev.proviso.logic.term.Term;
import java.util.Collection;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Looks inside lists, records and ranges, whether or not all their parts are known. */
final class Compounds {
  private static final int SHORT_LIST = 8;

  private final IdentityHashMap<Value, Set<Value>> listMembers = new IdentityHashMap<>();

  Sym isIn(Sym item, Sym list) {
    return Folding.lift(
        list,
        items -> {
          if (items instanceof Sym.Members members) {
            return Folding.lift(
                item,
                it ->
                    it instanceof Sym.Known known
                        ? members.contains().apply(known.value())
                        : members.otherwise());
          }
          var values = (Value.Items) ((Sym.Known) items).value();
          if (item instanceof Sym.Known known) {
            return Sym.of(contains(values, known.value()));
          }
          return item instanceof Sym.Missing
              ? item
              : Folding.apply(
                  Operator.OR, values.items().stream().map(v -> equal(item, v)).toList());
        });
  }

  boolean contains(Value.Items list, Value item) {
    Collection<Value> members =
        list.items().size() <= SHORT_LIST
            ? list.items()
            : listMembers.computeIfAbsent(list, key -> new HashSet<>(list.items()));
    return members.contains(item);
  }

  private static Sym equal(Sym open, Value value) {
    return Folding.apply(
        value instanceof Value.Bool ? Operator.IFF : Operator.EQUAL,
        List.of(open, new Sym.Known(value)));
  }

  static Sym field(Sym whole, Term.Field field) {
    Sym part = null;
    if (whole instanceof Sym.Parts parts) {
      part = parts.fields().get(field.name());
    } else if (((Sym.Known) whole).value() instanceof Value.Range range) {
      part = Sym.of(field.name().equals("min") ? range.min() : range.max());
    } else if (((Sym.Known) whole).value() instanceof Value.Fields record
        && record.fields().containsKey(field.name())) {
      part = new Sym.Known(record.fields().get(field.name()));
    }
    return part == null ? Sym.Missing.absent(field.span().text() + " has no value", null) : part;
  }
}
