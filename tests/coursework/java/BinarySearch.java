import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class BinarySearch {
    static int find(int[] a, int key) { return find(a, key, 0, a.length - 1); }

    private static int find(int[] a, int key, int low, int high) {
        if (low > high) return -low - 1;
        int mid = (low + high) >>> 1;
        if (a[mid] == key) return mid;
        return key < a[mid] ? find(a, key, low, mid - 1) : find(a, key, mid + 1, high);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int[] a = new int[Integer.parseInt(in.readLine().trim())];
        StringTokenizer words = new StringTokenizer(in.readLine());
        for (int i = 0; words.hasMoreTokens(); i++) a[i] = Integer.parseInt(words.nextToken());
        String line;
        while ((line = in.readLine()) != null) System.out.println(line + " -> " + find(a, Integer.valueOf(line)));
    }
}
