import java.util.Stack;

public class TowersOfStacks {
    @SuppressWarnings("unchecked")
    static Stack<Integer>[] towers = new Stack[3];

    static void move(int n, int from, int via, int to) {
        if (n == 0) return;
        move(n - 1, from, to, via);
        towers[to].push(towers[from].pop());
        System.out.println(towers[0] + " " + towers[1] + " " + towers[2]);
        move(n - 1, via, from, to);
    }

    public static void main(String[] args) {
        for (int i = 0; i < towers.length; i++) towers[i] = new Stack<Integer>();
        for (int disk = 3; disk > 0; disk--) towers[0].push(disk);
        move(3, 0, 1, 2);
    }
}
