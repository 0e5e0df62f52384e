package dev.proviso.promela.spin;

import java.util.concurrent.Executor;

/** What the searches of one service share. */
record Workshop(
    SpinSettings settings,
    Scratch scratch,
    Cache cache,
    Executor background,
    Shared<Toolchain> toolchain) {}
