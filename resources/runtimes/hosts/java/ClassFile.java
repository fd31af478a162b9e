package ringside_host;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Just enough of the class file format (JVM specification, 4.4) to read and patch the constant pool. */
final class ClassFile {
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, INTERFACE_METHOD = 11;
    /** The bytes after each tag. A UTF8 constant has its text as well. */
    private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int COUNT_OFFSET = 8;

    private final byte[] bytes;
    /** Where each constant's tag is. Zero for the unused slots. */
    private final int[] offsets;
    private final int poolEnd;

    ClassFile(byte[] bytes) {
        this.bytes = bytes;
        offsets = new int[number(COUNT_OFFSET)];
        int offset = COUNT_OFFSET + 2;
        for (int index = 1; index < offsets.length; index++) {
            int tag = bytes[offset];
            offsets[index] = offset;
            offset += 1 + SIZES[tag] + (tag == UTF8 ? number(offset + 1) : 0);
            if (tag == LONG || tag == DOUBLE) index++;
        }
        poolEnd = offset;
    }

    /** Every field and method that it refers to, such as "java/lang/System.exit". */
    List<String> membersUsed() {
        List<String> members = new ArrayList<>();
        for (int offset : offsets) {
            if (isMember(offset)) members.add(memberAt(offset));
        }
        return members;
    }

    /** The same class, calling Host.exit wherever it called System.exit. */
    byte[] withExitRedirected() throws IOException {
        int hostName = offsets.length;
        int hostClass = hostName + 1;
        ByteBuffer patched = ByteBuffer.wrap(bytes.clone());
        patched.putShort(COUNT_OFFSET, (short) (hostClass + 1));
        for (int offset : offsets) {
            if (isMember(offset) && memberAt(offset).equals("java/lang/System.exit")) {
                patched.putShort(offset + 1, (short) hostClass);
            }
        }

        ByteArrayOutputStream result = new ByteArrayOutputStream();
        DataOutputStream output = new DataOutputStream(result);
        output.write(patched.array(), 0, poolEnd);
        output.writeByte(UTF8);
        output.writeUTF("ringside_host/Host");
        output.writeByte(CLASS);
        output.writeShort(hostName);
        output.write(bytes, poolEnd, bytes.length - poolEnd);
        return result.toByteArray();
    }

    private boolean isMember(int offset) {
        return offset > 0 && bytes[offset] >= FIELD && bytes[offset] <= INTERFACE_METHOD;
    }

    private String memberAt(int offset) {
        return nameOf(number(offset + 1)).concat(".").concat(nameOf(number(offset + 3)));
    }

    /** A class constant and a name-and-type constant both begin with their name's index. */
    private String nameOf(int index) {
        int text = offsets[number(offsets[index] + 1)];
        return new String(bytes, text + 3, number(text + 1), StandardCharsets.UTF_8);
    }

    private int number(int offset) {
        return (bytes[offset] & 0xff) << 8 | bytes[offset + 1] & 0xff;
    }
}
