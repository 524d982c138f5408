import java.math.BigInteger;

public class LargeNumbers {
    static BigInteger factorial(BigInteger n) {
        return n.compareTo(BigInteger.ONE) <= 0 ? BigInteger.ONE : n.multiply(factorial(n.subtract(BigInteger.ONE)));
    }

    static BigInteger moves(int disks) { return disks == 0 ? BigInteger.ZERO : moves(disks - 1).multiply(BigInteger.TWO).add(BigInteger.valueOf(1)); }

    public static void main(String[] args) {
        BigInteger large = factorial(new BigInteger("30")), other = moves(64).negate();
        System.out.println(large + " " + other + " " + large.add(other) + " " + other.subtract(large));
        System.out.println(large.divide(other) + " " + large.remainder(other) + " " + other.mod(BigInteger.TEN) + " " + large.gcd(other));
        System.out.println(BigInteger.TEN.pow(20).equals(new BigInteger("100000000000000000000")) + " " + moves(10).intValue() + " " + other.signum());
        System.out.printf("%s has %d digits%n", large, large.toString().length());
    }
}
