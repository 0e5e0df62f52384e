package dev.proviso.logic.verdict;

import dev.proviso.aadl.source.Location;
import java.util.Optional;

/**
 * A value behind a verdict.
 *
 * @param subject such as {@code app.t1.Period}, or a call or aggregate as the formula has it
 * @param origin {@code explicit}, {@code inherited}, {@code default}, {@code computed}, {@code
 *     unwritten} or {@code missing}
 */
public record Reading(String subject, String value, String origin, Optional<Location> location) {}
