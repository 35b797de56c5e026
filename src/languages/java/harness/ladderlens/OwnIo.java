package ladderlens;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UnsupportedEncodingException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** Replaces System in a program that Warm runs. If the program uses a member that this class lacks, Warm exits. */
public class OwnIo {
  public static InputStream in;
  public static PrintStream out;
  public static PrintStream err;

  static final FileOutputStream STDOUT = new FileOutputStream(FileDescriptor.out);
  static final FileOutputStream STDERR = new FileOutputStream(FileDescriptor.err);
  static final Set<Thread> EXITED = ConcurrentHashMap.newKeySet();
  static volatile boolean hasExited;

  static void reset(byte[] input) throws UnsupportedEncodingException {
    hasExited = false;
    in = new BufferedInputStream(new ByteArrayInputStream(input));
    out = viewOf(System.out);
    err = viewOf(System.err);
  }

  /** Returns a stream that writes to `real` and adds no buffering. Closing that stream only flushes `real`. */
  private static PrintStream viewOf(final PrintStream real) throws UnsupportedEncodingException {
    OutputStream view = new OutputStream() {
      @Override
      public void write(int oneByte) {
        if (hasExited) Warm.giveUp();
        real.write(oneByte);
      }

      @Override
      public void write(byte[] bytes, int start, int length) {
        if (hasExited) Warm.giveUp();
        real.write(bytes, start, length);
      }

      @Override
      public void flush() {
        real.flush();
      }

      @Override
      public void close() {
        real.flush();
      }
    };
    return new PrintStream(view, false, "UTF-8");
  }

  /**
   * Imitates System.exit(0) by parking the thread for ever, so that no catch or finally runs. Any other status ends
   * this process, and a fresh process takes over.
   */
  public static void exit(int status) {
    if (status != 0) Warm.giveUp();
    hasExited = true;
    EXITED.add(Thread.currentThread());
    while (true) LockSupport.park();
  }

  public static void setIn(InputStream stream) {
    in = stream;
  }

  public static void arraycopy(Object from, int fromIndex, Object to, int toIndex, int length) {
    System.arraycopy(from, fromIndex, to, toIndex, length);
  }

  public static long currentTimeMillis() {
    return System.currentTimeMillis();
  }

  public static long nanoTime() {
    return System.nanoTime();
  }

  public static String lineSeparator() {
    return System.lineSeparator();
  }

  public static String getProperty(String name) {
    return System.getProperty(name);
  }
}
