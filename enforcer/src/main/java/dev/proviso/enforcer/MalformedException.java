package dev.proviso.enforcer;

/** A state or an action cannot be read. It is an everyday event, so it has no stack trace. */
final class MalformedException extends Exception {
  private static final long serialVersionUID = 1;

  MalformedException(String reason) {
    super(reason, null, false, false);
  }

  String reason() {
    return String.valueOf(getMessage());
  }
}
