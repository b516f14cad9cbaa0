package sudokulab;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Starts the program: by its `main`, or by a solver, for which it makes the arguments. */
final class Call {
    /** The index of the first row and column. */
    private static final int FIRST = Request.number("first");
    private static final int MOST_LEVELS = 3;

    /** Whether the solver has the puzzle yet. */
    private static boolean isSupplied;

    static void main(String[] arguments) throws ReflectiveOperationException {
        Class<?> type = Class.forName(Request.text("class"));
        Method main = method(type, "main");
        boolean isStatic = Modifier.isStatic(main.getModifiers());
        Object owner = isStatic ? null : construct(type.getDeclaredConstructor());
        main.invoke(owner, Arrays.copyOf(new Object[] {arguments}, main.getParameterCount()));
    }

    static void solver() throws ReflectiveOperationException {
        Class<?> type = Class.forName(Request.text("class"));
        Method method = method(type, Request.text("method"));
        Object[] arguments = arguments(method.getParameters(), Request.numbers("number"), MOST_LEVELS);
        Object owner = Modifier.isStatic(method.getModifiers()) ? null : object(type, MOST_LEVELS);
        supplyFields(type, owner);
        Recorder.enter(0, false, new Object[] {owner == null ? type : owner});
        Recorder.enter(0, false, arguments);
        Object result = method.invoke(owner, arguments);
        Recorder.finish(result, owner == null ? type : owner);
    }

    private static Method method(Class<?> type, String name) throws NoSuchMethodException {
        for (Method method : type.getDeclaredMethods()) {
            List<String> names = new ArrayList<>();
            for (Parameter parameter : method.getParameters()) names.add(parameter.getName());
            if (method.getName().equals(name) && names.equals(Request.texts("parameter"))) {
                method.setAccessible(true);
                return method;
            }
        }
        throw new NoSuchMethodException(name);
    }

    /** An `int` for which there is no number is taken to be the size. */
    private static Object[] arguments(Parameter[] parameters, int[] numbers, int levels)
            throws ReflectiveOperationException {
        Object[] arguments = new Object[parameters.length];
        for (int each = 0, next = 0; each < arguments.length; each++) {
            Parameter parameter = parameters[each];
            Class<?> type = parameter.getType();
            if (type == int.class) arguments[each] = next < numbers.length ? numbers[next++] : 9;
            else if (type == boolean.class) arguments[each] = false;
            else if (Members.isOwn(type)) arguments[each] = object(type, levels - 1);
            else arguments[each] = board(type, parameter.getParameterizedType().toString());
        }
        return arguments;
    }

    /** Makes one of the program's objects, by a constructor that takes a board if it has one. */
    private static Object object(Class<?> type, int levels) throws ReflectiveOperationException {
        Constructor<?> best = null;
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            if (rank(each) > (best == null ? 0 : rank(best))) best = each;
        }
        if (best == null || levels == 0) throw new InstantiationException(type.getName());
        Object object;
        try {
            object = construct(best, arguments(best.getParameters(), new int[0], levels));
        } catch (InvocationTargetException error) {
            if (!error.getCause().getClass().getName().equals("java.awt.HeadlessException")) throw error;
            object = withoutConstructor(type);
        }
        if (levels < MOST_LEVELS) supplyFields(type, object);
        return object;
    }

    private static int rank(Constructor<?> constructor) {
        int rank = constructor.getParameterCount() == 0 ? 4 : 1;
        for (Class<?> type : constructor.getParameterTypes()) {
            if (isBoard(type)) rank = Math.max(rank, isSupplied ? 3 : 6);
            else if (type == String.class) rank = Math.max(rank, 2);
            else if (Members.isOwn(type) && type != constructor.getDeclaringClass()) rank = Math.max(rank, 3);
            else if (type != int.class) return 0;
        }
        return rank;
    }

    private static Object construct(Constructor<?> constructor, Object... arguments)
            throws ReflectiveOperationException {
        constructor.setAccessible(true);
        return constructor.newInstance(arguments);
    }

    /** A window cannot be constructed with no display, but the solver in its class may not need it. */
    private static Object withoutConstructor(Class<?> type) throws ReflectiveOperationException {
        Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
        Method maker = factory.getMethod("newConstructorForSerialization", Class.class, Constructor.class);
        Object instance = factory.getMethod("getReflectionFactory").invoke(null);
        return ((Constructor<?>) maker.invoke(instance, type, Object.class.getConstructor())).newInstance();
    }

    /** Gives the fields what the program's own start would have: its puzzle, and labels to show it. */
    private static void supplyFields(Class<?> type, Object owner) throws ReflectiveOperationException {
        Field home = null;
        for (Field field : Members.fields(type)) {
            if (owner == null && !Members.isStatic(field)) continue;
            Object value = field.get(owner);
            if (field.getType().getName().startsWith("[[Ljavax.swing.J") && value != null) {
                for (Object[] row : (Object[][]) value) makeWidgets(row);
            }
            if (Request.texts("board").contains(field.getName())) home = field;
        }
        if (isSupplied || home == null || !isBoard(home.getType())) return;
        if (Board.readings(home.get(owner)).isEmpty()) home.set(owner, board(home.getType(), ""));
        else fill(home.get(owner));
    }

    private static void makeWidgets(Object[] row) throws ReflectiveOperationException {
        for (int each = 0; row != null && each < row.length; each++) {
            if (row[each] == null) row[each] = construct(row.getClass().getComponentType().getConstructor());
        }
    }

    private static boolean isBoard(Class<?> type) {
        return type.getName().matches("\\[\\[?([ICBSJ]|Ljava.lang.(Integer|Character|String);)");
    }

    private static Object board(Class<?> type, String written) throws InstantiationException {
        if (type == String.class) return new String((char[]) board(char[].class, ""));
        if (type.isAssignableFrom(ArrayList.class) && written.matches(".*<.*List<.*")) {
            List<Object> rows = new ArrayList<>();
            Class<?> table = written.contains("Character") ? Character[][].class : Integer[][].class;
            for (Object[] row : (Object[][]) board(table, "")) {
                rows.add(new ArrayList<>(Arrays.asList(row)));
            }
            return rows;
        }
        if (!isBoard(type)) throw new InstantiationException(type.getName());
        Class<?> item = type.getComponentType();
        return fill(item.isArray()
            ? Array.newInstance(item.getComponentType(), 9 + FIRST, 9 + FIRST)
            : Array.newInstance(item, Log.CELLS + FIRST));
    }

    private static Object fill(Object array) {
        boolean isText = array.getClass().getName().matches(".*(C|Character;|String;)");
        // Text that is read into numbers has a 0 for a blank.
        int blank = Request.number("blank");
        Board.from(array, FIRST).fill(Request.SUPPLIED, isText && blank < ' ' ? '0' : blank);
        isSupplied = true;
        Log.set(Log.TOOK_ARGUMENT);
        return array;
    }
}
