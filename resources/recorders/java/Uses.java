package sudokulab;

/** Tells whether the program does anything with a solution, which it may then erase. */
final class Uses {
    /** The sites that run before the board is full. */
    private static final boolean[] routine = new boolean[Request.number("sites") + 1];
    /** A solver that the app calls has only the board to give its answer in. */
    private static final boolean FLAGS_COUNT = !Request.has("method");

    /** Whether all that it has done is to set a flag, and how many cells it has printed since. */
    private static boolean isOnlyFlagged;
    private static int cellsPrinted;

    static void note() {
        isOnlyFlagged = false;
        Log.set(Log.USED_FULL_BOARD);
    }

    /** It counts or stores something, which may be a solution. */
    static void store(int site, boolean isFull, boolean isFlag) {
        routine[site] |= !isFull;
        if (routine[site]) return;
        if (!isFlag) {
            note();
        } else if (FLAGS_COUNT && !Log.has(Log.USED_FULL_BOARD)) {
            note();
            isOnlyFlagged = true;
        }
    }

    /** A flag serves to tell whether there is a solution, but not to print that afterwards. */
    static void print(byte[] letters, int start, int length) {
        if (Log.emptyCells == 0) note();
        for (int at = start; isOnlyFlagged && at < start + length; at++) {
            boolean isCell = letters[at] == '.' || Character.isDigit(letters[at]);
            if (isCell && ++cellsPrinted == Log.CELLS) Log.clear(Log.USED_FULL_BOARD);
        }
    }
}
