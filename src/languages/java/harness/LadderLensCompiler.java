import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.InputStreamReader;
import java.util.Base64;
import javax.tools.ToolProvider;

/** Runs javac for each input line of NUL-separated arguments. Prints the exit code, then javac's output in Base64. */
public class LadderLensCompiler {
  public static void main(String[] args) throws Exception {
    BufferedReader builds = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
    for (String line; (line = builds.readLine()) != null; ) {
      ByteArrayOutputStream output = new ByteArrayOutputStream();
      int exit = ToolProvider.getSystemJavaCompiler().run(null, output, output, line.split("\0"));
      System.out.println(exit + " " + Base64.getEncoder().encodeToString(output.toByteArray()));
    }
  }
}
