package sudokulab;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;

/** The mapped log of writes. Its layout and its methods are those of programs/writes.py. */
final class Log {
    static final int CELLS = 81, MARKER = 10;
    static final int DIRECT = 0, INFERRED = 1, PROPAGATED = 2;
    static final int BEGAN_SEARCH = 4, USED_FULL_BOARD = 5, TOOK_ARGUMENT = 6, SEARCHED_UNSEEN = 7;
    private static final int HEADER_BYTES = 128, CELL_SHIFT = 4, KIND_SHIFT = 11, LINE_SHIFT = 14;
    private static final int MOST_WRITES = Request.number("writes");

    static final byte[] board = new byte[CELLS];
    static int count, emptyCells = CELLS;
    /** When each cell was last changed, as a count of writes. */
    private static final int[] changedAt = new int[CELLS];
    private static ByteBuffer buffer;

    static void open(File file) throws IOException {
        try (RandomAccessFile opened = new RandomAccessFile(file, "rw")) {
            buffer = opened.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, opened.length());
        }
        buffer.order(ByteOrder.nativeOrder());
    }

    static boolean has(int flag) {
        return buffer.get(flag) != 0;
    }

    static void set(int flag) {
        buffer.put(flag, (byte) 1);
    }

    static void clear(int flag) {
        buffer.put(flag, (byte) 0);
    }

    static void begin(byte[] puzzle) {
        emptyCells = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            buffer.put(HEADER_BYTES - CELLS + cell, board[cell] = puzzle[cell]);
            if (puzzle[cell] == 0) emptyCells++;
        }
    }

    static void write(int cell, int digit, int line, int kind) {
        if (count == MOST_WRITES) Report.end("step_limit");
        int word = line << LINE_SHIFT | kind << KIND_SHIFT | cell << CELL_SHIFT | digit;
        buffer.putInt(HEADER_BYTES + 4 * count, word);
        buffer.putInt(0, changedAt[cell] = ++count);
        emptyCells += (digit == 0 ? 1 : 0) - (board[cell] == 0 ? 1 : 0);
        board[cell] = (byte) digit;
        if (Tracer.ON) Tracer.wrote();
    }

    /** Drops the writes after a count. No more may follow. */
    static void cut(int kept) {
        buffer.putInt(0, count = kept);
    }

    /** Logs the writes that lead to a board, and tells whether there were any. */
    static boolean changeTo(byte[] next, int line, int kind) {
        int changed = 0, placed = 0, last = 0, firstRemoved = Integer.MAX_VALUE;
        for (int cell = 0; cell < CELLS; cell++) {
            if (next[cell] == board[cell]) continue;
            changed++;
            last = cell;
            if (next[cell] != 0) placed++;
            if (board[cell] != 0) firstRemoved = Math.min(firstRemoved, changedAt[cell]);
        }
        if (changed == 1 && kind == DIRECT) {
            write(last, next[last], line, kind);
        } else if (changed > 0) {
            leapTo(next, Math.max(firstRemoved, 1), line, placed > 1 ? PROPAGATED : INFERRED);
        }
        return changed > 0;
    }

    /** To take a digit back is to take back all that were placed after it. */
    private static void leapTo(byte[] next, int firstRemoved, int line, int kind) {
        int[] removed = new int[CELLS];
        int depth = 0;
        for (int cell; (cell = latest(firstRemoved)) >= 0; removed[depth++] = cell) {
            write(cell, 0, line, kind);
        }
        while (depth-- > 0) {
            if (next[removed[depth]] != 0) write(removed[depth], next[removed[depth]], line, kind);
        }
        for (int cell = 0; cell < CELLS; cell++) {
            if (next[cell] != board[cell]) write(cell, next[cell], line, kind);
        }
    }

    /** Returns the cell that was filled last, or -1 if that was before a count of writes. */
    private static int latest(int since) {
        int latest = -1;
        for (int cell = 0; cell < CELLS; cell++) {
            if (board[cell] != 0 && changedAt[cell] >= since) since = changedAt[latest = cell];
        }
        return latest;
    }
}
