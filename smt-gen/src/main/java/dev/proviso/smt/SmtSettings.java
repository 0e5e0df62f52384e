package dev.proviso.smt;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The limits of one query.
 *
 * @param keep the folder that gets each query as SMT-LIB, or null
 */
public record SmtSettings(Duration timeout, long memoryBytes, @Nullable Path keep) {}
