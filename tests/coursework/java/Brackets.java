import java.util.LinkedList;
import java.util.List;

public class Brackets {
    static void build(int open, int close, StringBuilder text, List<String> found) {
        if (open == 0 && close == 0) found.add(text.toString());
        if (open > 0) {
            build(open - 1, close + 1, text.append('('), found);
            text.deleteCharAt(text.length() - 1);
        }
        if (close > 0) {
            build(open, close - 1, text.append(")"), found);
            text.setLength(text.length() - 1);
        }
    }

    public static void main(String[] args) {
        List<String> found = new LinkedList<>();
        build(3, 0, new StringBuilder(), found);
        System.out.println(found);
    }
}
