package dev.proviso.simulation.monitor;

import dev.proviso.simulation.trace.Channel;
import java.util.ArrayList;
import java.util.List;

/** The rows of one event, or the values of one signal, and those who listen to them. */
final class Series implements Channel {
  private final String name;
  private final boolean isSignal;
  private final List<Runnable> onFirst = new ArrayList<>();
  private final List<Channel> listeners = new ArrayList<>();
  private boolean occurred;
  private boolean declared;

  Series(String name, boolean isSignal) {
    this.name = name;
    this.isSignal = isSignal;
  }

  String name() {
    return name;
  }

  boolean isSignal() {
    return isSignal;
  }

  boolean occurred() {
    return occurred;
  }

  /** The trace has this name, whether or not it comes to occur. */
  void declare() {
    declared = true;
  }

  /** Otherwise its name may be misspelt. */
  boolean isReal() {
    return occurred || declared;
  }

  void onFirst(Runnable action) {
    onFirst.add(action);
  }

  void add(Channel listener) {
    listeners.add(listener);
  }

  @Override
  public void occur(long time, double value, long place) {
    if (isSignal && Double.isNaN(value)) {
      return;
    } else if (!occurred) {
      occurred = true;
      onFirst.forEach(Runnable::run);
    }
    for (int i = 0; i < listeners.size(); i++) {
      listeners.get(i).occur(time, value, place);
    }
  }
}
