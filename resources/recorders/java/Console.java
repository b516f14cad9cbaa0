package sudokulab;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** The program's standard streams. */
final class Console {
    /** A program that has met the end of its input so often will not stop asking. */
    private static final int MOST_READS_AT_END = 200;
    private static final OutputStream OUTPUT =
        new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));

    /** Whether it has asked for more input than there is, and has done no work since. */
    static boolean isExhausted;
    static boolean hasRead;
    static int readsAtEnd;

    static void install() throws IOException {
        PrintStream output = new PrintStream(new Output(), false, "UTF-8");
        System.setOut(output);
        System.setErr(output);
        System.setIn(new Input());
    }

    static void flush() throws IOException {
        OUTPUT.flush();
    }

    /** Passes each line on as it ends, so that a kill loses none. */
    private static final class Output extends OutputStream {
        @Override
        public void write(int letter) throws IOException {
            write(new byte[] {(byte) letter}, 0, 1);
        }

        @Override
        public void write(byte[] letters, int start, int length) throws IOException {
            Uses.print(letters, start, length);
            OUTPUT.write(letters, start, length);
            if (length > 0 && letters[start + length - 1] == '\n') OUTPUT.flush();
        }
    }

    /** Gives a word at a time, since a program may make a new Scanner for each that is typed. */
    private static final class Input extends InputStream {
        private final InputStream input = new BufferedInputStream(new FileInputStream(FileDescriptor.in));

        @Override
        public int read() throws IOException {
            int letter = input.read();
            hasRead = true;
            isExhausted = letter < 0;
            if (isExhausted && ++readsAtEnd > MOST_READS_AT_END) Program.stopAsking();
            return letter;
        }

        @Override
        public int read(byte[] letters, int start, int length) throws IOException {
            int count = 0;
            for (int letter; count < length && (letter = read()) >= 0; ) {
                letters[start + count++] = (byte) letter;
                if (letter == ' ' || letter == '\n') break;
            }
            return count == 0 && length > 0 ? -1 : count;
        }
    }
}
