// `Throwable` and its subclasses, and the helpers that `throw` and `catch` are lowered to.

native void __throw(long type, Throwable thrown, String name, String reason);
native long __thrown_type();

void raise(Throwable thrown) {
    String name = thrown.__name.substring(thrown.__name.lastIndexOf('.') + 1);
    __throw(thrown.__number, thrown, name, thrown.__reason == null ? thrown.__message : thrown.__reason);
}

/** What was last thrown. A fault of the machine has a negative type, and becomes an object only here. */
Throwable caught() {
    int type = (int) __thrown_type(), index = (int) (Faults.thrown() >> 32), length = (int) Faults.thrown();
    switch (type) {
        case -1: return new NullPointerException();
        case -2: return new ArrayIndexOutOfBoundsException(outOfBounds(index, length));
        case -3: return new StringIndexOutOfBoundsException("String index out of range: " + index);
        case -4: return new ArithmeticException("/ by zero");
        default: return Throwable.thrown();
    }
}

class Faults { static native long thrown(); }

String outOfBounds(int index, int length) { return "Index " + index + " out of bounds for length " + length; }

void failCast(Object object, String wanted) {
    throw new ClassCastException("class " + typeName(object) + " cannot be cast to class " + wanted);
}

class Throwable {
    String __name;
    int __number;
    String __message;
    /** What to say if nothing catches it, where Java has no message. */
    String __reason;

    static native Throwable thrown();

    Throwable() {}
    Throwable(String message) { __message = message; }
    Throwable(String message, Throwable cause) { __message = message; }
    Throwable(Throwable cause) { __message = cause.toString(); }

    Throwable because(String reason) {
        __reason = reason;
        return this;
    }

    String getMessage() { return __message; }
    String getLocalizedMessage() { return __message; }
    String toString() { return __message == null ? __name : __name + ": " + __message; }
    void printStackTrace() { System.err.println(toString()); }
}

class Error extends Throwable {}
class AssertionError extends Error {}
class StackOverflowError extends Error {}
class OutOfMemoryError extends Error {}

class Exception extends Throwable {}
class IOException extends Exception {}
class InterruptedException extends Exception {}
class RuntimeException extends Exception {}

class ArithmeticException extends RuntimeException {}
class ClassCastException extends RuntimeException {}
class ConcurrentModificationException extends RuntimeException {}
class EmptyStackException extends RuntimeException {}
class IllegalArgumentException extends RuntimeException {}
class IllegalStateException extends RuntimeException {}
class IndexOutOfBoundsException extends RuntimeException {}
class NoSuchElementException extends RuntimeException {}
class NullPointerException extends RuntimeException {}
class UnsupportedOperationException extends RuntimeException {}

class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {}
class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {}
class InputMismatchException extends NoSuchElementException {}
class NumberFormatException extends IllegalArgumentException {}
class PatternSyntaxException extends IllegalArgumentException {}
