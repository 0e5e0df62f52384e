package dev.proviso.aadl.source;

/** The text of an input, under the name that messages use for it. */
public record Source(String name, String text) {}
