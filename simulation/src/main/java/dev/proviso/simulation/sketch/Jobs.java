package dev.proviso.simulation.sketch;

import dev.proviso.simulation.run.Event;
import dev.proviso.simulation.sketch.Sketch.Bar;
import dev.proviso.simulation.sketch.Sketch.State;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns the events of one task or flow into bars. A log may have only some kinds of event. */
final class Jobs {
  private final Consumer<Bar> onBar;
  private long released;
  private long started;
  private long completed;
  private @Nullable State state;
  private long since;
  private boolean late;
  private long lateSince;

  Jobs(Consumer<Bar> onBar) {
    this.onBar = onBar;
  }

  void hear(Event event, long time) {
    switch (event) {
      case RELEASE -> {
        released++;
        enter(state == null ? State.READY : state, time);
      }
      case START -> {
        started++;
        enter(State.RUNNING, time);
      }
      case RESUME -> enter(State.RUNNING, time);
      case PREEMPT, PAUSE -> enter(State.READY, time);
      case MISS -> {
        lateSince = late ? lateSince : time;
        late = true;
      }
      case COMPLETE -> complete(time);
      case DROP, ENFORCE -> {}
    }
  }

  /** The bars that have not ended by this time. */
  List<Bar> open(long time) {
    var bars = new ArrayList<Bar>();
    if (state != null) {
      bars.add(new Bar(since, time, state));
    }
    if (late) {
      bars.add(new Bar(lateSince, time, State.LATE));
    }
    return bars;
  }

  private void complete(long time) {
    if (late) {
      late = false;
      onBar.accept(new Bar(lateSince, time, State.LATE));
    }
    if (state == null) {
      onBar.accept(new Bar(time, time, State.RUNNING));
    } else {
      completed++;
      enter(started > completed ? State.RUNNING : released > completed ? State.READY : null, time);
    }
  }

  private void enter(@Nullable State next, long time) {
    if (next != state) {
      if (state == State.RUNNING || (state != null && time > since)) {
        onBar.accept(new Bar(since, time, state));
      }
      state = next;
      since = time;
    }
  }
}
