package ringside_host;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** A bot's compiled classes, held in memory to be defined again for every call. */
final class BotClasses {
    /** The parts of the standard library that keep nothing from one call to the next. */
    private static final Pattern STATELESS = Pattern.compile(
        "java/(lang|lang/invoke|lang/runtime|io|nio|nio/charset|nio/file|math|text|time|awt/geom"
            + "|util|util/function|util/regex|util/stream|util/concurrent/atomic)/[^/]+"
            + "|java/awt/(Point|Rectangle|Dimension)\\..*|java/util/concurrent/ThreadLocalRandom\\..*");
    /** The exceptions within them: threads, processes, reflection and process-wide settings. */
    private static final Pattern STATEFUL = Pattern.compile(
        "java/lang/(Thread(?!\\.sleep$)|ThreadGroup|Runtime|Process\\w*|ClassLoader|SecurityManager)\\..*"
            + "|java/lang/System\\.(?!(out|err|in|exit|arraycopy|nanoTime|currentTimeMillis"
            + "|lineSeparator|getProperty|getenv|identityHashCode|gc)$).*"
            + "|java/lang/Class\\.(?!(getName|getSimpleName|desiredAssertionStatus|isInstance|cast)$).*"
            + "|java/lang/invoke/MethodHandles.*|java/io/(FileDescriptor|Console)\\..*|java/util/Timer\\..*"
            + "|.*\\.(setDefault|deleteOnExit|parallel\\w*)");

    private final Map<String, byte[]> classes = new HashMap<>();
    private boolean usesSharedState = false;

    BotClasses(String classPath) throws IOException {
        File root = new File(classPath.split(File.pathSeparator)[0]);
        Map<String, ClassFile> files = new HashMap<>();
        collect(root, "", files);
        for (Map.Entry<String, ClassFile> entry : files.entrySet()) {
            for (String member : entry.getValue().membersUsed()) {
                String owner = member.substring(0, member.lastIndexOf('.'));
                if (files.containsKey(owner) || owner.startsWith("[")) continue;
                usesSharedState |= !STATELESS.matcher(member).matches() || STATEFUL.matcher(member).matches();
            }
            classes.put(entry.getKey().replace('/', '.'), entry.getValue().withExitRedirected());
        }
    }

    boolean canShareProcess() {
        return !usesSharedState;
    }

    ClassLoader newLoader() {
        return new ClassLoader(BotClasses.class.getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                if (bytes == null) return super.loadClass(name, resolve);
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
            }
        };
    }

    private static void collect(File folder, String prefix, Map<String, ClassFile> files) throws IOException {
        for (File file : folder.listFiles()) {
            String path = prefix.concat(file.getName());
            if (file.isDirectory() && !path.equals("ringside_host")) {
                collect(file, path.concat("/"), files);
            } else if (path.endsWith(".class")) {
                String name = path.substring(0, path.length() - ".class".length());
                files.put(name, new ClassFile(Files.readAllBytes(file.toPath())));
            }
        }
    }
}
