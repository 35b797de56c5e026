package javafx.util;

import java.util.AbstractMap;

/** LeetCode puts JavaFX's Pair in scope, and most JDKs no longer have it. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  public Pair(K key, V value) {
    super(key, value);
  }
}
