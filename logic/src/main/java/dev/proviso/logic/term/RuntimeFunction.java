package dev.proviso.logic.term;

import dev.proviso.logic.type.Type;
import java.util.List;

/** A function whose values come from a run or a trace. Compared by identity. */
public final class RuntimeFunction {
  private final String domain;
  private final String name;
  private final List<Binder> parameters;
  private final Type type;
  private final Level level;
  private final String description;

  public RuntimeFunction(
      String domain,
      String name,
      List<Binder> parameters,
      Type type,
      Level level,
      String description) {
    this.domain = domain;
    this.name = name;
    this.parameters = parameters;
    this.type = type;
    this.level = level;
    this.description = description;
  }

  public String domain() {
    return domain;
  }

  public String name() {
    return name;
  }

  public List<Binder> parameters() {
    return parameters;
  }

  public Type type() {
    return type;
  }

  /** {@link Level#STATE} or {@link Level#TRACE}. */
  public Level level() {
    return level;
  }

  /** The domain's description, with each <code>{parameter}</code> replaced; else the call. */
  public String describe(List<String> arguments) {
    if (description.isEmpty()) {
      return name + "(" + String.join(", ", arguments) + ")";
    }
    String text = description;
    for (int i = 0; i < parameters.size(); i++) {
      text = text.replace("{" + parameters.get(i).name() + "}", arguments.get(i));
    }
    return text;
  }

  @Override
  public String toString() {
    return name;
  }
}
