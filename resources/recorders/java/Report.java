package sudokulab;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.InputMismatchException;
import java.util.List;

/** Ends the run, and leaves a report of how it ended for programs/running.py. */
final class Report {
    private static final String FILE = Request.text("file");
    private static final int MOST_FRAMES = 12;

    static void end(String ending) {
        end(ending, 0, "", "");
    }

    /** Leaves at once, from any thread: the program cannot catch this. */
    static void end(String ending, int line, String error, String traceback) {
        String report = "{\"ending\": " + quoted(ending) + ", \"line\": " + (line > 0 ? line : null)
            + ", \"error\": " + quoted(error) + ", \"traceback\": " + quoted(traceback) + "}";
        String trace = Tracer.trace();
        synchronized (Report.class) {
            try {
                Console.flush();
                if (Tracer.ON) save("trace", trace);
                if (!error.isEmpty() && !Console.hasRead) save("unread", "");
                save("report.json", report);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            Runtime.getRuntime().halt(0);
        }
    }

    /** Reports an exception as Java would, without the frames of this app. */
    static void fail(Throwable error) {
        while (error.getCause() != null && isWrapper(error)) error = error.getCause();
        if (error instanceof OutOfMemoryError) end("memory_limit");
        List<Integer> lines = new ArrayList<>();
        for (StackTraceElement frame : ownFrames(error.getStackTrace())) lines.add(frame.getLineNumber());
        int line = lines.isEmpty() ? 0 : lines.get(0);
        if (error instanceof StackOverflowError) {
            // It is thrown wherever the stack runs out, so the line of the recursion says more.
            for (int each : lines.subList(0, Math.min(lines.size(), 50))) {
                if (Collections.frequency(lines, each) > Collections.frequency(lines, line)) line = each;
            }
        }
        String message = error.getMessage() == null ? "" : ": " + error.getMessage();
        // A NullPointerException quotes the code that ran, which is not the code that was written.
        message = message.replaceAll(" because .*sudokulab.*", "");
        String traceback = error.getClass().getName() + message + "\n" + listed(error.getStackTrace());
        String ending = isForWantOfInput(error) ? "unsupplied" : "crashed";
        end(ending, line, error.getClass().getSimpleName() + message, traceback);
    }

    /** Keeps the frames that are in the file under review, the innermost first. */
    static List<StackTraceElement> ownFrames(StackTraceElement[] frames) {
        List<StackTraceElement> own = new ArrayList<>();
        for (StackTraceElement frame : frames) {
            if (FILE.equals(frame.getFileName()) && !isOurs(frame)) own.add(frame);
        }
        return own;
    }

    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') quoted.append(letter);
            else quoted.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
        }
        return quoted.append('"').toString();
    }

    private static boolean isWrapper(Throwable error) {
        boolean saysNoMore = error.getCause().toString().equals(error.getMessage());
        return saysNoMore || error instanceof ReflectiveOperationException || error instanceof LinkageError;
    }

    /** Tells whether an error may come from what the program lacks here, and not from a fault. */
    private static boolean isForWantOfInput(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        boolean isOfFile = error instanceof IOException || error instanceof UncheckedIOException;
        boolean isOfDisplay = error.getClass().getName().startsWith("java.awt.");
        if (isOfFile || isOfDisplay || error instanceof LinkageError || Console.isExhausted) return true;
        if (error instanceof StackOverflowError) return false;
        if (frames.length > 0 && isOurs(frames[0])) return true;
        boolean isStarting = !Recorder.hasBegun();
        // The parts of a window that could not be made are null.
        if (Request.has("window") && (isStarting || error instanceof NullPointerException)) return true;
        boolean isOfFormat = error instanceof InputMismatchException || error instanceof NumberFormatException;
        return (Console.hasRead || Request.has("lacks")) && (isStarting || isOfFormat);
    }

    private static boolean isOurs(StackTraceElement frame) {
        return frame.getClassName().startsWith("sudokulab.");
    }

    private static String listed(StackTraceElement[] frames) {
        List<String> lines = new ArrayList<>();
        int lastOwn = 0;
        for (StackTraceElement frame : frames) {
            // Above a hook there is only what the hook called.
            if (isOurs(frame) && lastOwn == 0) lines.clear();
            if (isOurs(frame)) continue;
            String file = FILE.equals(frame.getFileName()) ? Request.text("name") : frame.getFileName();
            lines.add("\tat " + frame.getClassName() + "." + frame.getMethodName()
                + "(" + file + ":" + frame.getLineNumber() + ")\n");
            if (!frame.getClassName().matches("(java|javax|jdk|sun)\\..*")) lastOwn = lines.size();
        }
        String shown = String.join("", lines.subList(0, Math.min(lastOwn, MOST_FRAMES)));
        return lastOwn > MOST_FRAMES ? shown + "\t...\n" : shown;
    }

    private static void save(String name, String text) throws IOException {
        Files.write(new File(Request.FOLDER, name).toPath(), text.getBytes(StandardCharsets.UTF_8));
    }
}
