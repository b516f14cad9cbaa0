package sudokulab;

import static sudokulab.Log.CELLS;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One way to read an object of the program's as 81 cells. */
final class Board {
    /** In place of the value of a cell that is null, or is not there. */
    private static final int NOTHING = Integer.MIN_VALUE;
    private static final int LONGEST = 1100;

    final Object root;
    /** Whether the root holds the cells themselves, and not rows of them. */
    private final boolean flat;
    /** The index of the first row or cell, and the value that stands for the digit 1. */
    private final int first, one;
    private final boolean transposed;
    /** The field that holds the digit, if cells are objects. */
    private final Field field;
    /** The values that stand for no digit. While this is null, all others than digits do. */
    private int[] blanks;
    private final int[] values = new int[CELLS];
    private final byte[] digits = new byte[CELLS];

    private Board(Object root, boolean flat, int first, int one, boolean transposed, Field field) {
        this.root = root;
        this.flat = flat;
        this.first = first;
        this.one = one;
        this.transposed = transposed;
        this.field = field;
    }

    /** Lists the ways to read an object, the usual one first. Few objects have any. */
    static List<Board> readings(Object root) {
        List<Board> readings = new ArrayList<>();
        int length = length(root);
        if (length < 9 || length > LONGEST) return readings;
        Object row = item(root, 1);
        boolean flat = length(row) < 9;
        if (flat && length < CELLS) return readings;
        int spare = flat ? length - CELLS : Math.min(length, length(row)) - 9;
        for (Field field : Members.digitFields(flat ? row : item(row, 1))) {
            for (int first = 0; first <= Math.min(spare, 1); first++) {
                readings.add(new Board(root, flat, first, 1, false, field));
                readings.add(new Board(root, flat, first, 0, false, field));
                if (!flat) readings.add(new Board(root, false, first, 1, true, field));
            }
        }
        return readings;
    }

    static Board from(Object root, int first) {
        return new Board(root, length(item(root, 1)) < 9, first, 1, false, null);
    }

    /** Reads an object whose puzzle is not known, in the way that finds most digits. */
    static Board likeliest(Object root) {
        Board best = null;
        int most = 0;
        for (Board board : readings(root)) {
            int clues = board.clues();
            // Digits that run from 0 to 8 are only believed beside a blank such as -1.
            if (clues > most && (board.one == 1 || board.blank() < 0)) {
                best = board;
                most = clues;
            }
        }
        return best;
    }

    /** Reads another object in this way. Returns null if it is of another kind. */
    Board over(Object other) {
        if (other.getClass() != root.getClass() || length(other) != length(root)) return null;
        Board board = new Board(other, flat, first, one, transposed, field);
        board.blanks = blanks;
        return board;
    }

    boolean readsLike(Board other) {
        return root == other.root && (field == null || field.equals(other.field));
    }

    /** Returns the digits, in an array that the next call fills again. */
    byte[] read() {
        for (int row = 0; row < 9; row++) {
            Object items = flat ? root : item(root, first + row);
            int start = flat ? first + row * 9 : first;
            int[] numbers = items instanceof int[] && length(items) >= start + 9 ? (int[]) items : null;
            for (int column = 0; column < 9; column++) {
                int cell = transposed ? column * 9 + row : row * 9 + column;
                values[cell] = numbers != null ? numbers[start + column] : value(items, start + column);
                digits[cell] = digit(values[cell]);
            }
        }
        return digits;
    }

    int clues() {
        int clues = 0;
        for (byte digit : read()) clues += Math.min(digit, 1);
        return clues;
    }

    boolean hasClash() {
        int[] seen = new int[27];
        for (int cell = 0; cell < CELLS; cell++) {
            for (int unit : new int[] {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3}) {
                if (digits[cell] != 0 && (seen[unit] & 1 << digits[cell]) != 0) return true;
                seen[unit] |= 1 << digits[cell];
            }
        }
        return false;
    }

    /** Returns the cell at an index of an array, or -1 if that is no cell of this board. */
    int cellAt(Object items, int index) {
        index -= first;
        if (flat) return items == root && index >= 0 && index < CELLS ? index : -1;
        for (int row = 0; row < 9 && index >= 0 && index < 9; row++) {
            if (item(root, first + row) == items) return transposed ? index * 9 + row : row * 9 + index;
        }
        return -1;
    }

    /** From now on, any other value than a digit or one of the present blanks is a marker. */
    void settleBlanks() {
        int[] found = new int[CELLS];
        int count = 0;
        for (int value : values) {
            if (digit(value) == 0) found[count++] = value;
        }
        blanks = count > 0 ? Arrays.copyOf(found, count) : null;
    }

    /** Writes a puzzle into an array, with some value for its blanks. */
    void fill(byte[] puzzle, int blank) {
        for (int cell = 0; cell < CELLS; cell++) {
            Object items = flat ? root : item(root, first + cell / 9);
            int index = first + (flat ? cell : cell % 9);
            Class<?> type = items.getClass().getComponentType();
            boolean isText = type == char.class || type == Character.class || type == String.class;
            int value = puzzle[cell] == 0 ? blank : puzzle[cell] + (isText ? '0' : 0);
            Array.set(items, index, boxed(type, value));
        }
    }

    /** Returns what the first empty cell held when the board was last read. */
    private int blank() {
        for (int value : values) {
            if (digit(value) == 0) return value;
        }
        return 0;
    }

    private byte digit(int value) {
        if (value >= one && value < one + 9) return (byte) (value - one + 1);
        if (value >= '1' && value <= '9') return (byte) (value - '0');
        if (blanks == null) return 0;
        for (int blank : blanks) {
            if (value == blank) return 0;
        }
        return Log.MARKER;
    }

    private int value(Object items, int index) {
        if (index >= length(items)) return NOTHING;
        if (items instanceof int[]) return ((int[]) items)[index];
        if (items instanceof char[]) return ((char[]) items)[index];
        if (items instanceof byte[]) return ((byte[]) items)[index];
        if (items instanceof short[]) return ((short[]) items)[index];
        if (items instanceof long[]) return (int) ((long[]) items)[index];
        if (items instanceof CharSequence) return ((CharSequence) items).charAt(index);
        Object item = field == null ? item(items, index) : Members.read(field, item(items, index));
        if (item instanceof Number) return ((Number) item).intValue();
        if (item instanceof Character) return (Character) item;
        if (!(item instanceof String)) return NOTHING;
        String text = (String) item;
        return text.isEmpty() ? '\0' : text.length() == 1 ? text.charAt(0) : NOTHING;
    }

    private static Object boxed(Class<?> type, int value) {
        if (type == char.class || type == Character.class) return (char) value;
        if (type == byte.class) return (byte) value;
        if (type == short.class) return (short) value;
        if (type == String.class) return String.valueOf((char) value);
        return value;
    }

    /** A list of the program's own making is not asked, since that would run its code. */
    private static boolean isList(Object items) {
        return items instanceof List && !Members.isOwn(items.getClass());
    }

    private static int length(Object items) {
        if (items instanceof Object[]) return ((Object[]) items).length;
        if (items instanceof int[]) return ((int[]) items).length;
        if (items instanceof char[]) return ((char[]) items).length;
        if (items instanceof String || items instanceof StringBuilder) return ((CharSequence) items).length();
        if (items == null || items instanceof boolean[]) return 0;
        if (items.getClass().isArray()) return Array.getLength(items);
        return isList(items) ? ((List<?>) items).size() : 0;
    }

    private static Object item(Object items, int index) {
        if (index >= length(items)) return null;
        if (items instanceof Object[]) return ((Object[]) items)[index];
        return isList(items) ? ((List<?>) items).get(index) : null;
    }
}
