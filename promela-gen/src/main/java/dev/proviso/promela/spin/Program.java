package dev.proviso.promela.spin;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** A Promela text, with all that is derived from it once and shared by its searches. */
final class Program {
  private final Workshop shop;
  private final Shared<String> digest;
  private final Shared<Translation> translation;
  private final Map<List<String>, Verifier> verifiers = new ConcurrentHashMap<>();

  /** The largest vector that a search has needed, so that later ones start with it. */
  private final AtomicInteger vectorBytes = new AtomicInteger();

  Program(Workshop shop, String text) {
    this.shop = shop;
    this.digest =
        new Shared<>(shop.background(), () -> Digest.of(shop.toolchain().get().identity(), text));
    this.translation = new Shared<>(shop.background(), () -> Translation.of(text, shop));
  }

  /** Stands for the text and the tools that build it. */
  String digest() throws SearchFailure, InterruptedException {
    return digest.get();
  }

  Translation translation() throws SearchFailure, InterruptedException {
    return translation.get();
  }

  /** What Spin was given; if the verifier came from the cache, this has to ask Spin again. */
  List<String> spinOptions() throws InterruptedException {
    try {
      return translation().options();
    } catch (SearchFailure refused) {
      return Translation.OPTIONS;
    }
  }

  int vectorBytes(int atLeast) {
    return vectorBytes.accumulateAndGet(atLeast, Math::max);
  }

  Verifier verifier(boolean claims, int vectorBytes) {
    return verifiers.computeIfAbsent(
        Verifier.definitions(claims, vectorBytes),
        definitions -> new Verifier(shop, this, definitions));
  }
}
