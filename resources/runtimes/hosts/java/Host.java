package ringside_host;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.locks.LockSupport;

/** Runs each call in a new class loader, so that every static field starts afresh. See README.md. */
public final class Host {
    /** Each exit strands a thread, so after this many the process is given up. */
    private static final int EXITS_PER_PROCESS = 64;
    /** Bots leave files open, and only a collection closes them. */
    private static final int CALLS_PER_COLLECTION = 200;

    private static final OutputStream STDOUT = new FileOutputStream(FileDescriptor.out);
    private static final OutputStream STDERR = new FileOutputStream(FileDescriptor.err);
    private static final BlockingQueue<Integer> STATUS = new ArrayBlockingQueue<>(1);
    private static int exits = 0;

    public static void main(String[] hostArgs) throws Throwable {
        String marker = hostArgs[0];
        String mainClass = hostArgs[2];
        BotClasses classes = new BotClasses(System.getProperty("java.class.path"));
        if (!hasClassicMain(classes.newLoader(), mainClass)) {
            report(marker, "cold");
            return;
        }
        boolean isWarm = hostArgs[1].equals("warm") && classes.canShareProcess();
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        report(marker, isWarm ? "warm" : "once");

        String request;
        for (int calls = 1; (request = requests.readLine()) != null; calls++) {
            String[] args = request.isEmpty() ? new String[0] : request.split("\t");
            if (!isWarm) {
                runMain(Host.class.getClassLoader(), mainClass, args);
                return;
            }
            int status = call(classes.newLoader(), mainClass, args);
            if (calls % CALLS_PER_COLLECTION == 0) System.gc();
            report(marker, String.valueOf(status & 0xff));
        }
    }

    /** Stands in for System.exit. It never returns, so no catch or finally block runs after it. */
    public static void exit(int status) {
        if (++exits >= EXITS_PER_PROCESS || holdsMuchMemory()) System.exit(status);
        STATUS.add(status);
        while (true) LockSupport.park();
    }

    /** A stranded thread keeps all that its call made, which later calls would have to do without. */
    private static boolean holdsMuchMemory() {
        Runtime machine = Runtime.getRuntime();
        long allowance = machine.maxMemory() / 16;
        if (machine.totalMemory() - machine.freeMemory() > allowance) System.gc();
        return machine.totalMemory() - machine.freeMemory() > allowance;
    }

    /** Newer launchers accept other kinds of main method, by rules that are best left to them. */
    private static boolean hasClassicMain(ClassLoader loader, String name) {
        try {
            return Modifier.isStatic(findMain(loader, name).getModifiers());
        } catch (ReflectiveOperationException | LinkageError error) {
            return false;
        }
    }

    private static Method findMain(ClassLoader loader, String name) throws ReflectiveOperationException {
        return Class.forName(name, false, loader).getMethod("main", String[].class);
    }

    private static int call(ClassLoader loader, String mainClass, String[] args) throws Exception {
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(lend(STDOUT));
        System.setErr(lend(STDERR));
        Thread thread = new Thread("main") {
            @Override
            public void run() {
                try {
                    runMain(loader, mainClass, args);
                    STATUS.add(0);
                } catch (Throwable error) {
                    getThreadGroup().uncaughtException(this, error);
                    STATUS.add(1);
                }
            }
        };
        thread.setDaemon(true);
        thread.start();
        return STATUS.take();
    }

    private static void runMain(ClassLoader loader, String name, String[] args) throws Throwable {
        Method main = findMain(loader, name);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) args);
        } catch (InvocationTargetException error) {
            throw error.getCause();
        }
    }

    /** A stream that the bot may close without closing ours. */
    private static PrintStream lend(OutputStream stream) throws IOException {
        OutputStream borrowed = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                stream.write(value);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                stream.write(bytes, offset, length);
            }
        };
        return new PrintStream(borrowed, true, "UTF-8");
    }

    private static void report(String marker, String word) throws IOException {
        byte[] line = marker.concat(word).concat("\n").getBytes("UTF-8");
        STDERR.write(line);
        STDOUT.write(line);
    }
}
