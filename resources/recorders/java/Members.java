package sudokulab;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Looks into the program's own objects, by reflection. */
final class Members {
    private static final Map<Class<?>, List<Field>> FIELDS = new ConcurrentHashMap<>();

    static boolean isOwn(Class<?> type) {
        return !type.isArray() && type.getClassLoader() == Members.class.getClassLoader();
    }

    /** Lists the fields of one of the program's classes, with those that it inherits. */
    static List<Field> fields(Class<?> type) {
        List<Field> fields = FIELDS.get(type);
        if (fields != null) return fields;
        fields = new ArrayList<>();
        for (Class<?> each = type; each != null && isOwn(each); each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
                field.setAccessible(true);
                fields.add(field);
            }
        }
        FIELDS.put(type, fields);
        return fields;
    }

    /** Lists the fields that may hold a cell's digit. A cell that is no object has one: null. */
    static List<Field> digitFields(Object cell) {
        if (cell == null || !isOwn(cell.getClass())) return Collections.singletonList(null);
        List<Field> fields = new ArrayList<>();
        for (Field field : fields(cell.getClass())) {
            Object value = isStatic(field) ? null : read(field, cell);
            boolean isText = value instanceof Character || value instanceof String;
            if (isText || value instanceof Number || field.getType() == Integer.class) fields.add(field);
        }
        return fields;
    }

    static boolean isStatic(Field field) {
        return Modifier.isStatic(field.getModifiers());
    }

    /** Returns null if the owner has no such field. */
    static Object read(Field field, Object owner) {
        try {
            return isStatic(field) || field.getDeclaringClass().isInstance(owner) ? field.get(owner) : null;
        } catch (IllegalAccessException impossible) {
            throw new AssertionError(impossible);
        }
    }

    /** Adds a value to a list, and then what its fields hold, so many levels down. */
    static void collect(Object value, int levels, List<Object> found) {
        if (value == null || value instanceof Number || value instanceof Character) return;
        Class<?> type = value instanceof Class ? (Class<?>) value : value.getClass();
        if (!isOwn(type)) {
            found.add(value);
        } else if (levels > 0) {
            for (Field field : fields(type)) {
                // A class stands for its static fields, and an object for the others.
                if (!field.getType().isPrimitive() && isStatic(field) == (value == type)) {
                    collect(read(field, value), levels - 1, found);
                }
            }
        }
    }
}
