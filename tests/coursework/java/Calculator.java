public class Calculator {
    static class SyntaxException extends Exception {
        SyntaxException(String message) { super(message); }
    }

    private final String text;
    private int at = 0;

    Calculator(String text) { this.text = text.replaceAll("\\s", "") + "$"; }

    int sum() throws SyntaxException {
        int value = product();
        while ("+-".indexOf(text.charAt(at)) >= 0) value += text.charAt(at++) == '+' ? product() : -product();
        return value;
    }

    int product() throws SyntaxException {
        int value = atom();
        for (char op; (op = text.charAt(at)) == '*' || op == '/';) {
            at++;
            value = op == '*' ? value * atom() : value / atom();
        }
        return value;
    }

    int atom() throws SyntaxException {
        char c = text.charAt(at++);
        if (Character.isDigit(c)) return c - '0';
        if (c != '(') throw new SyntaxException("unexpected '" + c + "' at " + at);
        int value = sum();
        at++;
        return value;
    }

    public static void main(String[] args) {
        for (String text : new String[] {"2 * (3 + 4) - 9 / 2", "1 + (2 * )", "7 / (3 - 3)"}) {
            try {
                System.out.print(new Calculator(text).sum());
            } catch (SyntaxException e) {
                System.out.print(e.getMessage());
            } catch (ArithmeticException e) {
                System.out.print(e);
            } finally {
                System.out.println(" <- " + text);
            }
        }
    }
}
