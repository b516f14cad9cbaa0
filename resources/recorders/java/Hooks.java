package sudokulab;

import java.util.Collections;
import java.util.List;
import java.util.Random;

/** What a rewritten program calls. Each hook that wraps an expression returns its value. */
public final class Hooks {
    private static final Random RANDOM = new Random(0);
    private static final int FIRST_CELL = 0xE000;

    // `a[i][j] = d` becomes `stored(site, into(site, into(site, a)[i])[at(j)] = d)`.

    public static <T> T into(int site, T array) {
        Recorder.beforeStore(site, array);
        return array;
    }

    public static int at(int index) { return Recorder.index = index; }

    public static boolean stored(int site, boolean value) { Recorder.afterStore(site, true); return value; }
    public static byte stored(int site, byte value) { stored(site); return value; }
    public static short stored(int site, short value) { stored(site); return value; }
    public static char stored(int site, char value) { stored(site); return value; }
    public static int stored(int site, int value) { stored(site); return value; }
    public static long stored(int site, long value) { stored(site); return value; }
    public static float stored(int site, float value) { stored(site); return value; }
    public static double stored(int site, double value) { stored(site); return value; }
    public static <T> T stored(int site, T value) { stored(site); return value; }

    /** Also follows a call of the library's that stores something, such as `List.set`. */
    public static void stored(int site) { Recorder.afterStore(site, false); }

    // A method's body becomes `enter(…); try { … } finally { leave(…); }`.

    /** The values are the arguments, and then the object or the class. */
    public static void enter(int site, int function, boolean searching, Object[] values) {
        Recorder.enter(site, searching, values);
        if (Tracer.ON && Recorder.line(site) > 0) Tracer.enter(function, values);
    }

    public static void returning(int site, Object value) {
        // A solver that counts its solutions returns 1 for each.
        if (value instanceof String || (value instanceof Number && ((Number) value).longValue() > 0)) {
            Uses.store(site, Log.emptyCells == 0, false);
        }
        if (Tracer.ON && Recorder.line(site) > 0) Tracer.returning(site, Tracer.encoded(value));
    }

    public static void returning(int site) {
        if (Tracer.ON && Recorder.line(site) > 0) Tracer.returning(site, "");
    }

    public static void leave(int site, boolean searching) {
        if (searching) Recorder.leaveSearch();
        if (Tracer.ON && Recorder.line(site) > 0) Tracer.leave(site);
    }

    // Literals that hold a puzzle, which the supplied one replaces.

    public static boolean isSupplied() { return Request.SUPPLIED != null; }
    public static int clue(int cell) { return Request.SUPPLIED[cell]; }

    public static int number(int cell, int own, int blank) {
        return !isSupplied() ? own : clue(cell) == 0 ? blank : clue(cell);
    }

    public static char letter(int cell, int own, int blank) {
        return (char) (!isSupplied() ? own : clue(cell) == 0 ? blank : '0' + clue(cell));
    }

    public static String word(int cell, String own, String blank) {
        return !isSupplied() ? own : clue(cell) == 0 ? blank : String.valueOf(clue(cell));
    }

    /** In the pattern, a cell is the character `FIRST_CELL + 10 * cell + digit`. */
    public static String text(String pattern, int blank) {
        char[] letters = pattern.toCharArray();
        for (int at = 0; at < letters.length; at++) {
            int cell = Math.floorDiv(letters[at] - FIRST_CELL, 10), digit = (letters[at] - FIRST_CELL) % 10;
            if (cell < 0 || cell >= Log.CELLS) continue;
            letters[at] = letter(cell, digit == 0 ? blank : '0' + digit, blank);
        }
        return new String(letters);
    }

    // These stand in for the library's, so that a run repeats and does not wait.

    public static long seed() { return RANDOM.nextLong(); }
    public static double random() { return RANDOM.nextDouble(); }
    public static void shuffle(List<?> list) { Collections.shuffle(list, RANDOM); }
    public static void shuffle(List<?> list, Random random) { Collections.shuffle(list, random); }

    public static void sleep(long time) throws InterruptedException {
        // Another thread than the solver's may be giving that the time to finish.
        boolean isAlone = Thread.activeCount() <= Program.OWN_THREADS;
        Thread.sleep(isAlone || Thread.currentThread() == Program.solver ? 0 : time);
    }
}
