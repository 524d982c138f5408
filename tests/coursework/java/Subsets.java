import java.util.*;

public class Subsets {
    public List<List<Integer>> subsets(int[] nums) {
        List<List<Integer>> all = new ArrayList<>();
        collect(nums, 0, new ArrayList<>(), all);
        return all;
    }

    private void collect(int[] nums, int start, List<Integer> chosen, List<List<Integer>> all) {
        all.add(new ArrayList<>(chosen));
        for (int i = start; i < nums.length; i++) {
            chosen.add(nums[i]);
            collect(nums, i + 1, chosen, all);
            chosen.remove(chosen.size() - 1);
        }
    }

    public static void main(String[] args) {
        List<List<Integer>> all = new Subsets().subsets(new int[] {1, 2, 3});
        System.out.println(all + " " + all.contains(Arrays.asList(1, 3)) + " " + new HashSet<>(all).size());
    }
}
