import java.util.Random;

public class QuickSort {
    public static <T extends Comparable<T>> void sort(T[] items, int low, int high) {
        if (low >= high) return;
        T pivot = items[low + (high - low) / 2];
        int i = low, j = high;
        while (i <= j) {
            while (items[i].compareTo(pivot) < 0) i++;
            while (items[j].compareTo(pivot) > 0) j--;
            if (i <= j) {
                T kept = items[i];
                items[i++] = items[j];
                items[j--] = kept;
            }
        }
        sort(items, low, j);
        sort(items, i, high);
    }

    public static void main(String[] args) {
        Random random = new Random(42);
        Integer[] numbers = new Integer[12];
        for (int i = 0; i < numbers.length; i++) numbers[i] = random.nextInt(1000);
        sort(numbers, 0, numbers.length - 1);
        for (int n : numbers) System.out.print(n + " ");
        String[] words = "the quick brown fox jumps".split(" ");
        sort(words, 0, words.length - 1);
        System.out.println(String.join("<", words));
    }
}
