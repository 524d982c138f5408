import java.util.*;

public class Anagrams {
    static ArrayList<String> of(String word) {
        ArrayList<String> found = new ArrayList<String>();
        if (word.isEmpty()) found.add("");
        for (int i = 0; i < word.length(); i++)
            for (String rest : of(word.substring(0, i) + word.substring(i + 1)))
                found.add(word.charAt(i) + rest);
        return found;
    }

    public static void main(String[] args) {
        var all = of("noon");
        System.out.println(all.size() + " " + new HashSet<>(all) + " " + new TreeSet<>(all) + " " + new LinkedHashSet<>(all));
        Collections.sort(all, Collections.reverseOrder());
        System.out.println(all.subList(0, 5));
    }
}
