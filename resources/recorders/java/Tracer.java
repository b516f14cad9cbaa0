package sudokulab;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;

/** Keeps the stack of calls in a repeated run, and writes a trace as protocol.py describes it. */
final class Tracer {
    /** The counts of writes at which moments are wanted, in order. */
    private static final int[] WANTED = Request.numbers("trace");
    static final boolean ON = WANTED.length > 0;
    private static final int MOST_RETURNS = Request.number("moments");
    /** The name that the JVM has for each function, by its number. */
    private static final List<String> NAMES = Request.texts("function");

    private static final class Frame {
        int function;
        Object[] values;
        boolean hasReturned;
    }

    private static final ThreadLocal<ArrayDeque<Frame>> STACK = new ThreadLocal<>();
    private static final StringBuilder trace = new StringBuilder();
    /** The returns since the last write. */
    private static final ArrayDeque<String> returns = new ArrayDeque<>();

    static void enter(int function, Object[] values) {
        Frame frame = new Frame();
        frame.function = function;
        frame.values = values;
        stack().push(frame);
    }

    /** The value is empty if there is none. */
    static synchronized void returning(int line, String value) {
        stack().element().hasReturned = true;
        if (!isWanted()) return;
        if (returns.size() == MOST_RETURNS) returns.remove();
        returns.add("R " + Log.count + " " + value + calls(line));
    }

    static void leave(int line) {
        if (!stack().element().hasReturned) returning(line, "");
        stack().pop();
    }

    static synchronized void wrote() {
        if (Log.count > WANTED[WANTED.length - 1]) Report.end("cancelled");
        keepReturns();
        if (isWanted()) trace.append("W " + Log.count + calls(0));
    }

    static synchronized String trace() {
        keepReturns();
        return trace.toString();
    }

    static String encoded(Object value) {
        if (value instanceof Boolean) return (Boolean) value ? "b1" : "b0";
        if (value instanceof Character) return "c" + (int) (Character) value;
        boolean isWhole = value instanceof Integer || value instanceof Long || value instanceof Short;
        return isWhole || value instanceof Byte ? value.toString() : "?";
    }

    private static boolean isWanted() {
        return Arrays.binarySearch(WANTED, Log.count) >= 0;
    }

    private static void keepReturns() {
        while (!returns.isEmpty()) trace.append(returns.remove());
    }

    private static ArrayDeque<Frame> stack() {
        if (STACK.get() == null) STACK.set(new ArrayDeque<Frame>());
        return STACK.get();
    }

    /** The JVM's own stack gives the lines, but for the innermost if that is known. */
    private static String calls(int innermostLine) {
        List<StackTraceElement> elements = Report.ownFrames(new Throwable().getStackTrace());
        StringBuilder calls = new StringBuilder();
        int next = 0;
        for (Frame frame : stack()) {
            String name = NAMES.get(frame.function);
            while (next < elements.size() && !elements.get(next).getMethodName().equals(name)) next++;
            int line = next < elements.size() ? elements.get(next++).getLineNumber() : 0;
            StringBuilder call = new StringBuilder("\t" + frame.function + " ");
            call.append(calls.length() == 0 && innermostLine > 0 ? innermostLine : line);
            for (Object value : frame.values) call.append(' ').append(encoded(value));
            calls.insert(0, call);
        }
        return calls + "\n";
    }
}
