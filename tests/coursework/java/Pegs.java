public class Pegs {
    enum Peg {
        LEFT("L"), MIDDLE("M"), RIGHT("R");

        final String mark;

        Peg(String mark) { this.mark = mark; }

        Peg third(Peg other) { return values()[3 - ordinal() - other.ordinal()]; }
    }

    static void move(int n, Peg from, Peg to) {
        if (n < 1) return;
        move(n - 1, from, from.third(to));
        System.out.print(from + ">" + to.mark);
        switch (to) {
            case RIGHT -> System.out.println("!");
            default -> System.out.println();
        }
        move(n - 1, from.third(to), to);
    }

    public static void main(String[] args) {
        move(3, Peg.LEFT, Peg.valueOf("RIGHT"));
    }
}
