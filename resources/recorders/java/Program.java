package sudokulab;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Runs the user's program on a thread of its own, and ends it in an endless loop. */
public final class Program extends Thread implements Thread.UncaughtExceptionHandler {
    /** The hooks make each frame larger, and that must not overflow the stack. */
    private static final long STACK_BYTES = 8 << 20;
    private static final int MILLISECONDS_BETWEEN_LOOKS = 25, LOOKS_BEFORE_TIMING = 20;
    /** The JVM first loads and compiles what it runs. */
    private static final int SLOWER_THAN_C = 4;

    /** The watching one, and the program's first. */
    static final int OWN_THREADS = 2;

    /** A count of changes to the board. */
    private static int progress;
    private static boolean wasFull;
    /** The thread that last made one. */
    static Thread solver;

    private final String[] arguments;

    private Program(String[] arguments) {
        super(null, null, "main", STACK_BYTES);
        this.arguments = arguments;
    }

    public static void main(String[] arguments) throws Exception {
        Log.open(new File(Request.FOLDER, "log"));
        Console.install();
        // A class that first loads when the stack is nearly full would fail to.
        for (String name : "Recorder Board Members Tracer Report Uses Hooks".split(" ")) {
            Class.forName("sudokulab." + name);
        }
        Program program = new Program(arguments);
        Thread.setDefaultUncaughtExceptionHandler(program);
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                finish();
            }
        });
        program.start();
        for (Thread running = program; running != null; running = anyRunning()) watch(running);
        finish();
    }

    @Override
    public void run() {
        try {
            if (Request.has("method")) Call.solver();
            else Call.main(arguments);
        } catch (ReflectiveOperationException error) {
            Report.fail(error);
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        Report.fail(error);
    }

    static void noteProgress() {
        progress++;
        solver = Thread.currentThread();
        wasFull |= Log.emptyCells == 0;
        Console.isExhausted = false;
        // A solver may pause at every step.
        if (!wasFull) Console.readsAtEnd = 0;
    }

    /** Ends a program that wants what it cannot have, such as an answer to "Another puzzle?". */
    static void stopAsking() {
        Recorder.finish();
        Report.end("unsupplied");
    }

    private static void finish() {
        Recorder.finish();
        Report.end("finished");
    }

    /** Returns a thread that the program has started, and that Java would wait for. */
    private static Thread anyRunning() {
        Thread[] threads = new Thread[Thread.activeCount() + 1];
        for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            if (thread != Thread.currentThread() && !thread.isDaemon()) return thread;
        }
        return null;
    }

    /** Waits for a thread to end. */
    private static void watch(Thread thread) throws InterruptedException, IOException {
        int seen = -1, looks = 0;
        long idleSince = 0, patience = SLOWER_THAN_C * Request.number("patience");
        List<List<StackTraceElement>> stacks = new ArrayList<>();
        while (isAliveAfterWaiting(thread)) {
            Console.flush();
            if (++looks < LOOKS_BEFORE_TIMING) continue;
            long time = ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) / 1_000_000;
            if (patience > 0 && time > patience && !Recorder.hasPuzzle()) stopAsking();
            if (!Request.has("hooks")) continue;
            if (seen != progress + Recorder.activity) {
                seen = progress + Recorder.activity;
                idleSince = time;
                stacks.clear();
                continue;
            }
            // A pool's thread waits for ever for work that will not come.
            if (wasFull && thread.getState() == State.WAITING && !(thread instanceof Program)) finish();
            stacks.add(Report.ownFrames(thread.getStackTrace()));
            if (time - idleSince < Request.number("idle")) continue;
            if (Console.isExhausted) stopAsking();
            Report.end("endless", loopAround(stacks), "", "");
        }
    }

    private static boolean isAliveAfterWaiting(Thread thread) throws InterruptedException {
        thread.join(MILLISECONDS_BETWEEN_LOOKS);
        return thread.isAlive();
    }

    /** Returns the first line of the innermost loop that all samples of a stack were in, or 0. */
    private static int loopAround(List<List<StackTraceElement>> stacks) {
        int[] starts = Request.numbers("loop"), ends = Request.numbers("loop-end");
        int found = 0;
        for (int depth = 1; ; depth++) {
            List<Integer> lines = new ArrayList<>();
            for (List<StackTraceElement> stack : stacks) {
                if (stack.size() < depth) return found;
                lines.add(stack.get(stack.size() - depth).getLineNumber());
            }
            int first = Collections.min(lines), last = Collections.max(lines);
            for (int each = 0; each < starts.length; each++) {
                if (starts[each] <= first && last <= ends[each]) found = starts[each];
            }
            if (first != last) return found;
        }
    }
}
