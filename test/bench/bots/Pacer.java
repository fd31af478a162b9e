import java.nio.file.Files;
import java.nio.file.Paths;

public class Pacer {
    public static void main(String[] args) throws Exception {
        String map = new String(Files.readAllBytes(Paths.get("map")));
        String data = new String(Files.readAllBytes(Paths.get("data")));
        int calls = data.isEmpty() ? 0 : Integer.parseInt(data);
        Files.write(Paths.get("data"), String.valueOf(calls + 1).getBytes());
        String way = map.charAt(map.indexOf('@') - 1) == ' ' ? "W" : "E";
        System.out.println(args[0].equals("11") ? "MOVE " + way + " 1" : "PASS");
    }
}
