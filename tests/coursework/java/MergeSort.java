import java.util.Arrays;

public class MergeSort {
    static int[] sort(int[] a) {
        if (a.length <= 1) return a;
        int mid = a.length / 2;
        int[] left = sort(Arrays.copyOfRange(a, 0, mid)), right = sort(Arrays.copyOfRange(a, mid, a.length));
        int[] merged = new int[a.length];
        int i = 0, j = 0, k = 0;
        while (i < left.length && j < right.length)
            merged[k++] = left[i] <= right[j] ? left[i++] : right[j++];
        System.arraycopy(left, i, merged, k, left.length - i);
        System.arraycopy(right, j, merged, k, right.length - j);
        return merged;
    }

    public static void main(String[] args) {
        System.out.println(Arrays.toString(sort(new int[] {38, 27, 43, 3, 9, 82, 10, -4})));
    }
}
