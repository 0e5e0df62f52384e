package dev.proviso.promela.search;

import dev.proviso.logic.eval.Sym;
import dev.proviso.promela.ltl.Formula;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * What one search is to find out.
 *
 * @param rows formulas about one state, each to be true in all; or else formulas about runs
 * @param stopAt for the first kind: the number of failed rows that ends the search with a trail
 * @param watched the calls whose values a trail should give
 * @param limit the work after which the search, or each row of the second kind, halts
 * @param grace the work that is left once a run has become uncovered
 */
public record Question(
    List<Formula> rows,
    boolean invariants,
    int stopAt,
    Collection<Sym.Call> watched,
    Map<Integer, Integer> hints,
    long limit,
    long grace) {}
