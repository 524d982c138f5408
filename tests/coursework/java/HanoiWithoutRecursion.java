import java.util.ArrayDeque;
import java.util.Deque;

public class HanoiWithoutRecursion {
    private static class Task {
        final int n;
        final String from, via, to;

        Task(int n, String from, String via, String to) {
            this.n = n;
            this.from = from;
            this.via = via;
            this.to = to;
        }
    }

    public static void main(String[] args) {
        Deque<Task> tasks = new ArrayDeque<>();
        tasks.push(new Task(3, "甲", "乙", "丙"));
        int step = 0;
        while (!tasks.isEmpty()) {
            Task t = tasks.pop();
            if (t.n == 1) {
                System.out.println("第" + ++step + "步：" + t.from + "→" + t.to);
                continue;
            }
            tasks.push(new Task(t.n - 1, t.via, t.from, t.to));
            tasks.push(new Task(1, t.from, t.via, t.to));
            tasks.push(new Task(t.n - 1, t.from, t.to, t.via));
        }
    }
}
