public class RunLengths {
    static String encode(String s) {
        if (s.isEmpty()) return s;
        int run = 1;
        while (run < s.length() && s.charAt(run) == s.charAt(0)) run++;
        return (run > 1 ? Integer.toString(run) : "") + s.charAt(0) + encode(s.substring(run));
    }

    static int count(String s, String part) {
        int at = s.indexOf(part);
        return at < 0 ? 0 : 1 + count(s.substring(at + part.length()), part);
    }

    static String shifted(String s, int by) {
        if (s.length() == 0) return "";
        char c = s.charAt(0);
        if (Character.isUpperCase(c)) c += by;
        return c + shifted(s.substring(1), by);
    }

    public static void main(String[] args) {
        String text = "AAAABBBCCDAA";
        text += 7;
        System.out.println(encode(text) + " " + count(text, "AA") + " " + shifted(text, 2) + " " + text.replace('A', '-').lastIndexOf("-B"));
        System.out.println(text.compareTo("AAB") + " " + text.startsWith("AAA") + " " + text.contains("CD") + " " + text.hashCode() + " [" + "  a b ".trim() + "]");
    }
}
