package sudokulab;

import static sudokulab.Log.CELLS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the program's board, and logs what happens to it.
 *
 * Until the first step, everything that equals a known puzzle is watched, and the first to change
 * is the board. From then on, the board is whichever one with those clues the program last wrote to
 * or passed to its recursion.
 *
 * A site is a line of the program. Those of its sibling files are numbered on from its last.
 */
final class Recorder {
    /** A site that has met no board so many times in a row is then looked at only now and then. */
    private static final int PATIENCE = 1000, RETRY = 97;
    /** More recursive calls than it takes to pass over the first clues. */
    private static final int CALLS_IN_A_SEARCH = 20;
    private static final int MOST_CANDIDATES = 8, LEVELS_OF_FIELDS = 3;
    /** Of a board that is only guessed to be a puzzle. */
    private static final int FEWEST_CLUES = 17, MOST_CLUES = 70;

    private static final int SITES = Request.number("sites") + 1, LAST_LINE = Request.number("lines");
    private static final int[] storeMisses = new int[SITES], callMisses = new int[SITES];
    /** The sites that copy the board or fill in its clues. */
    private static final boolean[] loaders = new boolean[SITES];

    private static final List<byte[]> known = Request.puzzles("watch");
    private static final List<Board> candidates = new ArrayList<>();
    private static byte[] puzzle;
    /** Null until the first step. */
    private static Board board;
    /** The array and the index of the store that is under way. */
    private static Object array;
    static int index;
    private static int searchCalls, searchDepth;
    /** The counts of writes when a search last returned, and when the board was first full. */
    private static int searchEndedAt, firstFullAt;
    /** The count before each site first changed the board. */
    private static final int[] firstChangeAt = new int[SITES];
    /** Whether the board has been put to other use, so that there is no more to log. */
    private static boolean isOver;
    /** A count of other signs of work than the changes to the board. */
    static int activity;

    static int line(int site) {
        return site <= LAST_LINE ? site : 0;
    }

    static boolean hasPuzzle() {
        return puzzle != null;
    }

    static boolean hasBegun() {
        return board != null || Log.has(Log.BEGAN_SEARCH);
    }

    /** Looks at an array, or at the table around it, that is about to be stored into. */
    static synchronized void beforeStore(int site, Object target) {
        array = target;
        if (isOver) return;
        if (board != null && (target == board.root || board.cellAt(target, 1) >= 0)) {
            storeMisses[site] = 0;
        } else if (target != null && isDue(storeMisses[site])) {
            if (board == null) consider(target);
            else if (!loaders[site]) follow(target, site, true);
        }
    }

    /** Looks at the board after a store, or after a call that may have changed it. */
    static synchronized void afterStore(int site, boolean isFlag) {
        Object target = array;
        array = null;
        // A solver may be hard at work away from any board, but to count on is no work.
        if (isOver || (board == null && (target != null || puzzle == null))) activity++;
        if (isOver) return;
        boolean wasFull = Log.emptyCells == 0;
        int count = Log.count;
        if (isDue(storeMisses[site]++) && compare(line(site), Log.DIRECT)) {
            storeMisses[site] = 0;
            if (firstChangeAt[site] == 0) firstChangeAt[site] = Math.max(count, 1);
            if (firstFullAt == 0 && Log.emptyCells == 0) firstFullAt = Log.count;
            if (searchDepth == 0) dropReloading(site);
            return;
        }
        int cell = board == null || target == null ? -1 : board.cellAt(target, index);
        if (cell < 0) {
            Uses.store(site, wasFull, isFlag);
        } else if (puzzle[cell] == 0 && Log.board[cell] != 0) {
            // A solver that never erases may write a digit over the same one, and that is a step.
            Log.write(cell, Log.board[cell], line(site), Log.DIRECT);
        }
    }

    /** Takes back the writes that prove to be the loading of another puzzle, and logs no more. */
    private static void dropReloading(int site) {
        boolean isAfterSolving = searchEndedAt > 0 || (firstFullAt > 0 && firstChangeAt[site] >= firstFullAt);
        isOver = isAfterSolving && lostClues(Log.board) > 1;
        if (isOver) Log.cut(searchEndedAt > 0 ? searchEndedAt : firstChangeAt[site]);
    }

    static synchronized void leaveSearch() {
        searchDepth--;
        if (!isOver) searchEndedAt = Log.count;
    }

    /** Looks at what a method can reach: its object or class, and its arguments. */
    static synchronized void enter(int site, boolean searching, Object[] values) {
        if (searching) activity++;
        if (searching) searchDepth++;
        if (isOver || !(searching || board == null)) return;
        if (isDue(callMisses[site]++) && !holdsBoard(values)) {
            List<Object> found = new ArrayList<>();
            for (Object value : values) Members.collect(value, LEVELS_OF_FIELDS, found);
            if (board == null) {
                boolean mayGuess = searching && callMisses[site] == 1 && Request.has("guess");
                for (Object each : found) {
                    if (mayGuess && known.isEmpty()) guess(each);
                    consider(each);
                }
            }
            if (searching && followAny(found, site)) callMisses[site] = 0;
        }
        if (searching && puzzle != null) {
            if (++searchCalls == 1) Program.noteProgress();
            Log.set(Log.BEGAN_SEARCH);
            if (searchCalls == CALLS_IN_A_SEARCH) Log.set(Log.SEARCHED_UNSEEN);
        }
    }

    /** Looks at the board a last time, and at any answer that the solver returned. */
    static synchronized void finish(Object... results) {
        if (isOver) return;
        compare(0, Log.INFERRED);
        List<Object> found = new ArrayList<>();
        for (Object result : results) Members.collect(result, LEVELS_OF_FIELDS, found);
        for (Object each : found) {
            Board answer = Board.likeliest(each);
            if (answer != null && puzzle != null && lostClues(answer.read()) == 0 && answer.clues() == CELLS) {
                Log.changeTo(answer.read(), 0, Log.INFERRED);
                Uses.note();
                board = answer;
                return;
            }
        }
    }

    private static boolean isDue(int misses) {
        return (misses >= 0 && misses < PATIENCE) || misses % RETRY == 0;
    }

    private static boolean holdsBoard(Object[] values) {
        for (Object value : values) {
            if (board != null && value == board.root) return true;
        }
        return false;
    }

    /** Takes an object for the program's puzzle, if it looks like one. */
    private static void guess(Object root) {
        Board guess = Board.likeliest(root);
        boolean isPuzzle = guess != null && guess.clues() >= FEWEST_CLUES && guess.clues() <= MOST_CLUES;
        if (isPuzzle && !guess.hasClash()) known.add(guess.read().clone());
    }

    private static byte[] find(byte[] digits) {
        for (byte[] each : known) {
            if (Arrays.equals(each, digits)) return each;
        }
        return null;
    }

    /** Makes an object a candidate if it equals a known puzzle. */
    private static void consider(Object root) {
        readings:
        for (Board reading : Board.readings(root)) {
            byte[] found = find(reading.read());
            if (found == null) continue;
            if (found != puzzle) {
                Log.begin(puzzle = found);
                candidates.clear();
            }
            for (Board candidate : candidates) {
                if (candidate.readsLike(reading)) continue readings;
            }
            if (candidates.size() == MOST_CANDIDATES) candidates.remove(0);
            candidates.add(reading);
            Arrays.fill(storeMisses, 0);
        }
    }

    /** Logs how the board has changed, and tells whether it has. */
    private static boolean compare(int line, int kind) {
        for (int each = 0; board == null && each < candidates.size(); each++) {
            Board candidate = candidates.get(each);
            if (Arrays.equals(candidate.read(), puzzle)) continue;
            if (isStep(candidate.read())) begin(candidate);
            else candidates.remove(each--);
        }
        if (board == null || !Log.changeTo(board.read(), line, kind)) return false;
        Program.noteProgress();
        return true;
    }

    /** Tells a first step from a board that is being cleared, or loaded with another puzzle. */
    private static boolean isStep(byte[] digits) {
        int lost = lostClues(digits);
        return lost == 0 || (lost == 1 && Log.has(Log.BEGAN_SEARCH));
    }

    private static void begin(Board first) {
        first.settleBlanks();
        board = first;
        Arrays.fill(callMisses, 0);
    }

    private static boolean followAny(List<Object> found, int site) {
        if (holdsBoard(found.toArray())) return false;
        for (Object each : found) {
            if (follow(each, site, false)) return true;
        }
        return false;
    }

    /** Makes a copy the board, if it has the clues. */
    private static boolean follow(Object root, int site, boolean isWritten) {
        Board model = board != null ? board : candidates.isEmpty() ? null : candidates.get(0);
        Board copy = model == null ? null : model.over(root);
        if (copy == null) return false;
        byte[] digits = copy.read();
        if (lostClues(digits) > 0) {
            loaders[site] |= isWritten;
            return false;
        }
        // A program may pass its untouched puzzle around, to tell which cells are clues.
        if (!isWritten && Arrays.equals(digits, puzzle)) return false;
        if (board == null) begin(copy);
        board = copy;
        storeMisses[site] = 0;
        if (Log.changeTo(digits, line(site), Log.INFERRED)) Program.noteProgress();
        return true;
    }

    private static int lostClues(byte[] digits) {
        int lost = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            if (puzzle[cell] != 0 && digits[cell] != puzzle[cell]) lost++;
        }
        return lost;
    }
}
