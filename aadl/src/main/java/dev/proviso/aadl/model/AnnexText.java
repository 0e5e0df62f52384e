package dev.proviso.aadl.model;

import dev.proviso.aadl.source.Location;

/** The text between the brackets of an annex, with the place of its first character. */
public record AnnexText(String packageName, String text, Location start) {}
