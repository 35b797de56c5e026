/**
 * Logs a solution's values to .record, which src/runner/recorder.ts describes. This class has no imports, as it is
 * appended to the solution. It avoids lambdas and string concatenation, whose first use is slow.
 */
final class LadderLensRecord {
  private static final int MOST_VALUES = 8;
  private static final int MOST_FILLS = 1000;
  private static final int LINE_BYTES = 32;
  private static final int[] FILLS = new int[4096];
  private static final StringBuilder LINE = new StringBuilder();
  /** The file is mapped into memory, so that nothing is lost however the process ends. */
  private static final java.nio.ByteBuffer RECORD;
  private static int remaining;
  private static int room;

  static {
    try (java.io.RandomAccessFile file = new java.io.RandomAccessFile(".record", "rw")) {
      remaining = Integer.parseInt(file.readLine());
      long start = file.getFilePointer();
      file.setLength(start);
      RECORD = file.getChannel().map(java.nio.channels.FileChannel.MapMode.READ_WRITE, start, (remaining + 100L) * LINE_BYTES);
    } catch (java.io.IOException error) {
      throw new java.io.UncheckedIOException(error);
    }
  }

  // There is an overload for each type, so that wrapping an expression in `value` does not box or unbox it.
  static byte value(int probe, byte item) { note(probe, item); return item; }
  static short value(int probe, short item) { note(probe, item); return item; }
  static char value(int probe, char item) { note(probe, item); return item; }
  static int value(int probe, int item) { note(probe, item); return item; }
  static long value(int probe, long item) { note(probe, item); return item; }
  static float value(int probe, float item) { note(probe, item); return item; }
  static double value(int probe, double item) { note(probe, item); return item; }
  static boolean value(int probe, boolean item) { note(probe, item); return item; }
  static Integer value(int probe, Integer item) { note(probe, item); return item; }
  static Long value(int probe, Long item) { note(probe, item); return item; }
  static Boolean value(int probe, Boolean item) { note(probe, item); return item; }
  static <T> T value(int probe, T item) { note(probe, item); return item; }
  static boolean truth(int probe, boolean item) { note(probe, item); return item; }

  static synchronized void note(int probe, Object item) {
    if (probe < 0) {
      if (FILLS[-probe % FILLS.length] == MOST_FILLS) return;
      FILLS[-probe % FILLS.length]++;
    }
    LINE.setLength(0);
    LINE.append(probe);
    room = MOST_VALUES;
    add(item, 0);
    LINE.append('\n');
    boolean isLast = --remaining <= 0 || RECORD.remaining() < 20 * LINE_BYTES;
    if (isLast) LINE.append("0\n");
    for (int i = 0; i < LINE.length(); i++) RECORD.put((byte) LINE.charAt(i));
    if (isLast) Runtime.getRuntime().halt(1);
  }

  private static void word(Object word) {
    if (room-- > 0) LINE.append(' ').append(word);
  }

  private static void add(Object item, int depth) {
    if (item == null) word("?");
    else if (item instanceof Number) word(item);
    else if (item instanceof Boolean) word((Boolean) item ? 1 : 0);
    else if (item instanceof Character) word((int) (Character) item);
    else if (item instanceof CharSequence) addText(item.toString().trim());
    else if (depth < 3) for (Object part : partsOf(item)) add(part, depth + 1);
  }

  private static void addText(String text) {
    word("\"");
    for (int i = 0; room >= 0 && i < Math.min(text.length(), 12); i++) {
      LINE.append(text.charAt(i) > ' ' && text.charAt(i) <= '~' ? text.charAt(i) : '_');
    }
  }

  private static boolean isOwn(Class<?> type) {
    return type.getClassLoader() != null && !type.isArray();
  }

  private static java.util.Collection<?> partsOf(Object item) {
    java.util.List<Object> parts = new java.util.ArrayList<>();
    if (item instanceof java.util.Map) return partsOf(((java.util.Map<?, ?>) item).entrySet());
    if (item instanceof java.util.Collection) {
      return ((java.util.Collection<?>) item).size() <= MOST_VALUES ? (java.util.Collection<?>) item : parts;
    }
    if (item instanceof java.util.Map.Entry) {
      parts.add(((java.util.Map.Entry<?, ?>) item).getKey());
      parts.add(((java.util.Map.Entry<?, ?>) item).getValue());
    } else if (item.getClass().isArray()) {
      int length = java.lang.reflect.Array.getLength(item);
      for (int i = 0; length <= MOST_VALUES && i < length; i++) parts.add(java.lang.reflect.Array.get(item, i));
    } else if (isOwn(item.getClass()) || item.getClass().getName().equals("java.awt.Point")) {
      addFields(item, parts);
    }
    return parts;
  }

  /** Adds the values of the item's instance fields, except fields of the item's own class, such as a node's parent. */
  private static void addFields(Object item, java.util.List<Object> parts) {
    for (java.lang.reflect.Field field : item.getClass().getDeclaredFields()) {
      if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) || field.getType() == item.getClass()) continue;
      try {
        if (isOwn(item.getClass())) field.setAccessible(true);
        parts.add(field.get(item));
      } catch (IllegalAccessException error) {
        parts.add(null);
      }
    }
  }
}
