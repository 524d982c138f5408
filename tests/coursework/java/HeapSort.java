import java.util.*;

public class HeapSort {
    static void siftDown(List<Integer> heap, int i, int size) {
        int largest = i;
        for (int child = 2 * i + 1; child <= 2 * i + 2 && child < size; child++)
            if (heap.get(child) > heap.get(largest)) largest = child;
        if (largest != i) {
            Collections.swap(heap, i, largest);
            siftDown(heap, largest, size);
        }
    }

    public static void main(String[] args) {
        List<Integer> heap = new ArrayList<>(List.of(12, 1100, 13, 5, 6, 7, 1100));
        for (int i = heap.size() / 2 - 1; i >= 0; i--) siftDown(heap, i, heap.size());
        for (int end = heap.size() - 1; end > 0; end--) {
            heap.set(0, heap.set(end, heap.get(0)));
            siftDown(heap, 0, end);
        }
        heap.remove(Integer.valueOf(6));
        heap.remove(1);
        System.out.println(heap + " " + heap.indexOf(13) + " " + heap.get(3).equals(heap.get(4)) + " " + (heap.get(3) == heap.get(4)));
    }
}
