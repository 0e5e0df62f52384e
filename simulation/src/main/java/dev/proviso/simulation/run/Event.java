package dev.proviso.simulation.run;

import dev.proviso.aadl.model.Element;
import dev.proviso.aadl.source.Names;
import java.util.Arrays;
import java.util.Optional;

/** What can happen to a job. The event's name is the task's path, a dot, and this in lower case. */
public enum Event {
  RELEASE,
  /** The job gets the processor for the first time. */
  START,
  PREEMPT,
  RESUME,
  COMPLETE,
  /** Its deadline finds it unfinished. */
  MISS,
  /** A release finds it unfinished, and makes no job. */
  DROP,
  /** It has used its budget, and waits for its next period. */
  PAUSE,
  /** It has used its budget, and its enforcer takes over. */
  ENFORCE;

  public String of(Element element) {
    return element.path() + "." + Names.key(name());
  }

  /** The kind of an event of this name, if it is one that jobs have. */
  public static Optional<Event> named(String name) {
    int dot = name.lastIndexOf('.');
    return Arrays.stream(values())
        .filter(event -> dot > 0 && event.name().equalsIgnoreCase(name.substring(dot + 1)))
        .findFirst();
  }
}
