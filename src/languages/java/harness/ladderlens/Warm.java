package ladderlens;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs a program on each board of .inputs, with its classes loaded anew. Usage: Warm FOLDER MAIN_CLASS
 * If the program fails, or does something that cannot be imitated here, this exits and a fresh process takes over.
 */
public class Warm {
  /**
   * A quarter of a fresh process's stack. Code that the JVM has already optimised uses less stack, so with the full
   * size a recursion could succeed here though it overflows in a fresh process.
   */
  private static final long STACK_BYTES = 16 << 20;
  private static final long THREAD_GRACE_MILLISECONDS = 100;

  private static final ThreadGroup THREADS = new ThreadGroup("main") {
    @Override
    public void uncaughtException(Thread thread, Throwable error) {
      giveUp();
    }
  };

  static void giveUp() {
    Runtime.getRuntime().halt(1);
  }

  public static void main(final String[] args) throws Exception {
    String[] parts = read(".inputs").split("\0");
    report(parts[0], 0);
    for (int i = 1; i < parts.length; i++) {
      long start = System.nanoTime();
      OwnIo.reset(parts[i].getBytes(StandardCharsets.UTF_8));
      new Thread(THREADS, null, "main", STACK_BYTES) {
        @Override
        public void run() {
          try {
            Method main = new Loader(args[0]).loadClass(args[1]).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
          } catch (ReflectiveOperationException error) {
            giveUp();
          }
        }
      }.start();
      awaitEnd();
      report(parts[0], System.nanoTime() - start);
    }
  }

  /** Returns once each of the program's threads has ended or has called exit. */
  private static void awaitEnd() throws InterruptedException {
    for (Thread thread; (thread = runningThread()) != null; ) {
      // A real process kills daemon threads, and all threads on exit. We cannot, so a fresh process must take over.
      boolean isLeftBehind = thread.isDaemon() || OwnIo.hasExited;
      thread.join(isLeftBehind ? THREAD_GRACE_MILLISECONDS : 1);
      if (isLeftBehind && (thread.isDaemon() || thread.isAlive() && !OwnIo.EXITED.contains(thread))) giveUp();
    }
  }

  private static Thread runningThread() {
    Thread[] threads = new Thread[THREADS.activeCount() + 16];
    for (int i = THREADS.enumerate(threads) - 1; i >= 0; i--) {
      if (!OwnIo.EXITED.contains(threads[i])) return threads[i];
    }
    return null;
  }

  /** The program's output is not flushed first, since the end of a real process would not flush it either. */
  private static void report(String marker, long nanoseconds) throws IOException {
    OwnIo.STDOUT.write(marker.concat("\n").getBytes(StandardCharsets.UTF_8));
    String time = String.valueOf(nanoseconds / 1000).concat("us\n");
    OwnIo.STDERR.write(marker.concat(time).getBytes(StandardCharsets.UTF_8));
  }

  /** Reads each byte as one character, so that a class file can be edited as a string. */
  private static String read(String file) throws IOException {
    return new String(Files.readAllBytes(Paths.get(file)), StandardCharsets.ISO_8859_1);
  }

  /**
   * Loads the program's classes, with each `java/lang/System` in their bytes replaced by `ladderlens/OwnIo`. Those two
   * names must be equally long, since a class file stores each name's length.
   */
  private static class Loader extends ClassLoader {
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    /**
     * A program that uses one of these could affect our own process. In a class file, \1\0\21 starts a name of exactly
     * 17 letters, so the first entry does not match java/lang/RuntimeException.
     */
    private static final String[] UNSUPPORTED = {
      "\1\0\21java/lang/Runtime", "java/io/FileDescriptor", "java/lang/reflect/", "setDaemon"
    };
    private final String folder;

    Loader(String folder) {
      super(getSystemClassLoader().getParent());
      this.folder = folder;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.equals(OwnIo.class.getName())) return OwnIo.class;
      if (!CLASSES.containsKey(name)) CLASSES.put(name, patched(name));
      byte[] bytes = CLASSES.get(name);
      return defineClass(name, bytes, 0, bytes.length);
    }

    private byte[] patched(String name) throws ClassNotFoundException {
      try {
        String code = read(Paths.get(folder, name.replace('.', '/').concat(".class")).toString());
        for (String unsupported : UNSUPPORTED) if (code.contains(unsupported)) giveUp();
        return code.replace("\1\0\20java/lang/System", "\1\0\20ladderlens/OwnIo").getBytes(StandardCharsets.ISO_8859_1);
      } catch (IOException error) {
        throw new ClassNotFoundException(name);
      }
    }
  }
}
