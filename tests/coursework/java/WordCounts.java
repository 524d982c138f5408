import java.util.*;

public class WordCounts {
    static void count(String[] words, int i, Map<String, Integer> counts) {
        if (i == words.length) return;
        counts.put(words[i], counts.getOrDefault(words[i], 0) + 1);
        count(words, i + 1, counts);
    }

    public static void main(String[] args) {
        String text = "It was the best of times, it was the worst of times, it was the age of wisdom and of one more long tale told here";
        Map<String, Integer> counts = new HashMap<>();
        count(text.toLowerCase().split("[\\s,]+"), 0, counts);
        for (Map.Entry<String, Integer> entry : counts.entrySet())
            System.out.printf("%-8s%3d\n", entry.getKey(), entry.getValue());
        for (Iterator<String> it = counts.keySet().iterator(); it.hasNext();)
            if (it.next().length() > 3) it.remove();
        System.out.println(counts + " " + counts.size() + " " + new TreeMap<>(counts).firstKey() + " " + Collections.max(counts.values()));
    }
}
