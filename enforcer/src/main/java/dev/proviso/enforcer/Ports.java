package dev.proviso.enforcer;

import dev.proviso.aadl.source.Names;
import dev.proviso.logic.enforcer.Signal;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The variables of an actuator's enforcers. Circuits' inputs are the state, then the action. */
final class Ports {
  private static final int SHOWN_NAME_LENGTH = 40;

  private final List<Port> all;
  private final int stateCount;
  private final Map<String, Integer> positions = new HashMap<>();

  Ports(List<Signal> state, List<Signal> action) {
    all = Stream.concat(state.stream(), action.stream()).map(Port::new).toList();
    stateCount = state.size();
    all.forEach(port -> positions.put(Names.key(port.name()), positions.size()));
  }

  List<Port> action() {
    return all.subList(stateCount, all.size());
  }

  /** Inputs that hold this state, and have room for an action. Other entries are ignored. */
  Fraction[] readState(Map<String, ?> state) throws MalformedException {
    var inputs = new Fraction[all.size()];
    List<Object> values = read(state, 0, stateCount, false);
    for (int i = 0; i < stateCount; i++) {
      inputs[i] = all.get(i).input(values.get(i));
    }
    return inputs;
  }

  /** An entry that is not declared is an error, as it would not reach the actuator. */
  List<Object> readAction(Map<String, ?> action) throws MalformedException {
    return read(action, stateCount, all.size(), true);
  }

  Fraction[] withAction(Fraction[] state, List<Object> action) {
    Fraction[] inputs = state.clone();
    for (int i = stateCount; i < inputs.length; i++) {
      inputs[i] = all.get(i).input(action.get(i - stateCount));
    }
    return inputs;
  }

  Map<String, Object> named(List<Object> action) {
    var named = new LinkedHashMap<String, Object>();
    for (int i = 0; i < action.size(); i++) {
      named.put(all.get(stateCount + i).name(), action.get(i));
    }
    return Collections.unmodifiableMap(named);
  }

  private List<Object> read(Map<String, ?> given, int from, int to, boolean closed)
      throws MalformedException {
    var values = new Object[to - from];
    for (Map.Entry<String, ?> entry : given.entrySet()) {
      String name = String.valueOf(entry.getKey());
      int position = positions.getOrDefault(Names.key(name), -1);
      if (position < from || position >= to) {
        if (closed) {
          throw new MalformedException("an action has no " + shortened(name));
        }
      } else if (values[position - from] != null) {
        throw new MalformedException(name + " is given twice");
      } else {
        values[position - from] = all.get(position).check(entry.getValue());
      }
    }
    for (int i = from; i < to; i++) {
      if (values[i - from] == null) {
        throw new MalformedException(all.get(i).name() + " is missing");
      }
    }
    return Arrays.asList(values);
  }

  private static String shortened(String name) {
    return name.codePointCount(0, name.length()) <= SHOWN_NAME_LENGTH
        ? name
        : name.substring(0, name.offsetByCodePoints(0, SHOWN_NAME_LENGTH)) + "...";
  }
}
