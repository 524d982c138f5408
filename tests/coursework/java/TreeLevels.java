import java.util.*;

public class TreeLevels {
    static class TreeNode {
        char value;
        TreeNode left, right;
    }

    static int position;

    static TreeNode build(String preorder) {
        char c = preorder.charAt(position++);
        if (c == '#') return null;
        TreeNode node = new TreeNode();
        node.value = c;
        node.left = build(preorder);
        node.right = build(preorder);
        return node;
    }

    public static void main(String[] args) {
        Queue<TreeNode> queue = new LinkedList<>();
        queue.offer(build(new Scanner(System.in).next()));
        for (int level = 0; !queue.isEmpty(); level++) {
            StringBuilder line = new StringBuilder().append(level).append(':');
            for (int left = queue.size(); left > 0; left--) {
                TreeNode node = queue.poll();
                line.append(' ').append(node.value);
                if (node.left != null) queue.add(node.left);
                if (node.right != null) queue.add(node.right);
            }
            System.out.println(line);
        }
    }
}
