import subprocess
from pathlib import Path

Path("Main.java").write_text("""
public class Main {
  public static void main(String[] args) {
    System.out.println(org.apache.tvm.Function.getFunction("runtime.SystemLib") != null);
  }
}
""")
Path("packed/libtvm4j-linux-x86_64.so").symlink_to("libtvm4j_runtime_packed.so")
command = ["java", "-cp", "output/tvm4j_core.jar", "-Djava.library.path=packed", "Main.java"]
result = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True)
assert result.stdout.strip() == "true"
