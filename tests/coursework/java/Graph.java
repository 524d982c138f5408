import java.util.*;

public class Graph {
    private final List<Integer>[] next;
    private final boolean[] seen;
    private final Stack<Integer> finished = new Stack<>();

    @SuppressWarnings({"unchecked", "rawtypes"})
    Graph(int size) {
        next = new LinkedList[size];
        seen = new boolean[size];
        for (int v = 0; v < size; ++v) next[v] = new LinkedList();
    }

    Graph edge(int from, int to) {
        next[from].add(to);
        return this;
    }

    void visit(int v) {
        seen[v] = true;
        Iterator<Integer> others = next[v].iterator();
        while (others.hasNext()) {
            int w = others.next();
            if (!seen[w]) visit(w);
        }
        finished.push(v);
    }

    public static void main(String[] args) {
        Graph g = new Graph(6).edge(5, 2).edge(5, 0).edge(4, 0).edge(4, 1).edge(2, 3).edge(3, 1);
        for (int v = 0; v < 6; v++)
            if (!g.seen[v]) g.visit(v);
        while (!g.finished.empty()) System.out.print(g.finished.pop() + " ");
        System.out.println(Arrays.toString(g.seen));
    }
}
