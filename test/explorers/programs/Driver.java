import fillip.Answer;
import fillip.FillipClient;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;

/** Stands where Ape would: shows a screen twice, and says what it did instead of the second answer. */
public final class Driver {
    public static void main(String[] args) throws Exception {
        FillipClient client = FillipClient.fromEnvironment();
        String screen = new String(Files.readAllBytes(Paths.get(args[0])), "UTF-8");
        for (int step = 0; step < 2; step++) {
            Answer answer = client.next(screen, "com.example.club.JoinActivity");
            String line = answer == null ? "null" : answer.type + " " + Arrays.toString(answer.bounds) + " " + answer.text;
            System.out.write((line + "\n").getBytes("UTF-8"));
        }
        if (client.avoids(new int[] {40, 700, 1040, 820})) System.out.println("avoids the third");
        if (client.avoids(new int[] {40, 500, 1040, 620})) System.out.println("avoids the second");
        client.reportAction("swipe", "up", new int[] {0, 0, 10, 10}, null, true);
        System.out.println(client.isAvailable() ? "available" : "paused");
    }
}
