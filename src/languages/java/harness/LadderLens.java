import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/**
 * Calls a solution on each board of boards.txt. Usage: LadderLens METHOD DIMENSIONS CLASS...
 * DIMENSIONS has a digit for each parameter: 011 is (int, int[], int[]).
 * This class avoids lambdas and string concatenation, whose first use would more than double its start-up time.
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
        Object[] arguments = parse(line, method.getParameterTypes());
        long start = System.nanoTime();
        Object solution = Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass());
        report(marker, String.valueOf(method.invoke(solution, arguments)), System.nanoTime() - start);
      }
    } catch (InvocationTargetException failure) {
      System.out.flush();
      printOwnFrames(failure.getCause());
      System.exit(1);
    }
  }

  private static Method entryPoint(String[] args) throws ReflectiveOperationException {
    for (int i = 2; i < args.length; i++) {
      for (Method method : Class.forName(args[i], false, LadderLens.class.getClassLoader()).getDeclaredMethods()) {
        if (Modifier.isAbstract(method.getModifiers())) continue;
        if (method.getName().equals(args[0]) && dimensions(method).equals(args[1])) {
          method.setAccessible(true);
          return method;
        }
      }
    }
    throw new NoSuchMethodException(args[0]);
  }

  /** Makes an instance. An inner class, which some IDE plug-ins use, first needs an instance of its outer class. */
  private static Object create(Class<?> type) throws ReflectiveOperationException {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Class<?> outer = type.getEnclosingClass();
    Constructor<?> constructor = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return isInner ? constructor.newInstance(create(outer)) : constructor.newInstance();
  }

  /** The number of dimensions of each parameter, as digits: "012" for `(int n, List<Integer> a, int[][] b)`. */
  private static String dimensions(Method method) {
    StringBuilder digits = new StringBuilder();
    for (Type type : method.getGenericParameterTypes()) {
      int count = 0;
      for (char letter : type.getTypeName().toCharArray()) if (letter == '[' || letter == '<') count++;
      digits.append(count);
    }
    return digits.toString();
  }

  private static Object[] parse(String line, Class<?>[] types) {
    StringTokenizer numbers = new StringTokenizer(line);
    Object[] arguments = new Object[types.length];
    for (int i = 0; i < types.length; i++) {
      int dimensions = next(numbers);
      int[][] table = new int[next(numbers)][next(numbers)];
      for (int[] row : table) for (int column = 0; column < row.length; column++) row[column] = next(numbers);
      if (dimensions == 0) arguments[i] = table[0][0];
      else if (types[i].isArray()) arguments[i] = dimensions == 1 ? table[0] : table;
      else arguments[i] = dimensions == 1 ? lists(table).get(0) : lists(table);
    }
    return arguments;
  }

  private static int next(StringTokenizer numbers) {
    return Integer.parseInt(numbers.nextToken());
  }

  private static List<List<Integer>> lists(int[][] table) {
    List<List<Integer>> rows = new ArrayList<>();
    for (int[] row : table) {
      rows.add(new ArrayList<Integer>());
      for (int entry : row) rows.get(rows.size() - 1).add(entry);
    }
    return rows;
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
