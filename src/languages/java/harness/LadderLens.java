import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * Calls a solution on each board of boards.txt. Usage: LadderLens METHOD CLASS...
 * It avoids lambdas and string concatenation, whose first use costs more than the rest of its start.
 */
public class LadderLens {
  private static final FileOutputStream[] CHANNELS = {
    new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err)
  };

  public static void main(String[] args) throws Throwable {
    java.io.BufferedReader boards = new java.io.BufferedReader(new java.io.FileReader("boards.txt"));
    String marker = boards.readLine();
    Method method = entryPoint(args);
    report(marker, "", 0);
    try {
      for (String line; (line = boards.readLine()) != null; ) {
        Object board = parse(line);
        long start = System.nanoTime();
        Object solution = Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass());
        report(marker, String.valueOf(method.invoke(solution, board)), System.nanoTime() - start);
      }
    } catch (InvocationTargetException failure) {
      System.out.flush();
      printOwnFrames(failure.getCause());
      System.exit(1);
    }
  }

  private static Method entryPoint(String[] args) throws ReflectiveOperationException {
    for (int i = 1; i < args.length; i++) {
      for (Method method : Class.forName(args[i], false, LadderLens.class.getClassLoader()).getDeclaredMethods()) {
        Class<?>[] parameters = method.getParameterTypes();
        if (Modifier.isAbstract(method.getModifiers())) continue;
        if (method.getName().equals(args[0]) && parameters.length == 1 && parameters[0] == int[][].class) {
          method.setAccessible(true);
          return method;
        }
      }
    }
    throw new NoSuchMethodException(args[0].concat("(int[][])"));
  }

  /** An inner class, as IDE plug-ins write the solution, needs an instance of the outer one. */
  private static Object create(Class<?> type) throws ReflectiveOperationException {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Class<?> outer = type.getEnclosingClass();
    Constructor<?> constructor = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return isInner ? constructor.newInstance(create(outer)) : constructor.newInstance();
  }

  private static int[][] parse(String line) {
    String[] numbers = line.split(" ");
    int side = Integer.parseInt(numbers[0]);
    int[][] board = new int[side][side];
    for (int i = 0; i < side * side; i++) board[i / side][i % side] = Integer.parseInt(numbers[i + 1]);
    return board;
  }

  private static void report(String marker, String answer, long nanoseconds) throws IOException {
    System.out.flush();
    System.err.flush();
    CHANNELS[0].write(marker.concat(answer).concat("\n").getBytes("UTF-8"));
    CHANNELS[1].write(marker.concat(String.valueOf(nanoseconds / 1000)).concat("us\n").getBytes("UTF-8"));
  }

  private static void printOwnFrames(Throwable error) {
    StackTraceElement[] frames = error.getStackTrace();
    int kept = frames.length;
    while (kept > 0 && !"Solution.java".equals(frames[kept - 1].getFileName())) kept--;
    error.setStackTrace(java.util.Arrays.copyOf(frames, kept));
    error.printStackTrace();
  }
}
