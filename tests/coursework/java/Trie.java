public class Trie {
    private final Trie[] children = new Trie[26];
    private boolean isWord;

    void add(String word) {
        if (word.equals("")) {
            isWord = true;
            return;
        }
        int k = word.charAt(0) - 'a';
        if (children[k] == null) children[k] = new Trie();
        children[k].add(word.substring(1));
    }

    void list(String prefix) {
        if (isWord) System.out.println(prefix);
        for (char c = 'a'; c <= 'z'; c++)
            if (children[c - 'a'] != null) children[c - 'a'].list(prefix + c);
    }

    public static void main(String... args) {
        Trie trie = new Trie();
        for (String word : "tea ten to a inn in".split(" ")) trie.add(word);
        trie.list("");
    }
}
