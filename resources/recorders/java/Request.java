package sudokulab;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/**
 * What the app asks of this run (programs/compiled/protocol.py), and what it tells of the program
 * (programs/compiled/java.py). Both files have a word and a value on each line.
 */
final class Request {
    static final File FOLDER = new File("..");
    private static final List<String> LINES = new ArrayList<>();

    static {
        try {
            LINES.addAll(Files.readAllLines(new File(FOLDER, "request").toPath()));
            LINES.addAll(Files.readAllLines(new File(System.getProperty("sudokulab.plan")).toPath()));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** The puzzle that takes the place of the program's own, or null. */
    static final byte[] SUPPLIED = has("supply") ? puzzles("supply").get(0) : null;

    static List<String> texts(String word) {
        List<String> values = new ArrayList<>();
        for (String line : LINES) {
            if (line.startsWith(word + " ")) values.add(line.substring(word.length() + 1));
        }
        return values;
    }

    static boolean has(String word) {
        return !texts(word).isEmpty();
    }

    static String text(String word) {
        return texts(word).get(0);
    }

    static int number(String word) {
        return Integer.parseInt(text(word));
    }

    static int[] numbers(String word) {
        List<String> texts = texts(word);
        int[] numbers = new int[texts.size()];
        for (int each = 0; each < numbers.length; each++) numbers[each] = Integer.parseInt(texts.get(each));
        return numbers;
    }

    static List<byte[]> puzzles(String word) {
        List<byte[]> puzzles = new ArrayList<>();
        for (String text : texts(word)) {
            byte[] puzzle = new byte[Log.CELLS];
            for (int cell = 0; cell < puzzle.length; cell++) puzzle[cell] = (byte) (text.charAt(cell) - '0');
            puzzles.add(puzzle);
        }
        return puzzles;
    }
}
