package dev.proviso.promela.spin;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One exhaustive search of a Promela program.
 *
 * <p>Searches with the same program and vector size share one compiled verifier, so whatever varies
 * between them belongs in the parameters.
 *
 * @param label names the search in progress reports and among kept files
 * @param program Promela without preprocessor lines; {@code c_code} is allowed
 * @param claim the {@code ltl} or {@code never} claim to check; with none, the search ignores every
 *     claim and looks for failed assertions and deadlock
 * @param parameters the text of {@link #PARAMETER_FILE} in the verifier's working folder
 * @param vectorBytes an estimate of the size of one state; one that is too small costs a retry
 * @param expectedStates a rough estimate of the search's size, or 0; it only affects speed
 * @param budget a time limit, used when it is shorter than that of the settings
 * @param sequel a search that is likely to follow. If this one has to wait for a compiler, the
 *     sequel's verifier is built meanwhile.
 */
public record Search(
    String label,
    String program,
    @Nullable String claim,
    String parameters,
    int vectorBytes,
    long expectedStates,
    @Nullable Duration budget,
    Supplier<Optional<Search>> sequel) {

  /** The file from which a program's {@code c_code} reads its parameters. */
  public static final String PARAMETER_FILE = "parameters.txt";

  /** Starts each {@code printf} line that is to be a step of a counterexample. */
  public static final String STEP_PREFIX = "@ ";

  /** Starts each line that {@code c_code} prints, and flushes, to record a finding. */
  public static final String FINDING_PREFIX = "@! ";

  private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_]\\w*");

  public Search {
    if (claim != null && !IDENTIFIER.matcher(claim).matches()) {
      throw new IllegalArgumentException("not the name of a claim: " + claim);
    }
  }

  /** A search for a run that breaks the named claim. */
  public static Search ofClaim(String label, String program, String claim) {
    return new Search(label, program, claim, "", 0, 0, null, Optional::empty);
  }

  /** A search for failed assertions and deadlock, with no claim. */
  public static Search ofModel(String label, String program) {
    return new Search(label, program, null, "", 0, 0, null, Optional::empty);
  }

  public Search withParameters(String parameters) {
    return new Search(
        label, program, claim, parameters, vectorBytes, expectedStates, budget, sequel);
  }

  public Search withVectorBytes(int vectorBytes) {
    return new Search(
        label, program, claim, parameters, vectorBytes, expectedStates, budget, sequel);
  }

  public Search withExpectedStates(long expectedStates) {
    return new Search(
        label, program, claim, parameters, vectorBytes, expectedStates, budget, sequel);
  }

  public Search withBudget(@Nullable Duration budget) {
    return new Search(
        label, program, claim, parameters, vectorBytes, expectedStates, budget, sequel);
  }

  public Search withSequel(Supplier<Optional<Search>> sequel) {
    return new Search(
        label, program, claim, parameters, vectorBytes, expectedStates, budget, sequel);
  }
}
