import java.util.Arrays;

class Item {
    static int made = 0;
    private final int number = ++made;
    private int weight;
    private double value;

    Item(int weight, double value) {
        this.weight = weight;
        this.value = value;
    }

    int getWeight() { return weight; }
    double getValue() { return value; }
    public String toString() { return "#" + number + "/" + weight + "kg"; }
}

public class Knapsack {
    static double best(Item[] items, int i, int room, double[][] known) {
        if (i == items.length) return 0;
        if (known[i][room] >= 0) return known[i][room];
        double without = best(items, i + 1, room, known);
        if (items[i].getWeight() > room) return known[i][room] = without;
        return known[i][room] = Math.max(without, items[i].getValue() + best(items, i + 1, room - items[i].getWeight(), known));
    }

    public static void main(String[] args) {
        Item[] items = {new Item(3, 4.5), new Item(4, 5), new Item(2, 3.25), new Item(5, 8)};
        double[][] known = new double[items.length][10];
        for (double[] row : known) Arrays.fill(row, -1);
        System.out.println(Arrays.toString(items) + " " + best(items, 0, 9, known) + " " + Item.made);
    }
}
