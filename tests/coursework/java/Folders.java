import java.util.ArrayList;

public class Folders {
    private static int count;
    static {
        count = 100;
    }

    class Folder {
        String name;
        int number = count++;
        ArrayList<Folder> inside = new ArrayList<>();

        Folder(String name, Folder... inside) {
            this.name = name;
            for (Folder folder : inside) this.inside.add(folder);
        }

        void print(int depth) {
            System.out.println(indent.repeat(depth) + name.toUpperCase() + number);
            for (int i = 0; i < inside.size(); i++) inside.get(i).print(depth + 1);
        }
    }

    private String indent = "| ";

    void show() {
        new Folder("home", new Folder("notes", new Folder("java"), new Folder("c")), new Folder("music")).print(0);
    }

    public static void main(String[] args) { new Folders().show(); }
}
