package dev.proviso.enforcer;

import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What the enforcers make of one state. Its fallback is ready before any action is proposed. */
final class Assessment {
  /** A fallback with endless decimals is sent rounded, in whichever way is still allowed. */
  private static final List<RoundingMode> ROUNDINGS =
      List.of(RoundingMode.DOWN, RoundingMode.UP, RoundingMode.FLOOR, RoundingMode.CEILING);

  /** An action, and the positions of the guards that refuse it. */
  private record Candidate(List<Object> action, BitSet refusers) {
    /** The first guard that tells them apart has the highest priority among those that do. */
    boolean beats(Candidate other) {
      var differences = (BitSet) refusers.clone();
      differences.xor(other.refusers);
      return !differences.isEmpty() && other.refusers.get(differences.nextSetBit(0));
    }
  }

  private final Ports ports;
  private final List<Guard> guards;
  private final Fraction[] state;
  private final BitSet outside = new BitSet();
  private final @Nullable Candidate best;
  private final Ruling fallback;

  /** The guards come by falling priority. {@code blind} is sent where no fallback has a value. */
  Assessment(Ports ports, List<Guard> guards, Fraction[] state, Ruling blind) {
    this.ports = ports;
    this.guards = guards;
    this.state = state;
    for (int i = 0; i < guards.size(); i++) {
      outside.set(i, !guards.get(i).enforceable().isTrue(state));
    }
    best = bestFallback();
    fallback =
        new Ruling(
            Ruling.Kind.REPLACED,
            best == null ? blind.action() : ports.named(best.action()),
            best != null && best.refusers().isEmpty() && outside.isEmpty(),
            "");
  }

  Ruling fallback(Ruling.Kind kind, String reason) {
    return fallback.because(kind, reason);
  }

  Ruling judge(Map<String, ?> proposed) {
    try {
      return judge(ports.readAction(proposed));
    } catch (MalformedException e) {
      return fallback(Ruling.Kind.MALFORMED, e.reason());
    }
  }

  private Ruling judge(List<Object> action) {
    if (!outside.isEmpty()) {
      return fallback(Ruling.Kind.OUTSIDE, "the state is not enforceable for " + names(outside));
    }
    Candidate proposed;
    try {
      proposed = candidate(action, -1);
    } catch (ArithmeticException tooLarge) {
      return fallback(Ruling.Kind.MALFORMED, String.valueOf(tooLarge.getMessage()));
    }
    if (proposed.refusers().isEmpty()) {
      return new Ruling(Ruling.Kind.PASSED, ports.named(action), true, "");
    } else if (best == null || best.refusers().isEmpty()) {
      return fallback(Ruling.Kind.REPLACED, "not allowed by " + names(proposed.refusers()));
    }
    Candidate winner = proposed.beats(best) ? proposed : best;
    return new Ruling(
        Ruling.Kind.CONFLICT,
        ports.named(winner.action()),
        false,
        "no action at hand satisfies " + names(winner.refusers()) + " as well");
  }

  private @Nullable Candidate bestFallback() {
    Candidate found = null;
    for (int owner = 0; owner < guards.size(); owner++) {
      List<Object> previous = null;
      for (RoundingMode rounding : ROUNDINGS) {
        List<Object> action = actionOf(guards.get(owner).fallback(), ports, state, rounding);
        if (action == null || action.equals(previous)) {
          break;
        }
        previous = action;
        Candidate candidate = candidate(action, owner);
        if (candidate.refusers().isEmpty()) {
          return candidate;
        }
        found = found == null || candidate.beats(found) ? candidate : found;
      }
    }
    return found;
  }

  /** Null where some variable has no value. */
  static @Nullable List<Object> actionOf(
      List<Circuit> values, Ports ports, Fraction[] state, RoundingMode rounding) {
    var action = new ArrayList<Object>(values.size());
    for (Port port : ports.action()) {
      Object value = port.output(values.get(action.size()).value(state), rounding);
      if (value == null) {
        return null;
      }
      action.add(value);
    }
    return action;
  }

  /** Outside its enforceable set, a guard accepts only its own fallback. */
  private Candidate candidate(List<Object> action, int owner) {
    Fraction[] inputs = ports.withAction(state, action);
    var refusers = new BitSet();
    for (int i = 0; i < guards.size(); i++) {
      refusers.set(i, outside.get(i) ? i != owner : !guards.get(i).allowed().isTrue(inputs));
    }
    return new Candidate(action, refusers);
  }

  private String names(BitSet positions) {
    var names = new StringJoiner(", ");
    for (int i = positions.nextSetBit(0); i >= 0; i = positions.nextSetBit(i + 1)) {
      names.add(guards.get(i).name());
    }
    return names.toString();
  }
}
